#include "widgets/charts/chart.h"

#include "widgets/text.h"

#include <QAction>
#include <QDir>
#include <QHelpEvent>
#include <QPdfWriter>
#include <QSaveFile>
#include <QToolTip>

namespace widgets {

Chart::Chart(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Save as a Picture…"), this, &Chart::saveRequested);
}

QString Chart::save(const QString& path) {
    const QSize size = pictureSize();
    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly);
    if (written && path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&file);
        pdf.setResolution(logicalDpiY()); // so that text keeps its size against the drawing
        pdf.setPageSize(QPageSize(QSizeF(size) / logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPicture(pdf, size);
    } else if (written) {
        QImage image(size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintPicture(image, size);
        written = image.save(&file, "PNG");
    }
    return written && file.commit()
               ? QString()
               : tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString());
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
