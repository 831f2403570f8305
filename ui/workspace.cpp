#include "ui/workspace.h"

namespace ui {

Workspace::Workspace(Project& project) : m_project(project) {
    connect(&project, &Project::jobOpened, this, &Workspace::showJob);
    connect(&project, &Project::jobClosed, this, &Workspace::forget);
    connect(&project, &Project::jobsChanged, this, &Workspace::diagnosticsChanged);
    connect(&project, &Project::notesReplaced, this, &Workspace::notesChanged);
    connect(&project, &Project::ranksArrived, this, [this](const JobPtr& job) {
        forgetDroppedRanks(job);
        if (job != m_now.job)
            return;
        realign();
        Q_EMIT diagnosticsChanged();
    });
}

model::Diagnostics Workspace::diagnostics() const {
    model::Diagnostics all = m_project.importDiagnostics();
    if (m_now.job)
        all.insert(all.end(), m_now.job->diagnostics.begin(), m_now.job->diagnostics.end());
    std::ranges::stable_sort(all, std::greater{}, &model::Diagnostic::severity);
    return all;
}

void Workspace::realign() {
    m_aligned =
        m_now.job ? model::alignRanks(m_now.job->ranks(), m_now.job->alignment()) : model::AlignedRanks{};
    Q_EMIT ranksChanged();
}

void Workspace::remember() {
    constexpr std::size_t longestHistory = 200;
    if (m_now.job)
        m_earlier.push_back(m_now);
    if (m_earlier.size() > longestHistory)
        m_earlier.erase(m_earlier.begin());
    m_later.clear();
    Q_EMIT historyChanged();
}

void Workspace::apply(Selection next) {
    next.inFront = m_now.inFront;
    const Selection before = std::exchange(m_now, std::move(next));
    if (m_now.job != before.job) {
        m_project.noteShown(m_now.job);
        if (m_now.job)
            m_project.load(m_now.job);
        clearSearch();
        Q_EMIT jobChanged();
        realign();
        Q_EMIT notesChanged();
        Q_EMIT diagnosticsChanged();
    }
    if (m_now.rank != before.rank || m_now.step != before.step)
        Q_EMIT narrowingChanged();
    if (m_now.questions != before.questions)
        Q_EMIT questionsChanged();
    if (m_now.slice != before.slice || m_now.area != before.area)
        Q_EMIT selectionChanged();
}

void Workspace::showJob(const JobPtr& job) {
    if (job == m_now.job)
        return;
    remember();
    apply({job});
}

void Workspace::narrow(const model::RankPtr& rank, std::optional<int> step) {
    ask([&](Selection& selection) { std::tie(selection.rank, selection.step) = std::tie(rank, step); });
}

void Workspace::ask(const std::function<void(Selection&)>& change, const QString& viewId, bool withFocus) {
    Selection next = m_now;
    change(next);
    if (next.rank != m_now.rank) // a moment is on one rank's clock
        next.questions.memory.momentNs.reset();
    if (std::tie(next.rank, next.step, next.questions) != std::tie(m_now.rank, m_now.step, m_now.questions)) {
        remember();
        apply(std::move(next));
    }
    if (!viewId.isEmpty())
        Q_EMIT viewWanted(viewId, withFocus);
}

void Workspace::noteInFront(const QString& viewId, bool inFront) {
    if (inFront)
        m_now.inFront.insert(viewId);
    else
        m_now.inFront.erase(viewId);
}

void Workspace::select(const model::SliceRef& slice, const std::optional<model::Area>& area) {
    if (slice == m_now.slice && area == m_now.area)
        return;
    remember();
    apply({m_now.job, m_now.rank, m_now.step, slice, area, m_now.view, m_now.questions});
}

void Workspace::jumpTo(const model::SliceRef& slice, Spotlight spotlight) {
    if (!slice || !m_aligned.find(slice.rank.get()))
        return;
    if (slice == m_now.slice && !m_now.inFront.contains("timeline"))
        remember();
    select(slice, m_now.area); // the area stays, as the jump may have come from its own table
    Q_EMIT jumpedToSlice(spotlight);
}

void Workspace::jumpTo(model::TimeRange time) {
    remember();
    Q_EMIT jumpedToTime(time);
}

void Workspace::jumpTo(const std::vector<Stretch>& stretches) {
    remember();
    apply({m_now.job, stretches.front().rank, m_now.step, {}, {}, m_now.view, m_now.questions});
    Q_EMIT jumpedToStretches(stretches);
}

void Workspace::travel(std::vector<Selection>& from, std::vector<Selection>& to) {
    if (from.empty())
        return;
    to.push_back(m_now);
    Selection next = std::move(from.back());
    from.pop_back();
    const std::optional<model::TimeRange> view = next.view;
    const std::set<QString> inFront = next.inFront;
    apply(std::move(next));
    Q_EMIT frontRestored(inFront);
    Q_EMIT viewRestored(view);
    Q_EMIT historyChanged();
}

void Workspace::forget(const JobPtr& job) {
    for (std::vector<Selection>* history : {&m_earlier, &m_later})
        std::erase_if(*history, [&](const Selection& selection) { return selection.job == job; });
    if (m_now.job == job)
        apply({m_project.jobs().empty() ? nullptr : m_project.jobs().back()});
    Q_EMIT historyChanged();
}

// Or the history would keep in memory what the budget has let go.
void Workspace::forgetDroppedRanks(const JobPtr& job) {
    const std::vector<model::RankPtr> held = job->ranks();
    const auto isGone = [&](const model::RankPtr& rank) {
        return rank && std::ranges::count(held, rank) == 0;
    };
    const auto without = [&](Selection selection) {
        if (selection.job != job)
            return selection;
        selection.rank = isGone(selection.rank) ? nullptr : selection.rank;
        selection.slice = isGone(selection.slice.rank) ? model::SliceRef() : selection.slice;
        if (selection.area && std::ranges::any_of(selection.area->parts, [&](const model::AreaPart& part) {
                return isGone(part.on.rank);
            }))
            selection.area.reset();
        return selection;
    };
    for (std::vector<Selection>* history : {&m_earlier, &m_later})
        std::ranges::transform(*history, history->begin(), without);
    apply(without(m_now));
}

void Workspace::changeNotes(const std::function<void(JobNotes&)>& change) {
    if (!m_now.job)
        return;
    const JobNotes before = m_now.job->notes;
    change(m_now.job->notes);
    if (m_now.job->notes == before)
        return;
    m_project.notesChanged();
    if (m_now.job->notes.alignment != before.alignment)
        realign();
    if (m_now.job->notes.dumps != before.dumps ||
        (m_now.job->stage && m_now.job->notes.baseline != before.baseline))
        m_project.startLoading(m_now.job);
    Q_EMIT notesChanged();
}

void Workspace::setSearch(std::shared_ptr<const model::SearchResult> result) {
    m_search = std::move(result);
    Q_EMIT searchChanged();
}

void Workspace::clearSearch() {
    Q_EMIT searchCleared();
    setSearch({});
}

std::optional<std::size_t> Workspace::currentHit() const {
    if (!m_search || !m_now.slice)
        return std::nullopt;
    const model::SliceList& list = m_search->list;
    const auto on = std::ranges::find(list.ranks, m_now.slice.rank, &model::RankOnAxis::rank);
    if (on == list.ranks.end())
        return std::nullopt;
    const model::Nanos startNs = on->rank->slices.startNs[m_now.slice.id] - on->shiftNs;
    for (std::size_t i = list.firstFrom(startNs);
         i < list.hits.size() && list.axisStartNs(list.hits[i]) == startNs; ++i) {
        if (list[i] == m_now.slice)
            return i;
    }
    return std::nullopt;
}

} // namespace ui
