#include "ui/cluster/rank_choice.h"

#include "analysis/cluster/peer_comparison.h"

namespace ui {

std::uint32_t rankInQuestion(const ClusterAnswer& answer, std::optional<int> chosen) {
    const analysis::Cluster& cluster = *answer.cluster;
    if (const std::optional<std::uint32_t> rank = chosen ? cluster.rankNumbered(*chosen) : std::nullopt)
        return *rank;
    if (!answer.verdict.stragglers.empty())
        return answer.verdict.stragglers.front().rank;
    if (answer.scope.group) {
        for (const int number : cluster.groups[*answer.scope.group].ranks) {
            if (const std::optional<std::uint32_t> rank = cluster.rankNumbered(number))
                return *rank;
        }
    }
    return answer.classes.empty() ? 0 : answer.classes.front().representative;
}

std::uint32_t stepInQuestion(const ClusterAnswer& answer, std::uint32_t rank) {
    const analysis::Straggler* straggler = analysis::stragglerAt(answer.verdict, rank);
    return answer.scope.step.value_or(straggler && straggler->evidence
                                          ? answer.cluster->matches[straggler->evidence->match].step
                                          : static_cast<std::uint32_t>(answer.cluster->steps.size() / 2));
}

void chooseRank(ClusterState& state, int number) {
    state.ask([number](ClusterQuestion& question) { question.rank = number; });
}

void showBesidePeer(ClusterState& state, int number, std::optional<int> stepNumber) {
    const std::shared_ptr<const ClusterAnswer> answer = state.answer();
    const std::optional<std::uint32_t> rank = answer ? answer->cluster->rankNumbered(number) : std::nullopt;
    if (!rank)
        return;
    const analysis::Cluster& cluster = *answer->cluster;
    const std::uint32_t usual = stepInQuestion(*answer, *rank);
    const auto step =
        stepNumber
            ? static_cast<std::uint32_t>(std::ranges::find(cluster.steps, stepNumber) - cluster.steps.begin())
            : usual;
    const analysis::Straggler* straggler = analysis::stragglerAt(answer->verdict, *rank);
    if (straggler && straggler->evidence && step == usual)
        return state.showInTimeline(*straggler);
    const auto wholeStep = [&](std::uint32_t of) {
        const model::DigestStep* own = step < cluster.steps.size() ? cluster.stepOf(of, step) : nullptr;
        return RankStretch{of, own ? own->time : std::nullopt};
    };
    std::vector stretches{wholeStep(*rank)};
    if (const auto peer = analysis::peerOfRank(cluster, answer->verdict, answer->classes, *rank))
        stretches.push_back(wholeStep(*peer));
    state.showInTimeline(stretches);
}

void showLateness(ClusterState& state, int number) {
    const std::shared_ptr<const ClusterAnswer> answer = state.answer();
    const std::optional<std::uint32_t> rank = answer ? answer->cluster->rankNumbered(number) : std::nullopt;
    const analysis::Straggler* straggler = rank ? analysis::stragglerAt(answer->verdict, *rank) : nullptr;
    if (!straggler)
        return;
    ClusterQuestion next{.group = state.question().group, .rank = number};
    if (straggler->evidence) {
        const auto members = answer->cluster->membersOf(answer->cluster->matches[straggler->evidence->match]);
        next.collective = {number, std::ranges::find(members, *rank, &analysis::MatchMember::rank)->exchange};
    } else {
        for (const analysis::SlowLink& link : answer->verdict.slowLinks) {
            if (!next.link && (link.source == number || link.destination == number))
                next.link = {link.source, link.destination};
        }
    }
    state.ask([&](ClusterQuestion& question) { question = next; }, "communication");
}

} // namespace ui
