// The widget that shows a timeline's ruler and tracks, and takes its mouse and keys.
#pragma once

#include "widgets/timeline/input/timeline_commands.h"

#include <QImage>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace widgets {

class FramePainter;

class TimelineCanvas final : public QWidget {
    Q_OBJECT
public:
    explicit TimelineCanvas(Timeline& timeline, QWidget* parent = nullptr);
    ~TimelineCanvas() override;

    TimelineCommands& commands() const { return *m_commands; }
    // Shown in place of the tracks while there are none.
    void setEmptyText(const QString& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool handleMouse(QEvent* event);
    void fitTimeline();
    void showHoverCard();
    QString hoverText(QPoint point) const;

    Timeline& m_timeline;
    MouseInput m_mouse;
    TimelineCommands* m_commands;
    QLineEdit* m_trackFilter;
    QLabel* m_hoverCard;
    std::unique_ptr<FramePainter> m_painter;
    QImage m_frame;
    QString m_emptyText;
};

} // namespace widgets
