#include "analysis/ranks/rank_facts.h"

#include "analysis/words.h"

namespace analysis {

RankFacts countRank(const model::RankPtr& rank, std::optional<int> step) {
    const Scope scope{{}, step};
    const model::Slices& slices = rank->slices;
    RankFacts facts{.rank = rank};
    for (model::SliceId id = 0, end = rank->recordedSlices().end; id < end; ++id) {
        if (!scope.includes(*rank, id))
            continue;
        if (slices.kind[id] == model::SliceKind::Instant) {
            ++facts.instants;
            continue;
        }
        ++facts.slices;
        facts.kernels += model::isKernelOrCollective(slices.kind[id]) ? 1 : 0;
        facts.time = facts.time.value_or(slices.time(id)).united(slices.time(id));
        model::addDuration(facts.totalDurationNs, slices.durationNs[id]);
    }
    if (!step) {
        facts.counterSamples = rank->recordedCounterSamples;
        facts.flows = rank->recordedFlows;
        return facts;
    }
    for (const model::Counter& counter : rank->counters) {
        if (rank->processes[counter.process].derived)
            continue;
        facts.counterSamples +=
            std::ranges::count_if(counter.samples(), [&](const model::CounterSample& sample) {
                return scope.includesTime(*rank, sample.timeNs);
            });
    }
    for (const model::FlowSet& set : rank->flows)
        facts.flows += std::ranges::count_if(
            set.bySource, [&](model::Flow flow) { return scope.includes(*rank, flow.from); });
    return facts;
}

model::Table ranksTable(std::vector<RankFacts> ranks) {
    using model::Cell;
    using model::Unit;
    using Row = const RankFacts&;
    const bool severalJobs =
        std::ranges::any_of(ranks, [&](Row row) { return row.job != ranks.front().job; });

    model::TableOf<RankFacts> of("ranks", std::move(ranks));
    of.add("job", severalJobs ? Words::tr("Job") : "", Unit::Text, &RankFacts::job);
    of.add("rank", Words::tr("Rank"), Unit::Id, [](Row row) { return row.rank->number; });
    of.add("device", Words::tr("Device"), Unit::Id, [](Row row) { return row.rank->device; });
    of.add("device_name", "", Unit::Text, [](Row row) { return model::knownText(row.rank->deviceName); });
    of.add("host", "", Unit::Text, [](Row row) { return model::knownText(row.rank->host); });
    of.add("format", Words::tr("Format"), Unit::Text, [](Row row) { return row.rank->format; });
    of.add("level", "", Unit::Text, [](Row row) { return model::knownText(row.rank->level); });
    of.add("steps", Words::tr("Steps"), Unit::Count, [](Row row) { return row.rank->steps.size(); });
    of.add("span_ns", Words::tr("Span"), Unit::Duration,
           [](Row row) { return row.time ? Cell{row.time->durationNs()} : Cell{}; });
    of.add("slices", Words::tr("Slices"), Unit::Count, &RankFacts::slices);
    of.add("kernels", Words::tr("Kernels"), Unit::Count, &RankFacts::kernels);
    of.add("flows", Words::tr("Flows"), Unit::Count, &RankFacts::flows);
    of.add("instants", Words::tr("Instants"), Unit::Count, &RankFacts::instants);
    of.add("counter_samples", Words::tr("Samples"), Unit::Count, &RankFacts::counterSamples);
    of.add("start_ns", "", Unit::ClockTime,
           [](Row row) { return row.time ? Cell{row.time->startNs} : Cell{}; });
    of.add("end_ns", "", Unit::ClockTime, [](Row row) { return row.time ? Cell{row.time->endNs} : Cell{}; });
    of.add("total_duration_ns", "", Unit::Duration, &RankFacts::totalDurationNs);
    of.add("path", Words::tr("Path"), Unit::Text, [](Row row) { return row.rank->path; });
    return std::move(of.table);
}

} // namespace analysis
