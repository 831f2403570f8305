#include "ui/views/timeline_view.h"

#include "analysis/search/search.h"
#include "ui/path/path_on_timeline.h"
#include "ui/views/spotlights.h"
#include "widgets/controls.h"
#include "widgets/text.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_widget.h"

#include <QMenu>
#include <QToolButton>

namespace ui {

using widgets::SearchBar;
using widgets::Timeline;

TimelineView::TimelineView(PathState& path)
    : View(path.workspace(), "timeline", tr("Timeline")), m_widget(new widgets::TimelineWidget),
      m_timeline(m_widget->timeline()), m_searchBar(new SearchBar),
      m_path(new PathOnTimeline(path, m_timeline, &m_widget->canvas())) {
    setWidget(m_widget);
    setFeatures(DockWidgetMovable | DockWidgetFloatable);
    addControls();
    followWorkspace();
    reportToWorkspace();
    connectSearch();
    keepKeysWhileInFront();
    connect(m_path, &PathOnTimeline::wantsAttention, this, &View::wantsAttention);
}

// Its keys work from anywhere in the window, but not while another page hides it. Its menus bring it back.
void TimelineView::keepKeysWhileInFront() {
    for (QAction* action : m_widget->canvas().actions()) {
        if (action->shortcutContext() != Qt::WindowShortcut)
            continue;
        connect(this, &View::visibilityChanged, action, [action](bool visible) {
            action->setShortcutContext(visible ? Qt::WindowShortcut : Qt::WidgetShortcut);
        });
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    for (QAction* action :
         m_widget->canvas().actions() + QList{m_searchBar->find, m_searchBar->next, m_searchBar->previous})
        connect(action, &QAction::triggered, this, &View::wantsAttention);
}

void TimelineView::addControls() {
    const widgets::TimelineCommands& commands = m_widget->canvas().commands();
    for (QAction* action : {commands.zoomIn, commands.zoomOut, commands.showEverything, commands.dragPans})
        addControl(widgets::toolButton(action));
    for (QMenu* menu : {commands.tracks, commands.flows, m_path->menu, commands.align})
        addControl(widgets::menuButton(menu));
    addSpace();
    m_searchBar->setMaximumWidth(520);
    addControl(m_searchBar, 20);
    connect(&commands, &widgets::TimelineCommands::searchRequested, m_searchBar, &SearchBar::searchFor);
    connect(&commands, &widgets::TimelineCommands::earlierPinsRequested, this, &TimelineView::useEarlierPins);
}

void TimelineView::fillMenu(QMenu& menu) const {
    const widgets::TimelineCommands& commands = m_widget->canvas().commands();
    for (QMenu* own : {commands.navigate, commands.select, commands.mark, commands.tracks, commands.flows,
                       m_path->menu, commands.align})
        menu.addMenu(own);
    menu.addSeparator();
    menu.addActions({m_searchBar->find, m_searchBar->next, m_searchBar->previous});
}

void TimelineView::followWorkspace() {
    connect(&m_workspace, &Workspace::jobChanged, this, [this] {
        m_timeline.reset(m_workspace.job() ? m_workspace.job()->notes.tracks : widgets::TrackChoices{});
        m_stretchPins.clear();
        m_shownRank = nullptr;
        m_shownStep.reset();
    });
    connect(&m_workspace, &Workspace::ranksChanged, this, &TimelineView::showRanks);
    connect(&m_workspace, &Workspace::narrowingChanged, this, &TimelineView::showNarrowing);
    connect(&m_workspace.project(), &Project::progressed, this, &TimelineView::explainEmptiness);
    connect(&m_workspace, &Workspace::selectionChanged, this,
            [this] { m_timeline.setSelection(m_workspace.selection().slice, m_workspace.selection().area); });
    connect(&m_workspace, &Workspace::jumpedToSlice, this, &TimelineView::showJump);
    connect(&m_workspace, &Workspace::jumpedToStretches, this, &TimelineView::showStretches);
    connect(&m_workspace, &Workspace::jumpedToTime, this, [this](model::TimeRange time) {
        Q_EMIT wantsAttention();
        m_timeline.frame(time);
    });
    connect(&m_workspace, &Workspace::viewRestored, this,
            [this](const std::optional<model::TimeRange>& view) {
                m_timeline.endSpotlight();
                if (view)
                    m_timeline.showRange(*view);
                else
                    m_timeline.showEverything();
            });
    connect(&m_workspace, &Workspace::notesChanged, this, [this] {
        m_timeline.setMarkers(m_workspace.job() ? m_workspace.job()->notes.markers
                                                : std::vector<model::Marker>{});
    });
}

void TimelineView::reportToWorkspace() {
    const widgets::Scene& scene = m_timeline.scene();
    connect(&m_timeline, &Timeline::selectionChanged, this,
            [&] { m_workspace.select(scene.selected, scene.area); });
    connect(&m_timeline, &Timeline::viewChanged, this, [&] {
        m_workspace.noteView(m_timeline.showsEverything() ? std::nullopt
                                                          : std::optional(scene.axis.visible()));
    });
    connect(&m_timeline, &Timeline::tracksChanged, this,
            [&] { m_workspace.changeNotes([&](JobNotes& notes) { notes.tracks = scene.tree.choices; }); });
    connect(&m_timeline, &Timeline::markersChanged, this,
            [&] { m_workspace.changeNotes([&](JobNotes& notes) { notes.markers = scene.markers; }); });
    connect(&m_timeline, &Timeline::alignmentChanged, this, [this] {
        m_workspace.changeNotes([this](JobNotes& notes) { notes.alignment = m_timeline.alignment(); });
    });
}

void TimelineView::showJump(Spotlight spotlight) {
    const model::SliceRef& slice = m_workspace.selection().slice;
    Q_EMIT wantsAttention();
    if (spotlight == Spotlight::None)
        return m_timeline.reveal(slice);
    const SpotlightPlan plan = planSpotlight(m_timeline.scene().tree, slice, spotlight);
    m_timeline.showRange(m_timeline.scene().on(slice.rank).toAxis(plan.time), 0.06);
    m_timeline.changeTracks([&](widgets::TrackTree& tree) {
        tree.filter.clear();
        tree.spotlight = plan.keys;
    });
    m_timeline.decorate([&](widgets::Scene& scene) {
        scene.temporaryMark = plan.gap ? std::optional(scene.on(slice.rank).toAxis(*plan.gap)) : std::nullopt;
    });
    m_timeline.reveal(slice, false);
}

void TimelineView::showStretches(const std::vector<Stretch>& stretches) {
    const widgets::Scene& scene = m_timeline.scene();
    bringToFront();
    if (model::Alignment alignment = m_timeline.alignment(); alignment.clocks && stretches.size() > 1) {
        alignment.by = model::AlignBy::Collectives;
        m_timeline.setAlignment(alignment);
    }
    std::optional<model::TimeRange> time;
    for (const Stretch& stretch : stretches) {
        if (const std::optional<model::TimeRange> own = stretch.time)
            time = scene.on(stretch.rank)
                       .toAxis(*own)
                       .united(time.value_or(scene.on(stretch.rank).toAxis(*own)));
    }
    if (time)
        m_timeline.showRange(*time, 0.06);
    m_timeline.changeTracks([&](widgets::TrackTree& tree) {
        QStringList& pinned = tree.choices.pinned;
        pinned.removeIf([this](const QString& key) { return m_stretchPins.contains(key); });
        m_stretchPins = tracksThatTell(tree, stretches);
        m_stretchPins.removeIf([&](const QString& key) { return pinned.contains(key); });
        pinned = m_stretchPins + pinned;
        tree.filter.clear();
        tree.spotlight.clear();
    });
    m_timeline.decorate([&](widgets::Scene& own) {
        const Stretch& first = stretches.front();
        own.temporaryMark = first.time ? std::optional(own.on(first.rank).toAxis(*first.time)) : std::nullopt;
    });
}

void TimelineView::showRanks() {
    if (const JobPtr& job = m_workspace.job())
        m_timeline.setRanks(job->ranks(), job->members.size(), job->alignment());
    explainEmptiness();
    search();
}

void TimelineView::showNarrowing() {
    const Selection& selection = m_workspace.selection();
    const widgets::Scene& scene = m_timeline.scene();
    if (std::exchange(m_shownRank, selection.rank) != selection.rank && selection.rank)
        m_timeline.goToTrack(*scene.tree.nodeOf(selection.rank.get()));
    if (std::exchange(m_shownStep, selection.step) == selection.step || !selection.step)
        return;
    for (const model::RankOnAxis& on : scene.aligned.ranks) {
        if (const model::Step* step = on.rank->stepNumbered(*selection.step);
            step && (!selection.rank || on.rank == selection.rank))
            return m_timeline.showRange(on.toAxis(step->time), 0.02);
    }
}

void TimelineView::explainEmptiness() {
    m_widget->canvas().setEmptyText(whyNoRank());
}

void TimelineView::useEarlierPins() {
    if (const auto tracks =
            m_workspace.job() ? m_workspace.project().earlierTracks(*m_workspace.job()) : std::nullopt)
        m_timeline.changeTracks([&](widgets::TrackTree& tree) { tree.choices = *tracks; });
}

void TimelineView::connectSearch() {
    connect(m_searchBar, &SearchBar::queryChanged, this, &TimelineView::search);
    connect(&m_timeline, &Timeline::lockedAreaChanged, this, &TimelineView::search);
    connect(m_searchBar, &SearchBar::stepRequested, this, &TimelineView::stepThroughHits);
    connect(m_searchBar, &SearchBar::hitRequested, this,
            [this](std::size_t index) { m_workspace.jumpTo(m_workspace.search()->list[index]); });
    connect(&m_workspace, &Workspace::searchCleared, m_searchBar, [this] { m_searchBar->searchFor({}); });
    connect(&m_widget->canvas().commands(), &widgets::TimelineCommands::searchDismissed, &m_workspace,
            &Workspace::clearSearch);
    connect(m_searchBar, &SearchBar::left, m_widget, qOverload<>(&QWidget::setFocus));
    connect(&m_workspace, &Workspace::selectionChanged, this,
            [this] { m_searchBar->showPosition(m_workspace.currentHit()); });
    connect(&m_workspace, &Workspace::searchChanged, this, [this] {
        const std::shared_ptr<const model::SearchResult>& result = m_workspace.search();

        m_timeline.decorate([&](widgets::Scene& scene) { scene.search = result; });
        m_searchBar->showResult(result ? result->list.hits.size() : 0,
                                result ? widgets::qt(result->error) : QString());
        m_searchBar->showPosition(m_workspace.currentHit());
    });
    for (const int step : {1, -1}) {
        const Qt::KeyboardModifiers shift = step < 0 ? Qt::ShiftModifier : Qt::NoModifier;
        QAction* action = m_widget->canvas().addAction({}, QKeyCombination(shift, Qt::Key_Return), this,
                                                       [this, step] { stepThroughHits(step); });
        action->setShortcutContext(Qt::WidgetShortcut);
    }
}

void TimelineView::search() {
    const widgets::Scene& scene = m_timeline.scene();
    m_searchTask.cancel();
    m_searching = !m_searchBar->query().text.empty() && !scene.aligned.ranks.empty();
    m_pendingStep = 0;
    if (!m_searching)
        return m_workspace.setSearch({});
    m_searchBar->showSearching();
    m_searchTask.run(
        [ranks = scene.aligned.ranks, query = m_searchBar->query(),
         within = scene.areaLocked ? scene.area : std::nullopt, threads = m_workspace.project().threads()](
            const std::stop_token& stop) { return analysis::search(ranks, query, within, threads, stop); },
        [this](model::SearchResult result) {
            m_searching = false;
            m_workspace.setSearch(std::make_shared<const model::SearchResult>(std::move(result)));
            if (m_pendingStep != 0)
                stepThroughHits(std::exchange(m_pendingStep, 0));
        });
}

// The first step goes to the hit next to the start of the view; later ones go round.
void TimelineView::stepThroughHits(int step) {
    m_pendingStep = m_searching ? step : 0;
    if (m_searching || !m_workspace.search() || m_workspace.search()->list.hits.empty())
        return;
    const model::SliceList& list = m_workspace.search()->list;
    const auto count = std::ssize(list.hits);
    const std::optional<std::size_t> hit = m_workspace.currentHit();
    const auto from =
        static_cast<std::ptrdiff_t>(hit.value_or(list.firstFrom(m_timeline.scene().axis.visible().startNs)));
    m_workspace.jumpTo(
        list[static_cast<std::size_t>((from + (hit ? step : std::min(step, 0)) + count) % count)]);
}

} // namespace ui
