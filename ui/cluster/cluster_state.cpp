#include "ui/cluster/cluster_state.h"

#include "analysis/cluster/cluster_figures.h"
#include "ui/cluster/cluster_source.h"
#include "widgets/text.h"

#include <QPointer>

namespace ui {
namespace {

template <typename Range, typename Value, typename Projection = std::identity>
std::optional<std::uint32_t> placeAmong(const Range& range, const Value& value, Projection projection = {}) {
    const auto found = std::ranges::find(range, value, projection);
    return found != range.end() ? std::optional(static_cast<std::uint32_t>(found - range.begin()))
                                : std::nullopt;
}

analysis::ClusterScope scopeIn(const analysis::Cluster& cluster, std::optional<int> step,
                               const std::string& group, const std::string& type) {
    return {step ? placeAmong(cluster.steps, step) : std::nullopt,
            group.empty() ? std::nullopt : placeAmong(cluster.groups, group, &analysis::ClusterGroup::id),
            type.empty() ? std::nullopt : placeAmong(cluster.types, type)};
}

} // namespace

ClusterState::ClusterState(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::jobChanged, this, [this] {
        m_task.cancel();
        m_required = false;
        m_asked = m_answered = {};
        m_answer.reset();
        Q_EMIT answerChanged();
    });
    for (const auto signal : {&Workspace::ranksChanged, &Workspace::narrowingChanged,
                              &Workspace::questionsChanged, &Workspace::notesChanged})
        connect(&workspace, signal, this, &ClusterState::follow);
    connect(&workspace.project(), &Project::progressed, this, &ClusterState::follow);
}

void ClusterState::require() {
    if (!std::exchange(m_required, true))
        follow();
}

JobPtr ClusterState::baseline() const {
    return m_workspace.baseline();
}

ClusterState::Inputs ClusterState::inputs() const {
    const JobPtr& job = m_workspace.job();
    if (!job || (!job->cluster && !(m_required && onlyRankOf(job))))
        return {};
    const JobPtr other = baseline();
    return {job->cluster,      onlyRankOf(job),
            job->notes.layout, other ? other->cluster : nullptr,
            onlyRankOf(other), m_workspace.selection().step,
            question().group,  question().type,
            job->isPartial()};
}

void ClusterState::follow() {
    if (const JobPtr other = baseline())
        m_workspace.project().load(other);
    if (std::exchange(m_announced, question()) != question())
        Q_EMIT choiceChanged();
    const Inputs now = inputs();
    if (std::exchange(m_asked, now) == now || (!now.cluster && !now.onlyRank))
        return;
    ClusterSource own = clusterSourceOf(m_workspace.job());
    if (m_answer && std::tie(now.cluster, now.onlyRank, now.layout) ==
                        std::tie(m_answered.cluster, m_answered.onlyRank, m_answered.layout))
        own = {m_answer->cluster};
    m_task.run(
        [own, other = clusterSourceOf(baseline()), now,
         threads = m_workspace.project().threads()](const std::stop_token& stop) {
            auto answer = std::make_shared<ClusterAnswer>(
                ClusterAnswer{.cluster = own.make(threads, stop), .partial = now.partial});
            if (stop.stop_requested())
                return answer;
            answer->scope = scopeIn(*answer->cluster, now.step, now.group, now.type);
            const analysis::ClusterScope anyType{answer->scope.step, answer->scope.group};
            answer->verdict = analysis::judgeCluster(*answer->cluster, anyType);
            answer->classes = analysis::classifyRanks(*answer->cluster, answer->verdict, anyType);
            if ((answer->baseline = other.make(threads, stop)))
                answer->baselineScope =
                    analysis::scopeInBaseline(*answer->baseline, *answer->cluster, answer->scope);
            return answer;
        },
        [this, now](const std::shared_ptr<ClusterAnswer>& answer) {
            m_answer = answer;
            m_answered = now;
            Q_EMIT answerChanged();
            Q_EMIT choiceChanged();
        });
}

QString ClusterState::whyNothing() const {
    const JobPtr& job = m_workspace.job();
    if (!job || job->isLoading() || job->cluster || onlyRankOf(job))
        return job ? tr("Reading %1…").arg(job->sources.name) : QString();
    const auto error =
        std::ranges::find(job->diagnostics, model::Severity::Error, &model::Diagnostic::severity);
    return error != job->diagnostics.end() ? widgets::qt(error->message) + "\n\n" + widgets::qt(error->file)
                                           : tr("Loading was cancelled. Press F5 to start it again.");
}

void ClusterState::ask(const std::function<void(ClusterQuestion&)>& change, const QString& viewId) {
    m_workspace.ask([&](Selection& selection) { change(selection.questions.cluster); }, viewId);
}

void ClusterState::setLayout(const std::optional<analysis::TypedLayout>& layout) {
    m_workspace.changeNotes([&](JobNotes& notes) { notes.layout = layout; });
}

void ClusterState::showInTimeline(const analysis::Straggler& straggler) {
    const std::optional<analysis::StragglerEvidence>& evidence = straggler.evidence;
    std::vector<RankStretch> stretches{
        {straggler.rank, evidence ? std::optional(evidence->time) : std::nullopt}};
    if (straggler.peer)
        stretches.push_back({*straggler.peer, evidence ? std::optional(evidence->peerTime) : std::nullopt});
    showInTimeline(stretches);
}

void ClusterState::showInTimeline(const std::vector<RankStretch>& stretches) {
    const JobPtr job = m_workspace.job();
    if (!m_answer)
        return;
    std::vector<std::size_t> members;
    members.reserve(stretches.size());
    for (const RankStretch& stretch : stretches)
        members.push_back(
            placeAmong(job->members, m_answer->cluster->ranks[stretch.rank].digest, &RankSlot::digest)
                .value_or(0));
    m_workspace.project().timelines().load(job, members, [self = QPointer(this), job, members, stretches] {
        if (!self || job != self->m_workspace.job())
            return;
        std::vector<Stretch> loaded;
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (const model::RankPtr& rank = job->members[members[index]].rank;
                rank && !rank->recordedSlices().empty())
                loaded.push_back({rank, stretches[index].time});
        }
        if (loaded.empty())
            Q_EMIT self->refused(
                tr("These files hold summaries, and no timeline. Open the ranks' own captures to see one."));
        else
            self->m_workspace.jumpTo(loaded);
    });
}

} // namespace ui
