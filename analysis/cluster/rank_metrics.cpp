#include "analysis/cluster/rank_metrics.h"

#include "analysis/cluster/cluster_columns.h"

#include <cmath>

namespace analysis {
namespace {

void measureOwnSteps(const Cluster& cluster, const OwnWork& work, RankMetrics& metrics) {
    using enum RankMetric;
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank) {
        for (std::uint32_t step = 0; step < work.steps; ++step) {
            const auto set = [&](RankMetric metric, auto value) {
                metrics[metric].cells[rank * work.steps + step] = static_cast<double>(value);
            };
            const model::DigestStep* recorded = cluster.stepOf(rank, step);
            if (!recorded)
                continue;
            const model::DigestStep own = stepAsShown(*cluster.ranks[rank].digest, *recorded);
            const auto exposedNs = static_cast<double>(own.exposedCommunicationNs);
            set(Computing, own.computingNs);
            set(Overlapped, std::max(0.0, static_cast<double>(own.communicationNs) - exposedNs));
            set(Exposed, exposedNs);
            set(Idle, own.freeNs);
            if (own.work) { // unlike the free time, it includes what comes before the first kernel
                const Effort effort = Effort::of(*own.work);
                set(Idle, effort.collecting + effort.host);
                set(DataLoading, effort.loading);
                set(GarbageCollection, effort.collecting);
            }
            set(Bubble, own.bubbleNs);
            set(Waiting, 0);
            set(Transfer, 0);
            if (own.preparingNs)
                set(Preparing, *own.preparingNs);
            if (const StepEffort& cell = work.at(rank, step); cell.known) {
                set(FromPeers, work.excessNs(rank, step));
                set(OwnWork, cell.effort.own());

                set(Kernels, cell.effort.kernels);
                set(Megahertz, cell.effort.cycles > 0 ? cell.effort.megahertz() : NAN);
            }
        }
    }
}

void measureArrivals(const Cluster& cluster, const ClusterScope& scope, RankMetrics& metrics) {
    const std::size_t steps = cluster.steps.size();
    std::vector<double> shared(cluster.ranks.size() * steps);
    std::vector<double> last(shared.size());
    for (const Match& match : cluster.matches) {
        if (scope.group.value_or(match.group) != match.group)
            continue;
        const double counts = !match.pointToPoint && match.endMember - match.firstMember > 1 ? 1 : 0;
        for (const MatchMember& member : cluster.membersOf(match)) {
            const std::size_t cell = member.rank * steps + match.step;
            const auto waitNs = static_cast<double>(member.waitNs);
            metrics[RankMetric::Waiting].cells[cell] += waitNs;
            metrics[RankMetric::Transfer].cells[cell] +=
                std::max(0.0, static_cast<double>(cluster.exchangeOf(member).durationNs) - waitNs);
            shared[cell] += counts;
        }
        last[cluster.members[match.last].rank * steps + match.step] += counts;
    }
    for (std::size_t cell = 0; cell < shared.size(); ++cell)
        metrics[RankMetric::ArrivesLast].cells[cell] = shared[cell] > 0 ? last[cell] / shared[cell] : NAN;
}

double meanOfKnownSteps(std::span<const double> steps, const ClusterScope& scope) {
    double sum = 0;
    double count = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (scope.step.value_or(step) == step && !std::isnan(steps[step])) {
            sum += steps[step];
            count += 1;
        }
    }
    return count > 0 ? sum / count : NAN;
}

RankMetric tellingMetric(const Cluster& cluster, const ClusterVerdict& verdict, const RankMetrics& metrics) {
    using enum RankMetric;
    const bool link = !verdict.stragglers.empty() && verdict.stragglers.front().cause == StragglerCause::Link;
    if (link && metrics[Transfer].recorded)
        return Transfer;
    // A stage that is slow as a whole is as far from its peers as any other.
    if (!verdict.stragglers.empty() && metrics[Blame].recorded &&
        (verdict.pattern == StragglerPattern::OneStage || !metrics[FromPeers].recorded))
        return Blame;
    if (!metrics[OwnWork].recorded)
        return metrics[Waiting].recorded ? Waiting : Transfer;
    return std::ssize(cluster.ranks) > cluster.stages ? FromPeers : OwnWork;
}

ClusterReport reportOnOneJob(const Cluster& cluster, const ClusterScope& scope,
                             const ClusterVerdict& verdict) {
    ClusterReport report{ownWorkOf(cluster), ranksInScope(cluster, scope)};
    const std::size_t steps = report.work.steps;
    for (MetricValues& values : report.metrics.all)
        values.cells.assign(report.work.cells.size(), NAN);
    measureOwnSteps(cluster, report.work, report.metrics);
    measureArrivals(cluster, scope, report.metrics);
    for (std::size_t cell = 0; cell < std::min(verdict.blameNs.size(), report.work.cells.size()); ++cell) {
        if (report.work.cells[cell].known && scope.step.value_or(cell % steps) == cell % steps)
            report.metrics[RankMetric::Blame].cells[cell] = static_cast<double>(verdict.blameNs[cell]);
    }
    for (MetricValues& values : report.metrics.all) {
        for (std::size_t rank = 0; rank < cluster.ranks.size(); ++rank)
            values.means.push_back(
                meanOfKnownSteps(std::span(values.cells).subspan(rank * steps, steps), scope));
        values.recorded = std::ranges::any_of(values.cells, [](double value) { return std::abs(value) > 0; });
    }
    report.stepNs = std::fmax(0.0, meanOfKnownSteps(report.work.stepNs, scope));
    report.telling = tellingMetric(cluster, verdict, report.metrics);
    return report;
}

std::string changeOfJobText(const Cluster& cluster, const ClusterReport& report, double baseStepNs) {
    const std::vector<double>& changes = report.metrics[RankMetric::OwnWork].means;
    const auto most = std::ranges::max_element(
        report.ranks, {}, [&](std::uint32_t rank) { return std::fmax(-1.0, std::abs(changes[rank])); });
    if (most == report.ranks.end() || std::isnan(changes[*most]))
        return Words::tr("The baseline has no figures for these ranks.");
    return filled(Words::tr("A step takes %1, and %2 in the baseline. Rank %3's own work changed most: %4."),
                  model::formatDuration(wholeNanos(report.stepNs)),
                  model::formatDuration(wholeNanos(baseStepNs)), std::to_string(cluster.ranks[*most].number),
                  rankMetricText(RankMetric::OwnWork, changes[*most], true));
}

} // namespace

std::string rankMetricTitle(RankMetric metric) {
    switch (metric) {
    case RankMetric::FromPeers: return Words::tr("Distance from peers");
    case RankMetric::Blame: return Words::tr("Keeps others waiting");
    case RankMetric::OwnWork: return Words::tr("Own work");
    case RankMetric::Computing: return Words::tr("Computing");
    case RankMetric::Overlapped: return Words::tr("Overlapped");
    case RankMetric::Exposed: return Words::tr("Exposed communication");
    case RankMetric::Idle: return Words::tr("Idle");
    case RankMetric::Preparing: return Words::tr("Preparing");
    case RankMetric::Bubble: return Words::tr("Bubble");
    case RankMetric::Waiting: return Words::tr("Waiting");
    case RankMetric::Transfer: return Words::tr("Transfer");
    case RankMetric::ArrivesLast: return Words::tr("Arrives last");
    case RankMetric::DataLoading: return Words::tr("Data loading");
    case RankMetric::GarbageCollection: return Words::tr("Garbage collection");
    case RankMetric::Kernels: return Words::tr("Kernels");
    case RankMetric::Megahertz: break;
    }
    return Words::tr("Clock frequency");
}

std::string rankMetricText(RankMetric metric, double value, bool change) {
    if (std::isnan(value))
        return {};
    const std::int64_t whole = wholeNanos(std::abs(value));
    const std::string sign = value < 0                                                  ? "−"
                             : value > 0 && (change || metric == RankMetric::FromPeers) ? "+"
                                                                                        : "";
    return sign + (metric == RankMetric::ArrivesLast ? percentText(std::abs(value), 1)
                   : metric == RankMetric::Kernels   ? model::formatCount(whole)
                   : metric == RankMetric::Megahertz ? model::formatCount(whole) + " MHz"
                   : whole == 0                      ? "0"
                                                     : model::formatDuration(whole));
}

ClusterReport reportOnCluster(const Cluster& cluster, const ClusterScope& scope,
                              const ClusterVerdict& verdict, const Cluster* baseline,
                              const ClusterScope& baselineScope) {
    ClusterReport report = reportOnOneJob(cluster, scope, verdict);
    if (!baseline)
        return report;
    // Where the baseline lacks the group, its ranks are taken as a whole.
    const ClusterScope anyType{baselineScope.step, baselineScope.group < baseline->groups.size()
                                                       ? baselineScope.group
                                                       : std::nullopt};
    const ClusterReport base = reportOnOneJob(*baseline, anyType, judgeCluster(*baseline, anyType));
    std::vector<std::size_t> baseSteps;
    baseSteps.reserve(cluster.steps.size());
    for (const std::optional<int>& number : cluster.steps)
        baseSteps.push_back(
            static_cast<std::size_t>(std::ranges::find(baseline->steps, number) - baseline->steps.begin()));
    for (std::size_t metric = 0; metric < rankMetricCount; ++metric) {
        MetricValues& own = report.metrics.all[metric];
        const MetricValues& old = base.metrics.all[metric];
        own.recorded |= old.recorded;
        for (std::size_t rank = 0; rank < cluster.ranks.size(); ++rank) {
            const std::optional<std::uint32_t> twin = baseline->rankNumbered(cluster.ranks[rank].number);
            const double mean = twin ? old.means[*twin] : NAN;
            own.means[rank] -= mean;
            for (std::size_t step = 0; step < baseSteps.size(); ++step)
                own.cells[rank * baseSteps.size() + step] -=
                    twin && baseSteps[step] < base.work.steps
                        ? old.cells[*twin * base.work.steps + baseSteps[step]]
                        : mean;
        }
    }
    report.telling = report.metrics[RankMetric::OwnWork].recorded ? RankMetric::OwnWork : report.telling;
    report.change = changeOfJobText(cluster, report, base.stepNs);
    return report;
}

std::vector<std::uint32_t> ranksSortedBy(const ClusterReport& report, std::optional<RankMetric> metric) {
    std::vector<std::uint32_t> ranks = report.ranks;
    if (metric)
        std::ranges::stable_sort(ranks, std::greater{}, [&](std::uint32_t rank) {
            return std::fmax(report.metrics[*metric].means[rank], std::numeric_limits<double>::lowest());
        });
    return ranks;
}

} // namespace analysis
