#include "widgets/timeline/input/key_motion.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace widgets {

KeyMotion::KeyMotion(Timeline& timeline, QWidget* canvas)
    : QObject(canvas), m_timeline(timeline), m_canvas(canvas) {
    constexpr int frameMs = 16;
    static constexpr qint64 longestStepMs = 50; // after a stall, carry on and do not leap
    m_timer.setInterval(frameMs);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(std::min(m_sinceTick.restart(), longestStepMs)) / 1000); });
    qApp->installEventFilter(this);
}

bool KeyMotion::isForTimeline(QObject* receiver) const {
    const auto* widget = qobject_cast<QWidget*>(receiver);
    return widget && widget->window() == m_canvas->window() && !m_canvas->visibleRegion().isEmpty() &&
           !qobject_cast<QLineEdit*>(receiver) && !qobject_cast<QAbstractSpinBox*>(receiver);
}

bool KeyMotion::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) { // the release may never come
        m_held.clear();
        m_timer.stop();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() != Qt::Key_W && key->key() != Qt::Key_A && key->key() != Qt::Key_S &&
        key->key() != Qt::Key_D)
        return false;
    if (event->type() == QEvent::KeyRelease) {
        if (!key->isAutoRepeat() && m_held.erase(key->key()) > 0 && m_held.empty())
            m_timer.stop();
        return false;
    }
    if (key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
        !isForTimeline(watched))
        return false;
    if (m_held.insert(key->key()).second) {
        constexpr double tapSeconds = 0.06;
        advance(tapSeconds);
        m_sinceTick.start();
        m_timer.start();
    }
    return true;
}

void KeyMotion::advance(double seconds) {
    constexpr double doublingsPerSecond = 5;
    constexpr double viewsPerSecond = 1.3;
    const auto direction = [this](int more, int less) {
        return (m_held.contains(more) ? 1 : 0) - (m_held.contains(less) ? 1 : 0);
    };
    const double anchorX = zoomAnchorX(m_timeline);
    m_timeline.moveView(Timeline::Move::Gesture, [&](TimeAxis& axis) {
        axis.zoom(std::exp2(direction(Qt::Key_W, Qt::Key_S) * doublingsPerSecond * seconds), anchorX);
        axis.pan(direction(Qt::Key_D, Qt::Key_A) * viewsPerSecond * axis.width() * seconds);
    });
}

double zoomAnchorX(const Timeline& timeline) {
    const TimeAxis& axis = timeline.scene().axis;
    if (const std::optional<QPoint> pointer = timeline.scene().pointer;
        pointer && pointer->x() >= axis.left())
        return pointer->x();
    if (const std::optional<model::TimeRange> time = timeline.selectedTime()) {
        const model::Nanos middleNs = time->startNs + time->durationNs() / 2;
        if (axis.visible().contains(middleNs))
            return axis.xOf(middleNs);
    }
    return axis.left() + axis.width() / 2;
}

} // namespace widgets
