#include "ui/path/path_on_timeline.h"

#include "widgets/timeline/timeline.h"

#include <QMenu>
#include <QToolTip>

namespace ui {

using analysis::path::Piece;

PathOnTimeline::PathOnTimeline(PathState& state, widgets::Timeline& timeline, QWidget* canvas)
    : QObject(canvas), menu(new QMenu(tr("&Path"), canvas)), m_state(state), m_timeline(timeline),
      m_show(menu->addAction(tr("Show the Critical Path"), Qt::Key_C, &state, &PathState::setShown)) {
    m_show->setCheckable(true);
    menu->addAction(tr("Next on the Critical Path"), Qt::Key_J, this, [this] { stepAlong(1); });
    menu->addAction(tr("Previous on the Critical Path"), Qt::SHIFT | Qt::Key_J, this,
                    [this] { stepAlong(-1); });
    canvas->addActions(menu->actions());
    menu->addAction(tr("Totals and What-Ifs of the Critical Path"), this,
                    [this] { Q_EMIT m_state.workspace().viewWanted("path", true); });

    connect(&state, &PathState::answerChanged, this, &PathOnTimeline::follow);
    connect(&state.workspace(), &Workspace::questionsChanged, this, &PathOnTimeline::follow);
    connect(&state.workspace(), &Workspace::selectionChanged, this, &PathOnTimeline::follow);
    connect(&state.workspace(), &Workspace::narrowingChanged, this,
            [this] { m_framing = m_framing || m_state.question().shown; });
    connect(&state, &PathState::pieceWanted, this, &PathOnTimeline::revealPiece);
    connect(&state, &PathState::pathWanted, this, [this] {
        Q_EMIT wantsAttention();
        m_framing = true;
        follow();
    });
}

const PathAnswer* PathOnTimeline::shownAnswer() const {
    const std::optional<PathAnswer>& answer = m_state.answer();
    const auto isOnTimeline = [this](const model::RankPtr& rank) {
        return m_timeline.scene().shiftsNs.contains(rank.get());
    };
    return m_state.question().shown && answer && answer->set &&
                   std::ranges::all_of(answer->set->graph->ranks(), isOnTimeline)
               ? &*answer
               : nullptr;
}

std::optional<std::size_t> PathOnTimeline::currentPiece() const {
    const PathAnswer* answer = shownAnswer();
    const std::optional<std::size_t> piece = m_state.question().piece;
    return answer && piece && *piece < answer->path().pieces.size() &&
                   answer->path().pieces[*piece].slice == m_state.workspace().selection().slice.id
               ? piece
               : std::nullopt;
}

void PathOnTimeline::follow() {
    const PathAnswer* answer = shownAnswer();
    const widgets::Scene& scene = m_timeline.scene();
    const bool shown = m_state.question().shown;
    m_show->setChecked(shown);
    std::optional<model::TimeRange> mark;
    if (const std::optional<std::size_t> index = currentPiece()) {
        const Piece& piece = answer->path().pieces[*index];
        mark = scene.on(answer->sliceOf(piece).rank).toAxis(piece.time);
    }
    if (const auto overlay = answer ? answer->overlay : nullptr; overlay != scene.path || mark != m_mark) {
        m_timeline.decorate([&](widgets::Scene& own) {
            own.path = overlay;
            if (mark || own.temporaryMark == m_mark) // the user's own stays
                own.temporaryMark = mark;
        });
        m_mark = mark;
    }
    if (!shown) {
        m_framing = false;
        m_pendingDirection = 0;
        if (!m_spotlight.empty() && std::exchange(m_spotlight, {}) == scene.tree.spotlight)
            m_timeline.endSpotlight();
    } else if (m_state.answer() && std::exchange(m_framing, false)) {
        const auto* canvas = static_cast<QWidget*>(parent());
        if (answer)
            framePath();
        else
            QToolTip::showText(
                canvas->mapToGlobal(canvas->rect().center()),
                tr("This rank has neither kernels nor operators, so there is no critical path."));
    }
    if (answer && m_pendingDirection != 0)
        stepAlong(std::exchange(m_pendingDirection, 0));
}

void PathOnTimeline::spotlightTracks() {
    m_timeline.changeTracks([&](widgets::TrackTree& tree) {
        m_spotlight.clear();
        for (const auto& [track, rows] : shownAnswer()->overlay->rows) {
            const widgets::TrackNode& node = *tree.nodeOf(track.first, track.second);
            m_spotlight.insert(node.key);
            if (node.isStack) // open, it would push the device out of sight
                tree.choices.open.erase(node.key);
        }
        tree.filter.clear();
        tree.spotlight = m_spotlight;
    });
}

void PathOnTimeline::framePath() {
    const PathAnswer& answer = *shownAnswer();
    // Ranks that only start together would have the path jump back and forth in time.
    if (model::Alignment alignment = m_timeline.alignment();
        alignment.clocks && alignment.by == model::AlignBy::StepStart && answer.overlay->visits.size() > 1) {
        alignment.by = model::AlignBy::Collectives;
        m_timeline.setAlignment(alignment);
    }
    spotlightTracks();
    m_timeline.showRange(
        m_timeline.scene().on(answer.set->graph->ranks()[answer.set->rank]).toAxis(answer.path().time), 0.02);
}

void PathOnTimeline::revealPiece() {
    constexpr double legiblePixels = 12;
    const std::optional<std::size_t> index = currentPiece();
    if (!index)
        return;
    Q_EMIT wantsAttention();
    if (m_spotlight.empty())
        spotlightTracks();
    const model::SliceRef slice = shownAnswer()->sliceOf(shownAnswer()->path().pieces[*index]);
    const model::TimeRange time =
        m_timeline.scene().on(slice.rank).toAxis(shownAnswer()->path().pieces[*index].time);
    m_timeline.reveal(slice, false);
    // A piece may be a small part of its slice.
    m_timeline.moveView(widgets::Timeline::Move::Gesture, [&](widgets::TimeAxis& axis) {
        const double pixels = static_cast<double>(time.durationNs()) / axis.nsPerPixel();
        if (pixels < legiblePixels || pixels > axis.width())
            axis.show(time, pixels < legiblePixels ? 4 : 0.15);
        else if (!axis.visible().contains(time.startNs) || !axis.visible().contains(time.endNs))
            axis.centre(time);
    });
}

// It stops at every slice on the path, and at those waits that are a hundredth of the step.
void PathOnTimeline::stepAlong(int direction) {
    if (!m_state.question().shown)
        m_state.setShown(true);
    const PathAnswer* answer = shownAnswer();
    m_pendingDirection = answer ? 0 : direction;
    if (!answer)
        return;
    const std::vector<Piece>& pieces = answer->path().pieces;
    const model::SliceRef& selected = m_state.workspace().selection().slice;
    const auto isSelected = [&](const Piece& piece) {
        return isOwnTime(piece.kind) && answer->sliceOf(piece) == selected;
    };
    std::ptrdiff_t at = std::ranges::find_if(pieces, isSelected) - pieces.begin();
    if (const std::optional<std::size_t> current = currentPiece())
        at = static_cast<std::ptrdiff_t>(*current);
    else if (at == std::ssize(pieces) && direction > 0)
        at = -1;
    for (at += direction; at >= 0 && at < std::ssize(pieces); at += direction) {
        const Piece& piece = pieces[static_cast<std::size_t>(at)];
        if (isOwnTime(piece.kind) || piece.time.durationNs() >= answer->path().time.durationNs() / 100)
            return m_state.goToPiece(static_cast<std::size_t>(at));
    }
}

} // namespace ui
