// Icons drawn as lines, so that they are sharp at any scale and take the theme's colours.
#pragma once

#include <QIcon>

class QPainter;

namespace widgets {

enum class Glyph {
    Application,
    Back,
    Forward,
    Up,
    Down,
    Right,
    Close,
    ZoomIn,
    ZoomOut,
    Fit,
    Move,
    Search,
    Filter,
    Pin,
    Folder,
    Export,
    Copy,
    Warning,
    Error,
    Tick,
    Unlinked,
    Culprit,
    Swap,
    Home,
};

QIcon icon(Glyph glyph);
void drawGlyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& colour);

} // namespace widgets
