// The critical path of the chosen rank and step, which its table and the timeline share.
#pragma once

#include "analysis/path/path_tables.h"
#include "ui/path/graph_source.h"
#include "widgets/timeline/path_overlay.h"

namespace ui {

struct PathAnswer {
    analysis::path::PathSetPtr set; // of one step; null if the rank has none
    std::shared_ptr<const widgets::PathOverlay> overlay;

    const analysis::path::StepPath& path() const { return set->paths.front(); }
    model::SliceRef sliceOf(const analysis::path::Piece& piece) const {
        return {set->graph->ranks()[piece.rank], piece.slice};
    }
};

class PathState final : public QObject {
    Q_OBJECT
public:
    explicit PathState(GraphSource& source);

    Workspace& workspace() const { return m_source.workspace(); }
    const PathQuestion& question() const { return workspace().selection().questions.path; }
    void require() { m_source.require(); }
    // None while it is worked out.
    const std::optional<PathAnswer>& answer() const { return m_answer; }

    // On the timeline. Without a chosen step, that of the selected slice is taken.
    void setShown(bool shown);
    // Selects its slice, and has the timeline bring it into sight.
    void goToPiece(std::size_t piece);

Q_SIGNALS:
    void answerChanged();
    // The user has asked for the whole path, or for the question's piece.
    void pathWanted();
    void pieceWanted();

private:
    void follow();

    GraphSource& m_source;
    std::tuple<analysis::path::GraphPtr, model::RankPtr, std::optional<int>> m_asked;
    std::optional<PathAnswer> m_answer;
    widgets::LatestTask m_task;
};

// Whether a piece is its slice's own time, as against a wait for it or time in a range around operators.
bool isOwnTime(analysis::path::PieceKind kind);
std::shared_ptr<const widgets::PathOverlay> pathOverlayOf(const analysis::path::PathSet& set);

} // namespace ui
