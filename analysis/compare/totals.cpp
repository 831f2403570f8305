#include "analysis/compare/totals.h"

#include "analysis/steps/step_breakdown.h"
#include "model/text_tests.h"

namespace analysis::compare {
namespace {

// The profiler's overlap analysis leaves out the copies before the first kernel and after the last.
std::optional<model::TimeRange> spanOfOverlapAnalysis(const model::Rank& rank, std::optional<int> device) {
    std::optional<model::TimeRange> span;
    for (const model::Track& track : rank.tracks) {
        if (track.role != model::TrackRole::Summary || track.derived || rank.deviceOf(track) != device)
            continue;
        for (model::SliceId id = track.all().begin; id < track.all().end; ++id)
            span = span.value_or(rank.slices.time(id)).united(rank.slices.time(id));
    }
    return span;
}

model::TimeRange spanOfCountedWork(const model::Rank& rank, std::optional<int> device,
                                   model::TimeRange whole) {
    std::vector<bool> overlooked(rank.labels.size());
    for (std::size_t label = 0; label < overlooked.size(); ++label)
        overlooked[label] = isOverlooked(rank.strings[rank.labels[label].category]);
    std::optional<model::TimeRange> span;
    for (const model::Track& track : rank.tracks) {
        for (model::SliceId id = track.all().begin;
             model::isStream(track.role) && rank.deviceOf(track) == device && id < track.all().end; ++id) {
            if (model::isDeviceWork(rank.slices.kind[id]) && !overlooked[rank.slices.label[id]])
                span = span.value_or(rank.slices.time(id)).united(rank.slices.time(id));
        }
    }
    return span.value_or(whole).clippedTo(whole);
}

void addToTotals(Totals& totals, const DeviceTime& time) {
    totals.computingNs += time.computingNs;
    totals.exposedCommunicationNs += time.exposedCommunicationNs;
    totals.freeNs += time.freeNs;
    totals.exposedCopyNs += time.exposedCopyNs;
}

} // namespace

bool isOverlooked(std::string_view category) {
    return model::isAnyOf(category, {"gpu_memset", "Memset", "Memcpy"});
}

std::optional<Totals> totalsOf(const model::RankPtr& rank, std::optional<int> step) {
    const Breakdown whole = breakDownRank(rank, step).front();
    std::optional<Totals> totals;
    if (!whole.time) { // the profiler's own table may be all there is
        for (const Breakdown& row : breakDownSteps(rank)) {
            if (row.time && row.recorded && (!step || (row.step && row.step->number == step)))
                addToTotals(totals ? *totals : totals.emplace(), *row.time);
        }
        return totals;
    }
    addToTotals(totals.emplace(), *whole.time);
    const std::optional<model::TimeRange> recorded = spanOfOverlapAnalysis(*rank, whole.device);
    const model::TimeRange span = !recorded ? spanOfCountedWork(*rank, whole.device, whole.time->span)
                                  : step    ? recorded->clippedTo(whole.time->span)
                                            : *recorded;
    totals->freeNs =
        std::max<model::Nanos>(0, span.durationNs() - totals->computingNs - totals->exposedCommunicationNs);
    totals->exposedCopyNs = std::min(totals->exposedCopyNs, totals->freeNs);
    return totals;
}

} // namespace analysis::compare
