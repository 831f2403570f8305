// W, A, S and D: a step when tapped, smooth while held. They work wherever the focus is in the timeline's
// window, except in a text field.
#pragma once

#include "widgets/timeline/timeline.h"

#include <QTimer>

namespace widgets {

class KeyMotion final : public QObject {
public:
    KeyMotion(Timeline& timeline, QWidget* canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isForTimeline(QObject* receiver) const;
    void advance(double seconds);

    Timeline& m_timeline;
    QWidget* m_canvas;
    std::set<int> m_held;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

// Where keys and buttons zoom: at the pointer, else at the selection if it is in view, else in the middle.
double zoomAnchorX(const Timeline& timeline);

} // namespace widgets
