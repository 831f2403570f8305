// What the mouse does on the timeline's canvas. The gestures of both Insight and Perfetto are accepted.
#pragma once

#include "widgets/timeline/timeline.h"

class QMouseEvent;
class QWheelEvent;

namespace widgets {

class MouseInput {
public:
    explicit MouseInput(Timeline& timeline) : m_timeline(timeline) {}

    bool dragPans = false;      // a plain drag pans, and does not select
    bool selectByDepth = false; // an area takes only the rows that the drag crossed

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    void leave();
    Qt::CursorShape cursor() const;

private:
    enum class Drag { None, Pan, Area, AreaEdge, Zoom, MarkRange, Reorder, HeaderWidth };

    const Scene& scene() const { return m_timeline.scene(); }
    Drag dragFor(const QMouseEvent& event) const;
    // The edge of the area opposite to the one under the point, if one is.
    std::optional<model::Nanos> farEdgeAt(QPoint point) const;
    model::TimeRange draggedTime(const QMouseEvent& event) const;
    void drag(const QMouseEvent& event);
    void dragArea(const QMouseEvent& event);
    void finishDrag(const QMouseEvent& event);
    void click(QPoint point);
    void clickHeader(QPoint point);

    struct Drop {
        const TrackNode* before = nullptr;
        int y = 0;
    };
    std::optional<Drop> dropAt(int y) const;

    Timeline& m_timeline;
    Drag m_drag = Drag::None;
    bool m_moved = false;
    QPoint m_pressPoint;
    QPoint m_lastPoint;
    model::Nanos m_anchorNs = 0;
    int m_anchorY = 0; // in the pane's content
    QString m_pressedKey;
};

} // namespace widgets
