#include "ui/path/path_state.h"

#include "analysis/overview/step_walls.h"

namespace ui {
namespace {

using analysis::path::PieceKind;

PathAnswer pathAnswerOf(const analysis::path::GraphPtr& graph, const model::RankPtr& rank,
                        std::optional<int> step) {
    const auto found = std::ranges::find(graph->ranks(), rank);
    const auto place =
        static_cast<std::uint32_t>(found != graph->ranks().end() ? found - graph->ranks().begin() : 0);
    const model::StepWalls& walls = graph->walls(place);
    if (walls.steps.empty())
        return {};
    const analysis::path::PathSetPtr set = analysis::path::pathSetOf(
        graph, place, {static_cast<std::size_t>(&analysis::chosenStep(walls, step) - walls.steps.data())});
    return {set, pathOverlayOf(*set)};
}

} // namespace

bool isOwnTime(PieceKind kind) {
    return kind != PieceKind::Host && kind != PieceKind::Sync && kind != PieceKind::Launch &&
           kind != PieceKind::StreamGap && kind != PieceKind::Unknown;
}

std::shared_ptr<const widgets::PathOverlay> pathOverlayOf(const analysis::path::PathSet& set) {
    auto overlay = std::make_shared<widgets::PathOverlay>();
    for (const model::RankPtr& rank : set.graph->ranks())
        overlay->sets.emplace(rank.get(), rank->slices.size());
    std::map<std::pair<std::uint16_t, model::SliceId>, model::Nanos> partsNs;
    for (const analysis::path::StepPath& path : set.paths) {
        for (const analysis::path::Piece& piece : path.pieces) {
            if (piece.slice == model::noSlice || (!isOwnTime(piece.kind) && piece.kind != PieceKind::Host))
                continue;
            const model::RankPtr& rank = set.graph->ranks()[piece.rank];
            if (overlay->visits.empty() || overlay->visits.back().rank != rank)
                overlay->visits.push_back({rank});
            overlay->visits.back().stretches.push_back({piece.time, piece.slice});
            const model::SlicePlace place = rank->place(piece.slice);
            int& rows = overlay->rows[{rank.get(), place.track}];
            rows = std::max(rows, static_cast<int>(place.row) + 1);
            // A slice that mostly waited stays dim, and the line shows its part.
            const model::Nanos halfNs = rank->slices.durationNs[piece.slice] / 2;
            if (piece.kind != PieceKind::Host &&
                (piece.time.durationNs() >= halfNs ||
                 (partsNs[{piece.rank, piece.slice}] += piece.time.durationNs()) >= halfNs))
                overlay->sets.at(rank.get()).insert(piece.slice);
        }
    }
    return overlay;
}

PathState::PathState(GraphSource& source) : m_source(source) {
    connect(&source, &GraphSource::changed, this, &PathState::follow);
    for (const auto signal :
         {&Workspace::ranksChanged, &Workspace::narrowingChanged, &Workspace::questionsChanged})
        connect(&workspace(), signal, this, &PathState::follow);
}

void PathState::follow() {
    if (question().shown)
        require();
    const Selection& selection = workspace().selection();
    const std::tuple asked(m_source.graph(), selection.rank, selection.step);
    if (std::exchange(m_asked, asked) == asked)
        return;
    m_task.cancel();
    if (std::exchange(m_answer, std::nullopt))
        Q_EMIT answerChanged();
    if (!m_source.graph())
        return;
    m_task.run([asked](const std::stop_token&) { return std::apply(pathAnswerOf, asked); },
               [this](PathAnswer answer) {
                   m_answer = std::move(answer);
                   Q_EMIT answerChanged();
               });
}

void PathState::setShown(bool shown) {
    workspace().ask([&](Selection& selection) {
        selection.questions.path = {shown};
        const model::SliceRef& slice = selection.slice;
        const model::Step* step = shown && slice && !selection.step ? slice.rank->stepOf(slice.id) : nullptr;
        if (step)
            selection.step = step->number;
        if (step && !selection.rank && slice.rank != workspace().firstRank())
            selection.rank = slice.rank;
    });
    if (shown)
        Q_EMIT pathWanted();
}

void PathState::goToPiece(std::size_t piece) {
    if (!m_answer || !m_answer->set || piece >= m_answer->path().pieces.size())
        return;
    workspace().ask([&](Selection& selection) {
        selection.questions.path = {true, piece};
        const model::SliceRef slice = m_answer->sliceOf(m_answer->path().pieces[piece]);
        selection.slice = slice ? slice : model::SliceRef{};
    });
    Q_EMIT pieceWanted();
}

} // namespace ui
