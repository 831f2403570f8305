// Ranks that behave alike: the stragglers by cause, and the rest by stage and by where their time goes.
#include "analysis/cluster/straggler_words.h"
#include "analysis/words.h"

#include <cmath>
#include <map>

namespace analysis {

namespace {

enum class RankHabit : std::uint8_t { Usual, MoreCompute, LessCompute, MoreIdle, LessIdle, Unknown };

struct RankConduct {
    RankHabit habit = RankHabit::Unknown;
    double ownNs = 0; // for each step
};

RankConduct conductOfRank(const OwnWork& work, std::uint32_t rank, const ClusterScope& scope) {
    std::vector<double> compute;
    std::vector<double> idle;
    std::vector<double> own;
    for (std::size_t step = 0; step < work.steps; ++step) {
        const StepEffort& cell = work.at(rank, step);
        if (!cell.known || scope.step.value_or(step) != step || work.stepNs[step] <= 0)
            continue;
        const double moreNs = cell.effort.compute - work.stages[work.stageOf[rank]].usual[step].compute;
        compute.push_back(moreNs / work.stepNs[step]);
        idle.push_back((work.excessNs(rank, step) - moreNs) / work.stepNs[step]);
        own.push_back(cell.effort.own());
    }
    if (own.empty())
        return {};
    const double moreCompute = lowerQuantile(compute);
    const double moreIdle = lowerQuantile(idle);
    RankConduct conduct{RankHabit::Usual, lowerQuantile(own)};
    if (std::abs(moreCompute) > std::max(0.1, std::abs(moreIdle)))
        conduct.habit = moreCompute > 0 ? RankHabit::MoreCompute : RankHabit::LessCompute;
    else if (std::abs(moreIdle) > 0.1)
        conduct.habit = moreIdle > 0 ? RankHabit::MoreIdle : RankHabit::LessIdle;
    return conduct;
}

std::string rankHabitText(RankHabit habit) {
    switch (habit) {
    case RankHabit::Usual: return Words::tr("typical");
    case RankHabit::MoreCompute: return Words::tr("with more compute");
    case RankHabit::LessCompute: return Words::tr("with less compute");
    case RankHabit::MoreIdle: return Words::tr("with more host time");
    case RankHabit::LessIdle: return Words::tr("with less host time");
    case RankHabit::Unknown: break;
    }
    return Words::tr("without figures");
}

std::string rankClassText(const Cluster& cluster, const std::vector<std::uint32_t>& ranks,
                          const std::string& kind) {
    const ClusterRank& first = cluster.ranks[ranks.front()];
    const auto share = [&](auto place) {
        return std::ranges::all_of(
            ranks, [&](std::uint32_t rank) { return cluster.ranks[rank].*place == first.*place; });
    };
    std::string text =
        filled(Words::tr("%1 %2", "so many ranks of a kind"), model::formatCount(std::ssize(ranks)), kind);
    if (cluster.stages > 1 && share(&ClusterRank::stage))
        text = filled(Words::tr("%1 in stage %2"), text, std::to_string(first.stage));
    if (cluster.hosts.size() > 1 && share(&ClusterRank::host) && !cluster.hosts[first.host].empty())
        text = filled(ranks.size() > 1 ? Words::tr("%1, all on host %2") : Words::tr("%1, on host %2"), text,
                      cluster.hosts[first.host]);
    return text;
}

} // namespace

std::vector<RankClass> classifyRanks(const Cluster& cluster, const ClusterVerdict& verdict,
                                     const ClusterScope& scope) {
    std::vector<RankClass> classes;
    std::vector<bool> slow(cluster.ranks.size());
    std::map<StragglerCause, std::vector<std::uint32_t>> byCause;
    for (const Straggler& straggler : verdict.stragglers) {
        byCause[straggler.cause].push_back(straggler.rank);
        slow[straggler.rank] = true;
    }
    for (auto& [cause, ranks] : byCause) {
        const std::uint32_t worst = ranks.front();
        std::ranges::sort(ranks);
        classes.push_back({ranks, worst, rankClassText(cluster, ranks, slownessText(cause)), true});
    }

    const OwnWork work = ownWorkOf(cluster);
    std::vector<double> ownNs(cluster.ranks.size());
    std::map<std::pair<std::uint32_t, RankHabit>, std::vector<std::uint32_t>> byHabit;
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank) {
        if (slow[rank])
            continue;
        const RankConduct conduct = conductOfRank(work, rank, scope);
        ownNs[rank] = conduct.ownNs;
        byHabit[{work.stageOf[rank], conduct.habit}].push_back(rank);
    }
    for (const auto& [key, ranks] : byHabit) {
        std::vector<std::uint32_t> byWork = ranks;
        std::ranges::stable_sort(byWork, {}, [&](std::uint32_t rank) { return ownNs[rank]; });
        classes.push_back({ranks, byWork[(byWork.size() - 1) / 2],
                           rankClassText(cluster, ranks, rankHabitText(key.second))});
    }
    std::ranges::stable_sort(classes, std::greater{}, [](const RankClass& one) { return one.ranks.size(); });
    return classes;
}

} // namespace analysis
