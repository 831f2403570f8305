#include "ui/dumps/dump_state.h"

#include "analysis/accuracy/call_tree.h"
#include "analysis/graph/peers.h"
#include "widgets/text.h"

namespace ui {

using model::noIndex;

DumpState::DumpState(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::ranksChanged, this, &DumpState::follow);
    connect(&workspace, &Workspace::questionsChanged, this, &DumpState::follow);
    connect(&workspace, &Workspace::jobChanged, this, [this] {
        m_earlierPairs.clear();
        m_laterPairs.clear();
    });
    follow();
}

std::size_t DumpState::tellingUnit() const {
    if (!m_run->causes.empty())
        return m_run->causes.front().unit;
    const std::vector<analysis::NonFiniteOrigin> origins = analysis::nonFiniteOrigins(m_run->health);
    return origins.empty()
               ? 0
               : static_cast<std::size_t>(std::ranges::find(m_run->health, origins.front().dump.path,
                                                            &analysis::DumpHealth::path) -
                                          m_run->health.begin());
}

void DumpState::follow() {
    const JobPtr& job = m_workspace.job();
    const auto run = job && job->dumps && job->dumps->result && !job->dumps->result->units.empty()
                         ? job->dumps->result
                         : nullptr;
    const bool otherRun = std::exchange(m_run, run) != run || !run;
    const DumpChoice before = std::exchange(m_choice, m_workspace.selection().questions.dump);
    const std::size_t unit = !run                                                 ? 0
                             : m_choice.unit < run->units.size() && m_choice.unit ? *m_choice.unit
                                                                                  : tellingUnit();
    if (const bool otherUnit = std::exchange(m_unit, unit) != unit; !otherRun && !otherUnit) {
        resolveChoice();
        if (before != m_choice)
            Q_EMIT choiceChanged();
        return;
    }
    m_task.cancel();
    m_failure.clear();
    m_comparison = run && run->kept.contains(unit) ? run->kept.at(unit) : nullptr;
    const auto announce = [this] {
        Q_EMIT comparisonChanged();
        Q_EMIT choiceChanged();
    };
    if (run && !m_comparison) {
        m_task.run(
            [run, unit](const std::stop_token& stop) {
                model::Diagnostics diagnostics;
                analysis::ComparisonPtr comparison = analysis::comparisonOf(*run, unit, diagnostics, stop);
                return std::pair(comparison, diagnostics.empty() ? std::string()
                                                                 : diagnostics.back().message + "\n\n" +
                                                                       diagnostics.back().file);
            },
            [this, announce](const std::pair<analysis::ComparisonPtr, std::string>& read) {
                m_comparison = read.first;
                m_failure = widgets::qt(read.second);
                resolveChoice();
                announce();
            });
    }
    resolveChoice();
    if (otherRun)
        Q_EMIT runChanged();
    announce();
}

// By name, so that the choice outlasts another matching.
void DumpState::resolveChoice() {
    m_call = m_row = noIndex;
    m_rowChosen = false;
    m_subject = {};
    if (!m_comparison || m_comparison->calls.empty())
        return;
    const std::vector<analysis::ComparedCall>& calls = m_comparison->calls;
    const std::optional<analysis::FirstNonFinite>& spoiled = m_run->health[m_unit].first;
    const std::string& name =
        m_choice.name.empty() && spoiled && !m_run->isComparison() ? spoiled->op : m_choice.name;
    const auto isChosen = [&](const analysis::ComparedCall& call) {
        return (call.target == noIndex) == m_choice.goldenOnly && m_comparison->nameOf(call) == name;
    };
    auto found = m_choice.place < calls.size() && (m_choice.name.empty() || isChosen(calls[m_choice.place]))
                     ? calls.begin() + m_choice.place
                     : std::ranges::find_if(calls, isChosen);
    if (found == calls.end())
        found = std::ranges::max_element(calls, {}, [](const analysis::ComparedCall& call) {
            return std::pair(call.blame >= analysis::Blame::Received,
                             call.blame != analysis::Blame::Consequence &&
                                 call.verdict >= analysis::Verdict::Warning);
        });
    m_call = static_cast<std::uint32_t>(found - calls.begin());
    m_rowChosen = m_choice.value < found->endRow - found->firstRow;
    m_row = m_rowChosen ? found->firstRow + m_choice.value : analysis::tellingRow(*m_comparison, *found);
    const model::Dump* golden =
        found->target != noIndex && found->golden != noIndex ? m_comparison->pair->golden.get() : nullptr;
    const model::DumpCall& source = m_comparison->sourceOf(*found);
    m_subject = {std::string(m_comparison->nameOf(*found)),
                 golden ? std::string(golden->strings[golden->calls[found->golden].name]) : std::string(),
                 found->target != noIndex,
                 true,
                 source.kind == model::CallKind::Module,
                 source.pass};
}

QString DumpState::whyNothing() const {
    const JobPtr& job = m_workspace.job();
    if (!job || !job->dumps || !m_failure.isEmpty())
        return m_failure;
    if (job->isLoading() || m_run)
        return tr("Reading %1…").arg(job->sources.name);
    const auto worst = std::ranges::max_element(job->diagnostics, {}, &model::Diagnostic::severity);
    return worst != job->diagnostics.end() ? widgets::qt(worst->message) + "\n\n" + widgets::qt(worst->file)
                                           : tr("Loading was cancelled. Press F5 to start it again.");
}

// The same choice is announced again where a view may have wandered off it.
void DumpState::ask(DumpChoice choice) {
    const bool again = choice == m_choice && (!m_subject.hasValues || choice == DumpChoice{});
    m_workspace.ask([&](Selection& selection) { selection.questions.dump = std::move(choice); });
    if (again) {
        resolveChoice();
        Q_EMIT choiceChanged();
    }
}

void DumpState::choose(std::uint32_t call, std::uint32_t row) {
    if (!m_comparison || call >= m_comparison->calls.size())
        return;
    const analysis::ComparedCall& own = m_comparison->calls[call];
    ask({m_unit, call, std::string(m_comparison->nameOf(own)), own.target == noIndex,
         row != noIndex ? row - own.firstRow : noIndex});
}

void DumpState::chooseIn(std::size_t unit, std::uint32_t call) {
    ask({unit, call});
}

void DumpState::chooseIn(std::size_t unit, const std::string& targetCall) {
    ask({unit, noIndex, targetCall});
}

void DumpState::chooseRootCause() {
    ask({});
}

std::optional<std::size_t> DumpState::unitOfRank(int rank) const {
    const auto found = std::ranges::find_if(m_run->health, [&](const analysis::DumpHealth& unit) {
        return unit.step == m_run->health[m_unit].step && unit.rank == rank;
    });
    return found != m_run->health.end() ? std::optional<std::size_t>(found - m_run->health.begin())
                                        : std::nullopt;
}

std::vector<int> DumpState::peerRanks() const {
    if (m_call == noIndex || m_comparison->calls[m_call].target == noIndex)
        return {};
    std::vector<int> ranks;
    for (const analysis::DumpHealth& unit : m_run->health) {
        if (unit.step == m_run->health[m_unit].step)
            ranks.push_back(unit.rank);
    }
    std::vector<int> peers =
        analysis::peerRanksOf(*m_comparison->pair->target, m_comparison->calls[m_call].target, ranks);
    std::erase_if(peers, [&](int rank) { return !std::ranges::binary_search(ranks, rank); });
    return peers;
}

void DumpState::choosePeer(int rank) {
    const std::optional<std::size_t> unit = m_call != noIndex ? unitOfRank(rank) : std::nullopt;
    if (!unit || m_comparison->calls[m_call].target == noIndex)
        return;
    m_peerTask.run(
        [run = m_run, unit, own = m_comparison->pair->target,
         call = m_comparison->calls[m_call].target](const std::stop_token& stop) {
            model::Diagnostics diagnostics;
            const analysis::ComparisonPtr other = analysis::comparisonOf(*run, *unit, diagnostics, stop);
            const model::Dump* peer = other ? other->pair->target.get() : nullptr;
            const std::uint32_t found = peer ? analysis::peerCallIn(*peer, *own, call) : noIndex;
            return found != noIndex ? std::string(peer->strings[peer->calls[found].name]) : std::string();
        },
        [this, run = m_run, unit, rank](const std::string& name) {
            if (name.empty())
                Q_EMIT refused(tr("The dump of rank %1 does not have this collective.").arg(rank));
            else if (run == m_run)
                chooseIn(*unit, name);
        });
}

void DumpState::setSubject(PairSubject subject) {
    m_subject = std::move(subject);
    Q_EMIT subjectChanged();
}

void DumpState::setPairs(std::vector<analysis::HandPair> pairs) {
    if (pairs == m_workspace.job()->notes.dumps.handPairs)
        return;
    m_laterPairs = {std::move(pairs)};
    redoPairing();
}

void DumpState::restorePairs(PairHistory& from, PairHistory& to) {
    if (from.empty())
        return;
    changeNotes(
        [&](DumpNotes& notes) { to.push_back(std::exchange(notes.handPairs, std::move(from.back()))); });
    from.pop_back();
    Q_EMIT subjectChanged();
}

void DumpState::changeNotes(const std::function<void(DumpNotes&)>& change) {
    m_workspace.changeNotes([&](JobNotes& notes) { change(notes.dumps); });
}

} // namespace ui
