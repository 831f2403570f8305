// Draws a whole frame of the timeline into an image.
#pragma once

#include "widgets/timeline/paint/counter_painter.h"
#include "widgets/timeline/paint/slice_painter.h"

namespace widgets {

// It caches by rank, so make a new one when the ranks or the font change.
class FramePainter {
public:
    explicit FramePainter(const QFont& font) : m_font(font), m_slices(font) {}

    // The image has 32-bit pixels, and the scene's size times its device pixel ratio.
    void paint(const Scene& scene, QImage& image);

private:
    void paintData(const Scene& scene, const Pane& pane, QImage& image);
    void paintPane(const Scene& scene, const Pane& pane, QImage& image);

    QFont m_font;
    SlicePainter m_slices;
    CounterPainter m_counters;
};

} // namespace widgets
