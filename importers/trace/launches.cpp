#include "importers/trace/launches.h"

#include "importers/trace/slice_kinds.h"

#include <numeric>

namespace importers::trace {
namespace {

using model::Launch;
using model::SliceKind;

void tieByFlows(model::Rank& rank) {
    for (const model::FlowSet& set : rank.flows) {
        if (!isProfilerFlow(set.name))
            continue;
        std::size_t at = 0;
        for (const model::Flow flow : set.byTarget) {
            const SliceKind source = rank.slices.kind[flow.from];
            if (!model::isDeviceWork(rank.slices.kind[flow.to]) || model::isDeviceWork(source))
                continue;
            at = model::gallopNear(std::size_t{0}, rank.launches.size(), at,
                                   [&](std::size_t i) { return rank.launches[i].work < flow.to; });
            Launch& launch = rank.launches[at];
            (source == SliceKind::Runtime ? launch.call : launch.op) = flow.from;
        }
    }
}

// For traces without flows. An id may come again in a later profiling cycle, so the nearest call wins.
void tieByLinks(model::Rank& rank, const model::FixedArray<std::uint32_t>& links) {
    const model::Slices& slices = rank.slices;
    std::vector<std::pair<std::uint32_t, Launch*>> waiting;
    for (Launch& launch : rank.launches) {
        if (launch.call == model::noSlice && links[launch.work] != 0)
            waiting.emplace_back(links[launch.work], &launch);
    }
    std::sort(waiting.begin(), waiting.end());
    std::size_t first = 0;
    for (model::SliceId id = 0; !waiting.empty() && id < slices.size(); ++id) {
        if (slices.kind[id] != SliceKind::Runtime)
            continue;
        first = model::gallopNear(std::size_t{0}, waiting.size(), first,
                                  [&](std::size_t i) { return waiting[i].first < links[id]; });
        for (std::size_t at = first; at < waiting.size() && waiting[at].first == links[id]; ++at) {
            Launch& launch = *waiting[at].second;
            const auto distance = [&](model::SliceId call) {
                return std::abs(slices.startNs[call] - slices.startNs[launch.work]);
            };
            if (launch.call == model::noSlice || distance(id) < distance(launch.call))
                launch.call = id;
        }
    }
}

// The innermost operator around a call; failing that, the innermost range that the user named.
model::SliceId operatorAround(const model::Slices& slices, model::SliceId call) {
    model::SliceId annotation = model::noSlice;
    for (model::SliceId id = slices.parent[call]; id != model::noSlice; id = slices.parent[id]) {
        if (slices.kind[id] == SliceKind::Operator)
            return id;
        if (slices.kind[id] == SliceKind::Annotation && annotation == model::noSlice)
            annotation = id;
    }
    return annotation;
}

} // namespace

void tieLaunches(model::Rank& rank, const model::FixedArray<std::uint32_t>& links) {
    const std::span kinds(rank.slices.kind.data(), rank.slices.size());
    rank.launches.reserve(static_cast<std::size_t>(std::ranges::count_if(kinds, model::isDeviceWork)));
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (model::isDeviceWork(rank.slices.kind[id]))
            rank.launches.push_back({id});
    }
    tieByFlows(rank);
    tieByLinks(rank, links);
    for (Launch& launch : rank.launches) {
        if (launch.op == model::noSlice && launch.call != model::noSlice)
            launch.op = operatorAround(rank.slices, launch.call);
    }
    std::erase_if(rank.launches,
                  [](const Launch& l) { return l.call == model::noSlice && l.op == model::noSlice; });

    rank.launchesByCall.resize(rank.launches.size());
    std::iota(rank.launchesByCall.begin(), rank.launchesByCall.end(), 0);
    std::ranges::stable_sort(rank.launchesByCall, {},
                             [&](std::uint32_t index) { return rank.launches[index].call; });
}

} // namespace importers::trace
