#include "importers/trace/rank_assembly.h"

#include "importers/trace/flow_binding.h"
#include "importers/trace/launches.h"
#include "importers/trace/slice_kinds.h"

namespace importers::trace {
namespace {

void findSteps(model::Rank& rank) {
    std::map<int, model::Step> byNumber;
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.slices.kind[id] != model::SliceKind::Step)
            continue;
        const model::Step step{stepNumberIn(rank.name(id)).value_or(0), rank.slices.time(id)};
        // Several threads may mark one step. A number that comes again later is a step of its own.
        model::Step& known = byNumber.try_emplace(step.number, step).first->second;
        if (known.time.contains(step.time.startNs) || step.time.contains(known.time.startNs))
            known.time = known.time.united(step.time);
        else
            rank.steps.push_back(step);
    }
    for (const auto& [number, step] : byNumber)
        rank.steps.push_back(step);
    std::ranges::stable_sort(rank.steps, {}, [](const model::Step& step) { return step.time.startNs; });
}

} // namespace

std::shared_ptr<model::Rank> assembleRank(TraceData& data, bool flowIdsSpanFiles,
                                          const LoadContext& context) {
    auto rank = std::make_shared<model::Rank>();
    const BuiltTracks tracks = buildTracks(data, *rank, context.threads, context.stop);
    if (context.stop.stop_requested())
        return nullptr;
    bindFlows(data, tracks, flowIdsSpanFiles, *rank, context.threads);
    tieLaunches(*rank, tracks.links);
    findSteps(*rank);
    rank->recordedCounterSamples = data.counterEvents;
    return rank;
}

} // namespace importers::trace
