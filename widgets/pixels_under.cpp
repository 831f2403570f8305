#include "widgets/pixels_under.h"

#include <QPaintEngine>
#include <QPainter>

namespace widgets {

QImage pixelsUnder(const QPainter& painter, const QRect& area) {
    const QPaintEngine* engine = painter.paintEngine();
    if (!engine || engine->type() != QPaintEngine::Raster ||
        engine->paintDevice()->devType() != QInternal::Image)
        return {};
    const auto& target = *static_cast<const QImage*>(engine->paintDevice());
    const QTransform toPixels = painter.deviceTransform();
    if ((target.format() != QImage::Format_RGB32 && target.format() != QImage::Format_ARGB32_Premultiplied) ||
        toPixels.type() > QTransform::TxScale || toPixels.m11() != toPixels.m22() || toPixels.m11() <= 0)
        return {};
    const QRectF exact = toPixels.mapRect(QRectF(area));
    const QRect pixels(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
    const auto covers = [](const QRegion& clip, const QRect& wanted) {
        return (QRegion(wanted) - clip).isEmpty();
    };
    if (pixels.isEmpty() || !target.rect().contains(pixels) ||
        (!engine->systemClip().isEmpty() && !covers(engine->systemClip(), pixels)) ||
        (painter.hasClipping() && !covers(painter.clipRegion(), area)))
        return {};
    // The painter has the target to itself already. Asking for its bits to write might move them.
    auto* const first = const_cast<uchar*>(target.constScanLine(pixels.top())) + pixels.left() * sizeof(QRgb);
    QImage view(first, pixels.width(), pixels.height(), target.bytesPerLine(), target.format());
    view.setDevicePixelRatio(toPixels.m11());
    return view;
}

} // namespace widgets
