// The overview strip, the canvas and its scroll bar, around a Timeline of their own.
#pragma once

#include "widgets/timeline/timeline_canvas.h"

namespace widgets {

class TimelineWidget final : public QWidget {
public:
    explicit TimelineWidget(QWidget* parent = nullptr);
    ~TimelineWidget() override;
    Q_DISABLE_COPY_MOVE(TimelineWidget)

    Timeline& timeline() { return m_timeline; }
    TimelineCanvas& canvas() { return *m_canvas; }

private:
    Timeline m_timeline;
    TimelineCanvas* m_canvas;
};

} // namespace widgets
