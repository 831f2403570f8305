// Puts the critical path on the timeline, and has the commands that show it and step along it.
#pragma once

#include "ui/path/path_state.h"

class QAction;
class QMenu;

namespace widgets {
class Timeline;
}

namespace ui {

class PathOnTimeline final : public QObject {
    Q_OBJECT
public:
    // The commands' keys work where the canvas's do.
    PathOnTimeline(PathState& state, widgets::Timeline& timeline, QWidget* canvas);

    QMenu* const menu;

Q_SIGNALS:
    void wantsAttention();

private:
    const PathAnswer* shownAnswer() const;
    // The question's piece, unless another slice has been selected since.
    std::optional<std::size_t> currentPiece() const;
    void follow();
    void spotlightTracks();
    void framePath();
    void revealPiece();
    void stepAlong(int direction);

    PathState& m_state;
    widgets::Timeline& m_timeline;
    QAction* m_show;
    bool m_framing = false; // once the path is there
    int m_pendingDirection = 0;
    std::set<QString> m_spotlight;
    std::optional<model::TimeRange> m_mark;
};

} // namespace ui
