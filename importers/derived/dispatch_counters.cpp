#include "importers/derived/dispatch_counters.h"

#include "importers/derived/derived_counters.h"

namespace importers {

void addDispatchCounters(model::Rank& rank, int threads) {
    using model::CounterSample;
    if (rank.launches.empty())
        return;
    std::vector<model::Nanos> launchedNs;
    std::vector<CounterSample> delays;
    launchedNs.reserve(rank.launches.size());
    delays.reserve(rank.launches.size());
    for (const model::Launch& launch : rank.launches) {
        const model::Nanos startNs = rank.slices.startNs[launch.work];
        // The clocks of host and device differ a little, so work can seem to start before its launch.
        launchedNs.push_back(
            std::min(startNs, rank.slices.startNs[launch.call != model::noSlice ? launch.call : launch.op]));
        delays.push_back({startNs, static_cast<double>(startNs - launchedNs.back()) / 1000});
    }
    std::ranges::stable_sort(launchedNs);
    std::ranges::stable_sort(delays, {}, &CounterSample::timeNs);

    std::vector<CounterSample> depths;
    depths.reserve(2 * delays.size() + 1);
    const auto set = [&](model::Nanos timeNs, std::size_t depth) {
        if (!depths.empty() && depths.back().timeNs == timeNs)
            depths.pop_back();
        depths.push_back({timeNs, static_cast<double>(depth)});
    };
    set(std::min(rank.viewTime.startNs, launchedNs.front()), 0);
    std::size_t launched = 0;
    for (std::size_t started = 0; started < delays.size(); ++started) {
        for (; launched < launchedNs.size() && launchedNs[launched] <= delays[started].timeNs; ++launched)
            set(launchedNs[launched], launched + 1 - started);
        set(delays[started].timeNs, launched - started - 1);
    }
    DerivedCounters counters(rank);
    counters.add("Dispatch", "Queue depth", "", std::move(depths));
    counters.add("Dispatch", "Launch delay", "µs", std::move(delays));
    counters.finish(threads);
    rank.queueDepth = rank.counters.size() - 2;
}

} // namespace importers
