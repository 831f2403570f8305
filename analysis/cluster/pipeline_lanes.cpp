#include "analysis/cluster/pipeline_lanes.h"

#include <map>

namespace analysis {
namespace {

using model::Nanos;
using model::TimeRange;

// For each stage, the rank that its sends and receives lead to, or else the one at its place in the layout.
std::map<int, std::uint32_t> ranksOfPipeline(const Cluster& cluster, std::uint32_t first) {
    const ClusterRank& own = cluster.ranks[first];
    std::map<int, std::uint32_t> byStage{{own.stage, first}};
    for (std::vector open{first}; !open.empty();) {
        const ClusterRank& rank = cluster.ranks[open.back()];
        open.pop_back();
        for (const std::uint32_t match : rank.matchOf) {
            if (match >= cluster.matches.size() || !cluster.matches[match].pointToPoint)
                continue;
            for (const MatchMember& member : cluster.membersOf(cluster.matches[match])) {
                if (byStage.emplace(cluster.ranks[member.rank].stage, member.rank).second)
                    open.push_back(member.rank);
            }
        }
    }
    for (std::uint32_t index = 0; index < cluster.ranks.size(); ++index) {
        const ClusterRank& rank = cluster.ranks[index];
        if (std::tie(rank.tensor, rank.context, rank.data) == std::tie(own.tensor, own.context, own.data))
            byStage.emplace(rank.stage, index);
    }
    return byStage;
}

// A digest says for how long between two exchanges' starts nothing but communication ran, and not when. A
// rank that has work does it first, so that time is put at the end.
void addUncoveredPart(std::vector<TimeRange>& times, TimeRange open, const model::DigestExchange* next) {
    if (next) {
        open.endNs = std::min(open.endNs, next->startNs);
        if (next->before)
            open.startNs = open.endNs - std::min(open.durationNs(), next->before->communicationNs);
    }
    if (open.endNs <= open.startNs)
        return;
    if (!times.empty() && times.back().endNs >= open.startNs)
        times.back().endNs = open.endNs;
    else
        times.push_back(open);
}

// On the rank's own clock.
std::optional<model::PipelineLane> pipelineLaneOf(const Cluster& cluster, std::uint32_t index,
                                                  std::uint32_t step) {
    const ClusterRank& rank = cluster.ranks[index];
    const model::DigestStep* own = cluster.stepOf(index, step);
    if (!own)
        return std::nullopt;
    const std::vector<model::DigestExchange>& exchanges = rank.digest->exchanges;
    model::PipelineLane lane{rank.stage, rank.number};
    std::optional<TimeRange> whole = own->time;
    Nanos openUntilNs = std::numeric_limits<Nanos>::min(); // of the sends and receives
    Nanos collectingUntilNs = openUntilNs;
    for (std::size_t i = 0; i < exchanges.size(); ++i) {
        const model::DigestExchange& exchange = exchanges[i];
        if (std::cmp_not_equal(exchange.step, own - rank.digest->steps.data()))
            continue;
        const TimeRange time{exchange.startNs, exchange.startNs + exchange.durationNs};
        whole = time.united(whole.value_or(time));
        if (exchange.kind == model::ExchangeKind::Collective || rank.matchOf[i] >= cluster.matches.size()) {
            collectingUntilNs = std::max(collectingUntilNs, time.endNs);
        } else {
            openUntilNs = std::max(openUntilNs, time.endNs);
            const Nanos transferNs = cluster.matches[rank.matchOf[i]].transferNs;
            lane.transfers.push_back({time.endNs - std::min(transferNs, exchange.durationNs), time.endNs});
        }
        const model::DigestExchange* next = i + 1 < exchanges.size() ? &exchanges[i + 1] : nullptr;
        if (openUntilNs > time.startNs)
            addUncoveredPart(lane.bubbles, {time.startNs, openUntilNs}, next);
        if (collectingUntilNs > time.startNs)
            addUncoveredPart(lane.collectives, {time.startNs, collectingUntilNs}, next);
    }
    for (const TimeRange& bubble : lane.bubbles)
        lane.bubbleNs += bubble.durationNs();
    lane.time = whole.value_or(TimeRange{});
    return whole ? std::optional(std::move(lane)) : std::nullopt;
}

void shiftPipelineLane(model::PipelineLane& lane, Nanos byNs) {
    lane.time = lane.time.shifted(byNs);
    for (std::vector<TimeRange>* times : {&lane.bubbles, &lane.transfers, &lane.collectives}) {
        for (TimeRange& time : *times)
            time = time.shifted(byNs);
    }
}

void addPipelineMessages(const Cluster& cluster, const Match& match,
                         const std::map<std::uint32_t, std::size_t>& laneOf, Nanos originNs,
                         model::Pipeline& pipeline) {
    for (const MatchMember& from : cluster.membersOf(match)) {
        for (const MatchMember& to : cluster.membersOf(match)) {
            const model::DigestExchange& sent = cluster.exchangeOf(from);
            const model::DigestExchange& received = cluster.exchangeOf(to);
            if (from.rank == to.rank || !laneOf.contains(from.rank) || !laneOf.contains(to.rank) ||
                sent.kind == model::ExchangeKind::Receive || received.kind == model::ExchangeKind::Send)
                continue;
            pipeline.messages.push_back(
                {laneOf.at(from.rank),
                 laneOf.at(to.rank),
                 {sent.startNs - cluster.ranks[from.rank].clockNs - originNs,
                  received.startNs + received.durationNs - cluster.ranks[to.rank].clockNs - originNs}});
        }
    }
}

} // namespace

model::Pipeline pipelineThrough(const Cluster& cluster, std::uint32_t rank, std::uint32_t step) {
    if (cluster.stages < 2 || step >= cluster.steps.size())
        return {};
    model::Pipeline pipeline{cluster.steps[step]};
    std::map<std::uint32_t, std::size_t> laneOf;
    Nanos originNs = std::numeric_limits<Nanos>::max();
    for (const auto& [stage, index] : ranksOfPipeline(cluster, rank)) {
        if (std::optional<model::PipelineLane> lane = pipelineLaneOf(cluster, index, step)) {
            originNs = std::min(originNs, lane->time.startNs - cluster.ranks[index].clockNs);
            laneOf[index] = pipeline.lanes.size();
            pipeline.lanes.push_back(std::move(*lane));
        }
    }
    if (std::ranges::all_of(pipeline.lanes, [](const auto& lane) { return lane.transfers.empty(); }))
        return {};
    for (const auto& [index, lane] : laneOf) {
        shiftPipelineLane(pipeline.lanes[lane], -cluster.ranks[index].clockNs - originNs);
        pipeline.durationNs = std::max(pipeline.durationNs, pipeline.lanes[lane].time.endNs);
    }
    for (const Match& match : std::span(std::ranges::lower_bound(cluster.matches, step, {}, &Match::step),
                                        std::ranges::upper_bound(cluster.matches, step, {}, &Match::step))) {
        if (match.pointToPoint && laneOf.contains(cluster.members[match.firstMember].rank))
            addPipelineMessages(cluster, match, laneOf, originNs, pipeline);
    }
    return pipeline;
}

} // namespace analysis
