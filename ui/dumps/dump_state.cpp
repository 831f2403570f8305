#include "ui/dumps/dump_state.h"

#include "analysis/accuracy/call_tree.h"
#include "widgets/text.h"

namespace ui {

using model::noIndex;

DumpState::DumpState(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::ranksChanged, this, &DumpState::follow);
    connect(&workspace, &Workspace::questionsChanged, this, &DumpState::follow);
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
    if (!m_comparison || m_comparison->calls.empty())
        return;
    const std::vector<analysis::ComparedCall>& calls = m_comparison->calls;
    const auto isChosen = [&](const analysis::ComparedCall& call) {
        return (call.target == noIndex) == m_choice.goldenOnly && m_comparison->nameOf(call) == m_choice.name;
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

void DumpState::ask(DumpChoice choice) {
    m_workspace.ask([&](Selection& selection) { selection.questions.dump = std::move(choice); });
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

void DumpState::changeNotes(const std::function<void(DumpNotes&)>& change) {
    m_workspace.changeNotes([&](JobNotes& notes) { change(notes.dumps); });
}

} // namespace ui
