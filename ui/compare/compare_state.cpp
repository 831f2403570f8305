#include "ui/compare/compare_state.h"

#include "analysis/compare/diff_tables.h"
#include "widgets/text.h"

#include <QPointer>

namespace ui {
namespace {

namespace compare = analysis::compare;

JobPtr baselineProfileOf(const Workspace& workspace) {
    const JobPtr baseline = workspace.baseline();
    return baseline && !baseline->members.empty() && !workspace.job()->members.empty() ? baseline : nullptr;
}

// A rank that has no partner stands against the baseline's first.
std::optional<compare::Sides<std::size_t>> membersAgainst(const Job& baseline, const Job& job,
                                                          const model::RankPtr& rank) {
    const auto member =
        static_cast<std::size_t>(std::ranges::find(job.members, rank, &RankSlot::rank) - job.members.begin());
    for (const compare::Sides<std::size_t> pair : pipelines::pairSources(baseline.sources, job.sources)) {
        if (rank ? pair.now == member
                 : job.members[pair.now].state != RankSlot::State::Failed &&
                       baseline.members[pair.base].state != RankSlot::State::Failed)
            return pair;
    }
    return rank && member < job.members.size() ? std::optional(compare::Sides<std::size_t>{0, member})
                                               : std::nullopt;
}

bool isOnItsWay(const Job& job, std::size_t member) {
    const RankSlot& slot = job.members[member];
    return slot.fetching || (job.isLoading() && slot.state <= RankSlot::State::Loading);
}

} // namespace

compare::Sides<model::RankPtr> pairedRanks(const Workspace& workspace, const model::RankPtr& rank) {
    const JobPtr baseline = baselineProfileOf(workspace);
    const auto pair = baseline ? membersAgainst(*baseline, *workspace.job(), rank) : std::nullopt;
    if (!pair || !baseline->members[pair->base].rank || !workspace.job()->members[pair->now].rank)
        return {};
    return {baseline->members[pair->base].rank, workspace.job()->members[pair->now].rank};
}

CompareState::CompareState(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&workspace, &Workspace::jobChanged, this, [this] {
        m_required = false;
        reset();
    });
    connect(&workspace.project(), &Project::jobClosed, this, [this](const JobPtr& job) {
        if (job.get() == m_asked.baseline)
            reset();
    });
    for (const auto signal :
         {&Workspace::ranksChanged, &Workspace::narrowingChanged, &Workspace::notesChanged})
        connect(&workspace, signal, this, &CompareState::follow);
    connect(&workspace.project(), &Project::progressed, this, &CompareState::follow);
}

void CompareState::reset() {
    m_task.cancel();
    m_asked = m_answered = {};
    m_read = {};
    m_diff.reset();
    m_fetched = {};
    m_allRanks = m_working = false;
    Q_EMIT diffChanged();
}

void CompareState::require() {
    if (!std::exchange(m_required, true))
        follow();
}

CompareState::Inputs CompareState::inputs() const {
    const JobPtr baseline = baselineProfileOf(m_workspace);
    if (!baseline)
        return {};
    const Job& job = *m_workspace.job();
    Inputs now{&job, baseline.get(), pipelines::pairSources(baseline->sources, job.sources),
               m_workspace.selection().step};
    const auto chosen = membersAgainst(*baseline, job, m_workspace.selection().rank);
    const bool large = now.pairs.size() > Job::mostLoadedRanks;
    if (large && !m_allRanks)
        std::erase_if(now.pairs,
                      [&](compare::Sides<std::size_t> pair) { return !job.members[pair.now].rank; });
    if (chosen && (m_workspace.selection().rank || now.pairs.empty()))
        now.pairs = {*chosen};
    if (!m_required || !baseline->started ||
        std::ranges::any_of(now.pairs, [&](compare::Sides<std::size_t> pair) {
            return isOnItsWay(*baseline, pair.base) || isOnItsWay(job, pair.now);
        }))
        now.pairs.clear();
    return now;
}

// The pictures that show both sides need the chosen rank's partner.
void CompareState::fetchPartner() {
    const JobPtr baseline = baselineProfileOf(m_workspace);
    if (!baseline)
        return;
    m_workspace.project().load(baseline);
    const auto pair = membersAgainst(*baseline, *m_workspace.job(), m_workspace.selection().rank);
    if (!pair || !m_workspace.job()->members[pair->now].rank || m_workspace.job()->isLoading() ||
        std::ranges::any_of(baseline->members, &RankSlot::fetching))
        return;
    const RankSlot& slot = baseline->members[pair->base];
    const std::pair<const Job*, std::size_t> wanted(baseline.get(), pair->base);
    if (slot.state == RankSlot::State::Ready && !slot.rank && std::exchange(m_fetched, wanted) != wanted)
        m_workspace.project().timelines().load(baseline, {pair->base}, [] {});
}

void CompareState::follow() {
    fetchPartner();
    if (m_asked.baseline && m_asked.baseline != baselineProfileOf(m_workspace).get())
        reset();
    const Inputs now = inputs();
    if (now.pairs.empty()) {
        m_asked.baseline = now.baseline;
        if (!m_diff && m_required)
            Q_EMIT diffChanged();
        return;
    }
    const JobPtr& job = m_workspace.job();
    const bool samePairs = std::exchange(m_byHand, job->notes.operatorPairs) == job->notes.operatorPairs;
    if (std::exchange(m_asked, now) == now && samePairs)
        return;
    pipelines::RunRequest request{.jobs = {now.baseline->sources, job->sources},
                                  .pairs = now.pairs,
                                  .extents = {{}, {now.step}},
                                  .findsBaseStep = true,
                                  .threads = m_workspace.project().threads()};
    for (const compare::Side side : compare::bothSides) {
        for (const RankSlot& slot : (side == compare::Side::Base ? now.baseline : now.job)->members)
            request.open[side].push_back(slot.rank);
    }
    m_working = true;
    m_task.run(
        [request, known = now == m_answered ? std::optional(m_read) : std::nullopt,
         byHand = m_byHand](const std::stop_token& stop) {
            const pipelines::RunsRead read = known ? *known : pipelines::readRuns(request, stop);
            return std::pair(read, read.runs.now ? std::make_shared<const compare::RunDiff>(
                                                       compare::diffRuns(read.runs, {.byHand = byHand}))
                                                 : nullptr);
        },
        [this, now](std::pair<pipelines::RunsRead, compare::RunDiffPtr> result) {
            std::tie(m_read, m_diff) = std::move(result);
            m_answered = now;
            m_working = false;
            Q_EMIT diffChanged();
        });
    if (!m_diff)
        Q_EMIT diffChanged();
}

QString CompareState::whyNothing() const {
    const JobPtr& job = m_workspace.job();
    const JobPtr baseline = baselineProfileOf(m_workspace);
    if (!job)
        return {};
    if (!baseline) {
        return std::ranges::any_of(m_workspace.project().jobs(),
                                   [&](const JobPtr& other) { return job->canBeComparedWith(*other); })
                   ? tr("Choose a baseline: in the box above, or with a right click on a job under Project.")
                   : tr("Open a second profile to compare this one with. Either may be from an NPU or a "
                        "GPU.");
    }
    if (m_working)
        return tr("Comparing…");
    if (job->isLoading() || baseline->isLoading())
        return tr("Reading %1…").arg((job->isLoading() ? job : baseline)->sources.name);
    for (const model::Diagnostics* all : std::initializer_list<const model::Diagnostics*>{
             &m_read.diagnostics, &baseline->diagnostics, &job->diagnostics}) {
        const auto worst = std::ranges::max_element(*all, {}, &model::Diagnostic::severity);
        if (worst != all->end() && worst->severity > model::Severity::Note)
            return widgets::qt(worst->message) + "\n\n" + widgets::qt(worst->file);
    }
    return tr("No pair of ranks could be read.");
}

std::size_t CompareState::pairsLeftOut() const {
    const JobPtr baseline = baselineProfileOf(m_workspace);
    if (!baseline || !m_diff || m_workspace.selection().rank)
        return 0;
    const std::size_t all = pipelines::pairSources(baseline->sources, m_workspace.job()->sources).size();
    return all - std::min(all, m_answered.pairs.size());
}

void CompareState::compareAllRanks() {
    m_allRanks = true;
    follow();
    Q_EMIT diffChanged();
}

void CompareState::showList(compare::List list) {
    m_workspace.ask(
        [&](Selection& selection) {
            selection.questions.compare.list = compare::listName(list);
            selection.questions.compare.row.clear();
        },
        "changes");
}

void CompareState::showInTimelines(compare::List list, const compare::Change& row, bool bringToFront,
                                   const compare::Change* part) {
    const compare::Change& change = part ? *part : row;
    const JobPtr job = m_workspace.job();
    const JobPtr baseline = baselineProfileOf(m_workspace);
    if (!m_diff || !baseline)
        return;
    // Both timelines are of one pair of ranks: that of the new run's call, where there is one.
    const compare::Side leading =
        change.costs.now.example.id != model::noSlice ? compare::Side::Now : compare::Side::Base;
    const std::uint32_t rank = change.costs[leading].example.rank;
    const compare::Sides<std::size_t> members = m_read.pairs[rank];
    compare::Sides<model::SliceId> ids;
    for (const compare::Side side : compare::bothSides)
        ids[side] = change.costs[side].example.rank == rank ? change.costs[side].example.id : model::noSlice;
    const auto show = [self = QPointer(this), job, baseline, members, ids, bringToFront, list,
                       key = rowKeyOf(row)] {
        if (!self || job != self->m_workspace.job() || !baseline->members[members.base].rank ||
            !job->members[members.now].rank)
            return;
        self->m_workspace.ask(
            [&](Selection& selection) {
                selection.questions.compare = {compare::listName(list),
                                               key,
                                               {baseline->members[members.base].rank, ids.base},
                                               {job->members[members.now].rank, ids.now}};
            },
            bringToFront ? "twin" : "", false);
    };
    TimelineLoading& timelines = m_workspace.project().timelines();
    timelines.load(baseline, {members.base},
                   [&timelines, job, members, show] { timelines.load(job, {members.now}, show); });
}

} // namespace ui
