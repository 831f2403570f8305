#include "widgets/timeline/timeline_canvas.h"

#include "widgets/controls.h"
#include "widgets/pixels_under.h"
#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/timeline/input/key_motion.h"
#include "widgets/timeline/paint/frame_painter.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

namespace widgets {

TimelineCanvas::TimelineCanvas(Timeline& timeline, QWidget* parent)
    : QWidget(parent), m_timeline(timeline), m_mouse(timeline),
      m_commands(new TimelineCommands(timeline, m_mouse, this)),
      m_trackFilter(textField(Glyph::Filter, tr("Filter tracks"))), m_hoverCard(plainLabel()) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(360, 100);
    new KeyMotion(timeline, this);
    m_trackFilter->setParent(this);
    m_trackFilter->setObjectName("trackFilter");
    m_hoverCard->setParent(this);
    m_hoverCard->setObjectName("hoverCard");
    m_hoverCard->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_hoverCard->hide();

    connect(m_trackFilter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_timeline.changeTracks([&](TrackTree& tree) {
            tree.filter = text;
            if (!text.isEmpty())
                tree.spotlight.clear();
        });
    });
    connect(m_trackFilter, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    connect(&timeline, &Timeline::ranksChanged, this, [this] { m_painter.reset(); });
    connect(&timeline, &Timeline::viewChanged, m_hoverCard, &QWidget::hide);
    connect(&timeline, &Timeline::changed, this, [this] {
        const Scene& scene = m_timeline.scene();
        const int margin = (scene.metrics.top() - m_trackFilter->height()) / 2;
        m_trackFilter->setGeometry(margin, margin, scene.headerWidth - 2 * margin, m_trackFilter->height());
        m_trackFilter->setVisible(!scene.aligned.ranks.empty());
        if (m_trackFilter->text() != scene.tree.filter)
            m_trackFilter->setText(scene.tree.filter);
        update();
    });
}

TimelineCanvas::~TimelineCanvas() = default;

void TimelineCanvas::setEmptyText(const QString& text) {
    m_emptyText = text;
    update();
}

void TimelineCanvas::fitTimeline() {
    m_timeline.resize(size(), std::min(m_timeline.scene().headerWidth, std::max(200, width() * 2 / 3)),
                      fontMetrics().height() + 4);
}

bool TimelineCanvas::event(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        m_painter.reset();
    if (event->type() == QEvent::FontChange || event->type() == QEvent::Resize)
        fitTimeline();
    if (m_timeline.scene().aligned.ranks.empty() || !handleMouse(event))
        return QWidget::event(event);
    setCursor(m_mouse.cursor());
    return true;
}

bool TimelineCanvas::handleMouse(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        if (static_cast<QMouseEvent*>(event)->button() >
            Qt::MiddleButton) // Back and Forward are the window's
            return false;
        m_hoverCard->hide();
        m_mouse.press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        m_mouse.move(*static_cast<QMouseEvent*>(event));
        showHoverCard();
        return true;
    case QEvent::MouseButtonRelease: m_mouse.release(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonDblClick: m_mouse.doubleClick(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel:
        m_hoverCard->hide();
        m_mouse.wheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::Leave:
        m_hoverCard->hide();
        m_mouse.leave();
        return true;
    case QEvent::NativeGesture: {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture)
            m_timeline.moveView(Timeline::Move::Gesture, [&](TimeAxis& axis) {
                axis.zoom(std::exp(pinch->value()), pinch->position().x());
            });
        return true;
    }
    default: return false;
    }
}

QString TimelineCanvas::hoverText(QPoint point) const {
    const Scene& scene = m_timeline.scene();
    if (const model::SliceRef& slice = scene.hovered)
        return durationText(slice.rank->slices.durationNs[slice.id]) + "   " + qt(slice.rank->name(slice.id));
    const TrackRow* row = headerAt(scene, point.y()).row;
    if (!row || row->hiddenCount > 0)
        return {};
    if (point.x() < scene.headerWidth) // only names that may be cut short
        return fontMetrics().horizontalAdvance(row->node->name) > scene.headerWidth - 90 ? row->node->title()
                                                                                         : QString();
    if (row->node->kind != TrackNode::Kind::Counter)
        return {};
    const model::Counter& counter = row->node->rank->counters[row->node->counters.front()];
    const model::CounterMode mode = scene.tree.counterMode(*row->node);
    const std::size_t through =
        counter.countUpTo(scene.axis.timeAt(point.x() + 1) + scene.on(row->node->rank).shiftNs);
    return through > 0
               ? counterText(counter, mode, counter.valueAt(through - 1, mode)) + "   " + row->node->name
               : QString();
}

// A card inside the canvas appears at once and follows the pointer, which a tooltip window does not.
void TimelineCanvas::showHoverCard() {
    constexpr int distance = 14;
    const QPoint point = m_timeline.scene().pointer.value_or(QPoint());
    const QString text = QGuiApplication::mouseButtons() == Qt::NoButton ? hoverText(point) : QString();
    m_hoverCard->setVisible(!text.isEmpty());
    if (text.isEmpty())
        return;
    // Broken by hand, because kernel names have no spaces to wrap at.
    const qsizetype lineLength =
        std::min(100, width() / std::max(1, fontMetrics().averageCharWidth()) * 3 / 4);
    const QString whole = shortened(text, lineLength * 6);
    QStringList lines;
    for (qsizetype at = 0; at < whole.size(); at += lineLength)
        lines.append(whole.mid(at, lineLength));
    m_hoverCard->setText(lines.join('\n'));
    m_hoverCard->adjustSize();
    const bool fitsBelow = point.y() + distance + m_hoverCard->height() <= height();
    m_hoverCard->move(std::max(0, std::min(point.x() + distance, width() - m_hoverCard->width())),
                      fitsBelow ? point.y() + distance : point.y() - distance - m_hoverCard->height());
}

void TimelineCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_timeline.scene().aligned.ranks.empty()) {
        painter.fillRect(rect(), theme().panel);
        painter.setPen(theme().quietText);
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    if (!m_painter)
        m_painter = std::make_unique<FramePainter>(font());
    const qreal ratio = devicePixelRatioF();
    if (QImage own = pixelsUnder(painter, rect()); QSizeF(own.size()) == QSizeF(size()) * ratio)
        return m_painter->paint(m_timeline.scene(), own);
    const QSize pixels(static_cast<int>(std::ceil(width() * ratio)),
                       static_cast<int>(std::ceil(height() * ratio)));
    if (m_frame.size() != pixels || m_frame.devicePixelRatio() != ratio) {
        m_frame = QImage(pixels, QImage::Format_RGB32);
        m_frame.setDevicePixelRatio(ratio);
        m_frame.fill(theme().panel);
    }
    m_painter->paint(m_timeline.scene(), m_frame);
    painter.drawImage(0, 0, m_frame);
}

void TimelineCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const Scene& scene = m_timeline.scene();
    QPoint point = event->pos();
    if (event->reason() == QContextMenuEvent::Keyboard && scene.selected) {
        const model::TimeRange time = scene.timeOf(scene.selected);
        const double x = (scene.axis.nearXOf(time.startNs) + scene.axis.nearXOf(time.endNs)) / 2;
        point = {static_cast<int>(x), locate(scene, *scene.selected.rank, scene.selected.id).band.top + 1};
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_commands->fillContextMenu(*menu, point);
    menu->popup(mapToGlobal(point));
}

} // namespace widgets
