#include "widgets/charts/chart.h"

#include "model/commit_whole.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QDir>
#include <QHelpEvent>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QToolTip>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace widgets {

Chart::Chart(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Save as a Picture…"), this, &Chart::saveRequested);
}

int Chart::captionHeight() const {
    return (fontMetrics().height() + 6) *
           ((accessibleDescription().isEmpty() ? 0 : 1) + (legend().empty() ? 0 : 1));
}

// Leaves the painter below it.
void Chart::paintCaption(QPainter& painter) const {
    const int line = fontMetrics().height() + 6;
    const int top = captionHeight();
    const QSize size = captionedSize();
    painter.fillRect(QRect({}, size), theme().panel);
    painter.setFont(namedFont());
    painter.setPen(theme().text);
    painter.drawText(QRect(4, 0, size.width() - 8, line), Qt::AlignVCenter,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideMiddle, size.width() - 8));
    int left = 4;
    for (const auto& [colour, name] : legend()) {
        painter.fillRect(left, top - line / 2 - 5, 10, 10, colour);
        painter.drawText(QRect(left + 14, top - line, size.width(), line), Qt::AlignVCenter, name);
        left += fontMetrics().horizontalAdvance(name) + 28;
    }
    painter.translate(0, top);
}

QImage Chart::picture() {
    QImage image(captionedSize() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintPicture(image, pictureSize(), [this](QPainter& painter) { paintCaption(painter); });
    return image;
}

bool Chart::savesSvg() {
#ifdef QT_SVG_LIB
    return true;
#else
    return false;
#endif
}

QString Chart::save(const QString& path) {
    const QSize size = captionedSize();
    const auto addCaption = [this](QPainter& painter) { paintCaption(painter); };
    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly);
    if (written && path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&file);
        pdf.setResolution(logicalDpiY()); // so that text keeps its size against the drawing
        pdf.setPageSize(QPageSize(QSizeF(size) / logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPicture(pdf, pictureSize(), addCaption);
#ifdef QT_SVG_LIB
    } else if (written && path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(logicalDpiY());
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(accessibleDescription().toHtmlEscaped()); // Qt 6.4 writes it as it is
        svg.setDescription({});
        paintPicture(svg, pictureSize(), addCaption);
#endif
    } else if (written) {
        written = picture().save(&file, "PNG");
    }
    return written && model::commitWhole(file)
               ? QString()
               : tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString());
}

QFont Chart::namedFont() const {
    QFont named = font();
    named.setFamily(fontInfo().family());
    return named;
}

bool Chart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString hint = hintAt(help->pos());
    QToolTip::showText(help->globalPos(), hint.isEmpty() ? hint : toolTipText(hint), this);
    return true;
}

} // namespace widgets
