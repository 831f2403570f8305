// Lets dense drawing write where a painter would, and so spares a frame the copy from an image of its own.
#pragma once

#include <QImage>

class QPainter;

namespace widgets {

// An image that shares that area's pixels with the painter's target, for as long as the painter is active.
// Its pixel ratio is the painter's scale. Null if the target has no 32-bit pixels, as with SVG, or if the
// painter may not draw on all of the area.
QImage pixelsUnder(const QPainter& painter, const QRect& area);

} // namespace widgets
