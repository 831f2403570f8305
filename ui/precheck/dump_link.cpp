#include "ui/precheck/dump_link.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ui {
namespace {

// The run, and its step and rank.
using PlaceAmongDumps = std::optional<std::pair<std::size_t, std::size_t>>;

PlaceAmongDumps firstDumpWithCall(const std::vector<model::DumpRun>& runs, const std::string& name,
                                  const std::stop_token& stop) {
    for (std::size_t run = 0; run < runs.size(); ++run) {
        for (std::size_t source = 0; source < runs[run].sources.size() && !stop.stop_requested(); ++source) {
            model::Diagnostics ofThatJob;
            const model::DumpPtr dump = runs[run].sources[source].load(ofThatJob, stop);
            if (dump && std::ranges::any_of(dump->calls, [&](const model::DumpCall& call) {
                    return dump->strings[call.name] == name;
                }))
                return std::pair(run, source);
        }
    }
    return std::nullopt;
}

// Where the call loses accuracy, if it does. A comparison leaves out the steps and ranks that it could not
// read.
std::size_t comparedUnitOf(const DumpSlot& dumps, std::size_t source, const std::string& call) {
    if (dumps.result) {
        const auto cause = std::ranges::find(dumps.result->causes, call, &analysis::RootCause::op);
        if (cause != dumps.result->causes.end())
            return cause->unit;
    }
    const model::DumpSource& wanted = dumps.run.sources[source];
    for (std::size_t unit = 0; dumps.result && unit < dumps.result->health.size(); ++unit) {
        if (dumps.result->health[unit].step == wanted.step && dumps.result->health[unit].rank == wanted.rank)
            return unit;
    }
    return source;
}

} // namespace

DumpLink::DumpLink(Workspace& workspace)
    : m_workspace(workspace), m_button(new QPushButton(tr("Show in the Dump"))),
      m_note(widgets::plainLabel({}, true)) {
    m_button->setObjectName("showInDump");
    m_note->setObjectName("dumpLinkNote");
    m_note->setWordWrap(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_button);
    layout->addWidget(m_note, 1);
    connect(m_button, &QPushButton::clicked, this, &DumpLink::follow);
    connect(&workspace.project(), &Project::jobsChanged, this, &DumpLink::reset);
    connect(&workspace, &Workspace::jobChanged, this, &DumpLink::reset);
    reset();
}

void DumpLink::setCall(std::string name) {
    m_call = std::move(name);
    reset();
}

// Targets come before their goldens.
std::vector<JobPtr> DumpLink::openDumps() const {
    std::vector<JobPtr> jobs = m_workspace.project().jobs();
    std::erase_if(jobs, [](const JobPtr& job) { return !job->dumps; });
    std::ranges::stable_sort(jobs, {}, [](const JobPtr& job) { return job->notes.dumps.golden.isEmpty(); });
    return jobs;
}

void DumpLink::reset() {
    m_task.cancel();
    m_button->setEnabled(!openDumps().empty());
    m_note->setText(m_button->isEnabled() ? QString()
                                          : tr("No dump is open. Drop the one that acc_check replayed."));
}

void DumpLink::follow() {
    const std::vector<JobPtr> jobs = openDumps();
    if (jobs.empty())
        return;
    std::vector<model::DumpRun> runs;
    std::ranges::transform(jobs, std::back_inserter(runs), [](const JobPtr& job) { return job->dumps->run; });
    m_note->setText(tr("Looking for the call…"));
    m_task.run(
        [runs, name = m_call](const std::stop_token& stop) { return firstDumpWithCall(runs, name, stop); },
        [this, jobs](const PlaceAmongDumps& place) {
            if (!place)
                return m_note->setText(tr("No open dump has %1.").arg(widgets::qt(m_call)));
            // The job and the call in one step, so that one Back returns.
            Selection there{jobs[place->first]};
            there.questions.dump = {comparedUnitOf(*there.job->dumps, place->second, m_call), model::noIndex,
                                    m_call};
            m_workspace.ask([&](Selection& selection) { selection = there; }, "calls");
        });
}

} // namespace ui
