#include "ui/advice/advice_state.h"

#include "analysis/advice/job_rules.h"
#include "importers/digest/digest_loader.h"
#include "pipelines/run_reading.h"

namespace ui {
namespace {

namespace advice = analysis::advice;

std::string keyOfFinding(const advice::Finding& finding) {
    return finding.rule + '/' + finding.title;
}

} // namespace

AdviceState::AdviceState(ClusterState& cluster, GraphSource& graph) : m_cluster(cluster), m_graph(graph) {
    connect(&workspace(), &Workspace::jobChanged, this, [this] {
        m_inspected = false;
        follow();
    });
    connect(&workspace(), &Workspace::narrowingChanged, this, &AdviceState::follow);
    connect(&workspace(), &Workspace::notesChanged, this, &AdviceState::follow);
    connect(&workspace().project(), &Project::progressed, this, &AdviceState::follow);
    connect(&graph, &GraphSource::changed, this, &AdviceState::follow);
    connect(&cluster, &ClusterState::answerChanged, this, &AdviceState::follow);
}

AdviceState::Inputs AdviceState::inputs() const {
    const JobPtr& job = workspace().job();
    if (!job || job->dumps || (job->isLoading() && !m_graph.graph()))
        return {};
    Inputs now{m_graph.graph(),
               m_cluster.answer() ? m_cluster.answer()->cluster : nullptr,
               {},
               workspace().selection().rank,
               workspace().selection().step};
    const std::vector<model::RankPtr> ranks = job->ranks();
    if (now.graph ? now.graph->ranks() != ranks : !ranks.empty())
        return {};
    if (std::ranges::all_of(ranks,
                            [](const model::RankPtr& rank) { return rank->recordedSlices().empty(); }) &&
        now.cluster && !importers::hasTimeline(job->sources.sources.front()))
        now.graph = nullptr;
    if (const JobPtr base = workspace().baseline(); base && !base->isLoading())
        now.baselines = base->ranks();
    return now;
}

void AdviceState::follow() {
    Inputs now = inputs();
    if (now == m_inputs)
        return;
    if (now.graph != m_inputs.graph || now.cluster != m_inputs.cluster)
        m_advice.reset();
    m_inputs = std::move(now);
    m_started = false;
    m_task.cancel();
    Q_EMIT changed();
}

void AdviceState::require() {
    m_graph.require();
    if ((!m_inputs.graph && !m_inputs.cluster) || std::exchange(m_started, true))
        return;
    m_task.run(
        [in = m_inputs, threads = workspace().project().threads()](const std::stop_token& stop) {
            advice::Request request{
                .graph = in.graph, .cluster = in.cluster, .step = in.step, .threads = threads};
            if (in.rank && in.graph && in.graph->ranks().size() > 1)
                request.graph = std::make_shared<const analysis::path::DependencyGraph>(
                    std::vector{in.rank}, in.cluster.get(), threads, stop);
            if (stop.stop_requested())
                return advice::AdvicePtr();
            if (in.rank && in.rank->number)
                request.onlyRanks = {*in.rank->number};
            if (request.graph)
                request.baselines = pipelines::partnersAmong(in.baselines, request.graph->ranks());
            return std::make_shared<const advice::Advice>(advice::advise(request, stop));
        },
        [this](advice::AdvicePtr found) {
            m_advice = std::move(found);
            Q_EMIT changed();
        });
}

void AdviceState::inspectSuspects() {
    const JobPtr job = workspace().job();
    const std::shared_ptr<const ClusterAnswer> answer = m_cluster.answer();
    if (!job || !answer || job->isLoading() || job->ranks().size() == job->members.size() ||
        std::exchange(m_inspected, true))
        return;
    std::vector<std::size_t> members;
    for (const std::uint32_t place : advice::ranksWorthInspecting(*answer->cluster, answer->verdict)) {
        const model::DigestPtr& digest = answer->cluster->ranks[place].digest;
        const auto member = static_cast<std::size_t>(
            std::ranges::find(job->members, digest, &RankSlot::digest) - job->members.begin());
        if (member < job->members.size() &&
            importers::timelineSourceOf(job->sources.sources[member], *digest))
            members.push_back(member);
    }
    workspace().project().timelines().load(job, members, [] {});
}

QString AdviceState::whyNothing() const {
    const JobPtr& job = workspace().job();
    return job && !job->isLoading() && (job->cluster || !job->ranks().empty())
               ? tr("Working out what to fix…")
               : m_cluster.whyNothing();
}

std::size_t AdviceState::chosen() const {
    const auto found =
        std::ranges::find(m_advice->findings, workspace().selection().questions.finding, keyOfFinding);
    return found != m_advice->findings.end() ? static_cast<std::size_t>(found - m_advice->findings.begin())
                                             : 0;
}

void AdviceState::choose(std::size_t finding, const QString& viewId) {
    if (m_advice && finding < m_advice->findings.size())
        workspace().ask([key = keyOfFinding(m_advice->findings[finding])](
                            Selection& selection) { selection.questions.finding = key; },
                        viewId);
}

void AdviceState::followLead(const advice::Finding& finding) {
    using Page = advice::Lead::Page;
    const advice::Lead lead = finding.lead;
    if (lead.page == Page::Cluster || lead.page == Page::Links)
        return m_cluster.ask([&](ClusterQuestion& question) { question = {.rank = finding.rank}; },
                             lead.page == Page::Cluster ? "cluster" : "communication");
    if (lead.page == Page::Memory)
        return workspace().ask(
            [&](Selection& selection) {
                selection.rank = finding.timeline;
                selection.questions.memory = {.list = MemoryList::Growth};
            },
            "memory");
    ui::followLead(workspace(), lead, finding.timeline, finding.step, finding.onHost);
}

void followLead(Workspace& workspace, const advice::Lead& lead, const model::RankPtr& rank,
                std::optional<int> step, bool onHost) {
    using analysis::OperatorsOf;
    using model::WallPart;
    workspace.ask(
        [&](Selection& selection) {
            selection.rank = rank;
            selection.step = lead.step ? lead.step : step;
            selection.questions.inRange = false;
            if (lead.part == WallPart::Idle) {
                selection.questions.idleCause = lead.cause;
            } else if (lead.part) {
                const OperatorsOf of = lead.part == WallPart::Communication ? OperatorsOf::Collectives
                                       : lead.part == WallPart::Copies      ? OperatorsOf::Copies
                                       : onHost                             ? OperatorsOf::Host
                                                                            : OperatorsOf::Compute;
                selection.questions.operators = {
                    of, of == OperatorsOf::Host ? analysis::GroupBy::Operator : analysis::GroupBy::Type,
                    lead.computeClass, lead.phase};
            }
        },
        !lead.part                    ? ""
        : lead.part == WallPart::Idle ? "idle"
                                      : "operators");
}

} // namespace ui
