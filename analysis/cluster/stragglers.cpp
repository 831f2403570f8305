#include "analysis/cluster/stragglers.h"

#include "analysis/cluster/slow_stretches.h"
#include "analysis/cluster/straggler_words.h"

#include <map>
#include <set>

namespace analysis {

namespace {

// Shares of a step that a straggler must cost.
constexpr double leastSteadyCost = 0.01;
constexpr double leastPassingCost = 0.03;
constexpr double leastLoneExcess = 0.25; // of the peers' own work
// To cost a suspect alone takes a pass over the whole job.
constexpr std::size_t mostSuspectsReplayedAlone = 8;
constexpr std::size_t mostMembersReplayed = 2'000'000;

void nameStragglerCause(Straggler& straggler, const Effort& own, const Effort& peers) {
    const std::array<std::pair<double, StragglerCause>, 4> excesses{
        {{own.compute - peers.compute, StragglerCause::Compute},
         {own.loading - peers.loading, StragglerCause::DataLoading},
         {own.collecting - peers.collecting, StragglerCause::GarbageCollection},
         {own.host - peers.host, StragglerCause::Host}}};
    const auto largest = std::ranges::max(excesses);
    straggler.cause = largest.first > 0 ? largest.second : StragglerCause::Unknown;
    // A figure is the reason if it grew by a good part of what the time grew by.
    const auto explains = [](double mine, double theirs, double growth, double part) {
        return theirs > 0 && mine / theirs - 1 > std::max(0.02, part * std::min(growth, 1.0));
    };
    // More kernels take more launching too.
    if (straggler.cause == StragglerCause::Host && peers.host > 0 && own.compute > peers.compute &&
        explains(own.kernels, peers.kernels, own.host / peers.host - 1, 0.5))
        straggler.cause = StragglerCause::Compute;
    if (straggler.cause != StragglerCause::Compute)
        return;
    const double growth = peers.compute > 0 ? own.compute / peers.compute - 1 : 1;
    if (explains(peers.megahertz(), own.megahertz(), growth, 0.5))
        straggler.cause = StragglerCause::Frequency;
    else if (explains(own.kernels, peers.kernels, growth, 0.2))
        straggler.reason = ComputeReason::MoreKernels;
    else if (explains(own.elements, peers.elements, growth, 0.2))
        straggler.reason = ComputeReason::LargerShapes;
    else if (own.elements > 0 && peers.elements > 0)
        straggler.reason = ComputeReason::SlowerKernels;
}

class ClusterJudge {
public:
    ClusterJudge(const Cluster& cluster, const ClusterScope& scope)
        : m_cluster(cluster), m_scope(scope), m_work(ownWorkOf(cluster)), m_arrivals(cluster.ranks.size()),
          m_lateNs(m_work.cells.size()) {
        for (std::size_t step = 0; step < m_work.steps; ++step) {
            if (m_work.stepNs[step] > 0 && scope.step.value_or(step) == step) {
                m_steps += 1;
                m_stepsNs += m_work.stepNs[step];
            }
        }
        m_steps = std::max(m_steps, 1.0);
    }

    std::pair<ClusterVerdict, model::Nanos> verdict() {
        countArrivals();
        for (std::size_t rank = 0; rank < m_cluster.ranks.size(); ++rank)
            for (std::size_t step = 0; step < m_work.steps; ++step)
                m_verdict.blameNs.push_back(m_scope.step.value_or(step) == step
                                                ? wholeNanos(feltNs(rank, step, m_work.excessNs(rank, step)))
                                                : 0);
        std::vector<Suspect> suspects = suspectsInScope();
        const SuspectCosts costs = costsOf(suspects);
        std::vector<const Suspect*> guilty;
        for (std::size_t i = 0; i < suspects.size(); ++i) {
            // Ranks that are late in turn are judged by what they cost together.
            const bool matters = suspects[i].steady ? costs.eachNs[i] > leastSteadyCost * m_stepsNs
                                                    : costs.passingNs > leastPassingCost * m_stepsNs &&
                                                          costs.eachNs[i] > 0.2 * excessOf(suspects[i]);
            if (matters) {
                guilty.push_back(&suspects[i]);
                addStraggler(suspects[i], costs.eachNs[i]);
            }
        }
        const model::Nanos jointNs = guilty.size() == 1 ? m_verdict.stragglers.front().costNs
                                     : guilty.empty()   ? 0
                                                        : wholeNanos(costs.allNs / m_steps);
        addSlowLinks();
        std::ranges::stable_sort(m_verdict.stragglers, std::greater{}, &Straggler::costNs);
        m_verdict.pattern = patternOf(guilty);
        const model::Nanos worstNs = m_verdict.stragglers.empty() ? 0 : m_verdict.stragglers.front().costNs;
        wordVerdict(m_cluster, m_work,
                    m_verdict.pattern == StragglerPattern::OneRank
                        ? worstNs
                        : std::max(worstNs, wholeNanos(costs.allNs / m_steps)),
                    m_verdict);
        return {std::move(m_verdict), jointNs};
    }

private:
    struct Arrivals {
        double collectives = 0;
        double last = 0;
        bool tied = false; // shares an exchange with another captured rank
    };
    // Over the scope's steps.
    struct SuspectCosts {
        std::vector<double> eachNs;
        double allNs = 0;
        double passingNs = 0;
    };

    static double excessOf(const Suspect& suspect) {
        double excessNs = 0;
        for (const SlowStep& slow : suspect.steps)
            excessNs += slow.excessNs;
        return excessNs;
    }

    void countArrivals() {
        for (const Match& match : m_cluster.matches) {
            const std::span<const MatchMember> members = m_cluster.membersOf(match);
            if (match.pointToPoint)
                ++(members.size() < 2 ? m_loneTransfers : m_pairedTransfers);
            if (members.size() < 2)
                continue;
            const bool counts = matchIsInScope(m_cluster, match, m_scope);
            const model::Nanos longestNs = std::ranges::max(members, {}, &MatchMember::waitNs).waitNs;
            for (const MatchMember& member : members) {
                m_arrivals[member.rank].tied = true;
                if (!counts)
                    continue;
                m_lateNs[member.rank * m_work.steps + match.step] +=
                    static_cast<double>(longestNs - member.waitNs);
                m_arrivals[member.rank].collectives += match.pointToPoint ? 0 : 1;
            }
            if (counts && !match.pointToPoint)
                m_arrivals[m_cluster.members[match.last].rank].last += 1;
        }
    }

    bool isNarrowed() const { return m_scope.group || m_scope.type; }

    // The part of an excess that shows as others' waiting, without a replay.
    double feltNs(std::size_t rank, std::size_t step, double excessNs) const {
        if (isNarrowed() || (m_work.fromTimelines && m_arrivals[rank].tied))
            return std::min(excessNs, m_lateNs[rank * m_work.steps + step]);
        return std::min(excessNs, m_longestWaitNs[step]);
    }

    std::vector<Suspect> suspectsInScope() const {
        std::vector<Suspect> suspects = suspectsAcrossStages(m_cluster, m_work);
        std::vector<bool> taken(m_cluster.ranks.size());
        for (const Suspect& suspect : suspects)
            taken[suspect.rank] = true;
        for (Suspect& suspect : suspectsWithinStages(m_cluster, m_work))
            if (!taken[suspect.rank])
                suspects.push_back(std::move(suspect));
        // What happens only once in the whole job may be chance, unless it is large.
        const auto passing = [](const Suspect& suspect) { return !suspect.steady; };
        if (const auto lone = std::ranges::find_if(suspects, passing);
            std::ranges::count_if(suspects, passing) == 1 && lone->steps.size() == 1 &&
            excessOf(*lone) < leastLoneExcess * lone->steps[0].expected.own())
            suspects.erase(lone);
        for (Suspect& suspect : suspects)
            std::erase_if(suspect.steps, [&](const SlowStep& slow) {
                return m_scope.step.value_or(slow.step) != slow.step;
            });
        std::erase_if(suspects, [](const Suspect& suspect) { return excessOf(suspect) <= 0; });
        return suspects;
    }

    // A suspect's cost is what the job would lose if it were the only one.
    SuspectCosts costsOf(const std::vector<Suspect>& suspects) const {
        SuspectCosts costs;
        std::vector<double> worstNs(m_work.steps);
        for (const Suspect& suspect : suspects) {
            double& eachNs = costs.eachNs.emplace_back();
            for (const SlowStep& slow : suspect.steps) {
                const double timeNs = feltNs(suspect.rank, slow.step, slow.excessNs);
                eachNs += timeNs;
                worstNs[slow.step] = std::max(worstNs[slow.step], timeNs);
            }
        }
        for (const double timeNs : worstNs)
            costs.allNs += timeNs;
        if (!suspects.empty() &&
            std::ranges::all_of(suspects, [&](const Suspect& one) { return isReplayed(one); }))
            replayCosts(suspects, costs);
        for (std::size_t i = 0; i < suspects.size(); ++i)
            costs.passingNs += suspects[i].steady ? 0 : costs.eachNs[i];
        costs.passingNs = std::min(costs.passingNs, costs.allNs);
        return costs;
    }

    // A delay cannot be followed down a pipeline whose sends and receives are not paired.
    bool isReplayed(const Suspect& suspect) const {
        return m_work.fromTimelines && 100 * m_loneTransfers <= m_pairedTransfers &&
               m_arrivals[suspect.rank].tied && m_cluster.ranks[suspect.rank].clockErrorNs;
    }

    void replayCosts(const std::vector<Suspect>& suspects, SuspectCosts& costs) const {
        const JobReplay replay(m_cluster, m_scope);
        std::vector<Saving> all;
        for (const Suspect& suspect : suspects)
            std::ranges::copy(savingsOf(m_cluster, m_work, suspect), std::back_inserter(all));
        const ReplayGain whole = replay.gainOf(all);
        if (!whole.sound)
            return;
        const auto gainBeyond = [&](const ReplayGain& rest) {
            const double jobNs = std::max(0.0, whole.jobNs - rest.jobNs);
            return isNarrowed() ? std::min(jobNs, whole.waitingNs - rest.waitingNs) : jobNs;
        };
        const double share = costs.allNs > 0 ? gainBeyond({}) / costs.allNs : 0;
        costs.allNs = gainBeyond({});
        for (std::size_t i = 0; i < suspects.size(); ++i) {
            if (suspects.size() > mostSuspectsReplayedAlone ||
                suspects.size() * m_cluster.members.size() > mostMembersReplayed) {
                costs.eachNs[i] = std::min(costs.eachNs[i] * share, excessOf(suspects[i]));
                continue;
            }
            std::vector<Saving> others = all;
            std::erase_if(others, [&](const Saving& saving) { return saving.rank == suspects[i].rank; });
            costs.eachNs[i] = gainBeyond(others.empty() ? ReplayGain{} : replay.gainOf(others));
        }
    }

    double lastShareOf(std::uint32_t rank) const {
        return m_arrivals[rank].last / std::max(1.0, m_arrivals[rank].collectives);
    }

    void addStraggler(const Suspect& suspect, double costNs) {
        Effort own;
        Effort peers;
        const double excessNs = excessOf(suspect);
        for (const SlowStep& slow : suspect.steps) {
            own.add(m_work.at(suspect.rank, slow.step).effort, 1 / static_cast<double>(suspect.steps.size()));
            peers.add(slow.expected, 1 / static_cast<double>(suspect.steps.size()));
            m_verdict.blameNs[suspect.rank * m_work.steps + slow.step] =
                wholeNanos(costNs * slow.excessNs / excessNs);
        }
        Straggler straggler{.rank = suspect.rank,
                            .peer = suspect.peer,
                            .costNs = wholeNanos(costNs / m_steps),
                            .lastShare = lastShareOf(suspect.rank),
                            .own = own.split(),
                            .peers = peers.split(),
                            .evidence = evidenceOf(m_cluster, m_work, suspect)};
        nameStragglerCause(straggler, own, peers);
        straggler.text = stragglerText(straggler, m_work, suspect.wholeStage);
        m_verdict.stragglers.push_back(std::move(straggler));
    }

    void addSlowLinks() {
        m_verdict.slowLinks = findSlowLinks(m_cluster, m_scope);
        std::set<std::uint32_t> named;
        for (const Straggler& straggler : m_verdict.stragglers)
            named.insert(straggler.rank);
        // A link is put down to the end that has more to do with slow links.
        std::map<int, double> involvedNs;
        for (const SlowLink& link : m_verdict.slowLinks)
            for (const int end : {link.source, link.destination})
                involvedNs[end] += static_cast<double>(link.costNs);
        for (const SlowLink& link : m_verdict.slowLinks) {
            const bool forward = involvedNs[link.source] >= involvedNs[link.destination];
            std::optional<std::uint32_t> rank =
                m_cluster.rankNumbered(forward ? link.source : link.destination);
            if (!rank)
                rank = m_cluster.rankNumbered(forward ? link.destination : link.source);
            if (!rank || static_cast<double>(link.costNs) * m_steps <= leastSteadyCost * m_stepsNs ||
                !named.insert(*rank).second)
                continue;
            const std::uint32_t peer = m_work.stages[m_work.stageOf[*rank]].typical;
            m_verdict.stragglers.push_back({.rank = *rank,
                                            .peer = peer == *rank ? std::nullopt : std::optional(peer),
                                            .cause = StragglerCause::Link,
                                            .costNs = link.costNs,
                                            .lastShare = lastShareOf(*rank),
                                            .text = slowLinkText(link)});
        }
    }

    StragglerPattern patternOf(const std::vector<const Suspect*>& guilty) const {
        const std::vector<Straggler>& all = m_verdict.stragglers;
        if (all.size() < 2)
            return all.empty() ? StragglerPattern::None : StragglerPattern::OneRank;
        const ClusterRank& worst = m_cluster.ranks[all.front().rank];
        const auto share = [&](auto place) {
            const auto same = [&](const ClusterRank& rank) { return rank.*place == worst.*place; };
            return std::ranges::all_of(all,
                                       [&](const Straggler& one) { return same(m_cluster.ranks[one.rank]); })
                       ? static_cast<double>(all.size()) /
                             static_cast<double>(std::ranges::count_if(m_cluster.ranks, same))
                       : 0;
        };
        if (guilty.size() > 1 && all.front().cause != StragglerCause::Link &&
            std::ranges::none_of(guilty, &Suspect::steady))
            return StragglerPattern::Wandering;
        const double ofHost = m_cluster.hosts.size() > 1 ? share(&ClusterRank::host) : 0;
        // Where a host is a stage, a fault of the machine is likelier unless the stage has more to do.
        const bool moreWork = all.front().reason == ComputeReason::MoreKernels ||
                              all.front().reason == ComputeReason::LargerShapes;
        if (m_work.stages.size() > 1 && share(&ClusterRank::stage) == 1 && (ofHost < 1 || moreWork))
            return StragglerPattern::OneStage;
        return ofHost >= 0.5 ? StragglerPattern::OneHost : StragglerPattern::Several;
    }

    std::vector<double> longestWaitsNs() const {
        std::vector<double> waits(m_work.steps);
        for (std::size_t i = 0; i < m_work.cells.size(); ++i)
            waits[i % m_work.steps] = std::max(waits[i % m_work.steps], m_work.cells[i].effort.communication);
        return waits;
    }

    const Cluster& m_cluster;
    ClusterScope m_scope;
    OwnWork m_work;
    std::vector<Arrivals> m_arrivals;
    std::vector<double>
        m_lateNs; // for each rank and then each step: how long the first to arrive waited for it
    std::vector<double> m_longestWaitNs = longestWaitsNs(); // for each step
    double m_steps = 0;                                     // in the scope
    double m_stepsNs = 0;
    std::size_t m_loneTransfers = 0;
    std::size_t m_pairedTransfers = 0;
    ClusterVerdict m_verdict;
};

} // namespace

ClusterVerdict judgeCluster(const Cluster& cluster, const ClusterScope& scope) {
    return judgeAndCostCluster(cluster, scope).first;
}

std::pair<ClusterVerdict, model::Nanos> judgeAndCostCluster(const Cluster& cluster,
                                                            const ClusterScope& scope) {
    return ClusterJudge(cluster, scope).verdict();
}

} // namespace analysis
