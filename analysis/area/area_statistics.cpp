#include "analysis/area/area_statistics.h"

#include "analysis/coverage.h"
#include "analysis/operators/name_totals.h"
#include "analysis/slices/slice_table.h"
#include "analysis/time_order.h"
#include "analysis/words.h"
#include "model/parallel.h"
#include "model/relations.h"

#include <mutex>

namespace analysis {
namespace {

using model::Nanos;
using model::SliceId;
using model::TimeRange;

Nanos selfWithin(const model::Rank& rank, SliceId id, TimeRange raw) {
    const TimeRange inside = rank.slices.time(id).clippedTo(raw);
    std::vector<TimeRange> children;
    for (const SliceId child : model::childrenOf(rank, id))
        children.push_back(rank.slices.time(child).clippedTo(inside));
    if (rank.trackOf(id).irregular)
        std::ranges::sort(children, {}, &TimeRange::startNs);
    Coverage covered;
    for (const TimeRange child : children)
        covered.add(child);
    return inside.durationNs() - covered.lengthNs;
}

std::vector<RowCursor> rowsWithin(const model::Area& area, TimeRange time) {
    std::vector<RowCursor> cursors;
    for (std::uint32_t part = 0; part < area.parts.size(); ++part) {
        const model::RankOnAxis& on = area.parts[part].on;
        for (const model::SliceRange row : area.parts[part].rows)
            cursors.push_back(
                {&on.rank->slices, on.shiftNs, part, on.rank->slices.within(row, on.toRaw(time))});
    }
    return cursors;
}

std::vector<NameTotals> addUp(const model::Area& area, Edges edges, const SharedNames& names) {
    std::vector<NameTotals> totals(names.size());
    for (const RowCursor& row : rowsWithin(area, area.time)) {
        const model::Slices& slices = *row.slices;
        const TimeRange raw = area.time.shifted(row.shiftNs);
        for (SliceId id = row.rest.begin; id < row.rest.end; ++id) {
            NameTotals& total = totals[names.of(row.rank, slices.label[id])];
            const bool atEdge = edges == Edges::Clip && (id == row.rest.begin || id + 1 == row.rest.end);
            if (atEdge && slices.time(id).overlapNs(raw) < slices.durationNs[id])
                total.add({row.rank, id}, slices.time(id).overlapNs(raw),
                          selfWithin(*area.parts[row.rank].on.rank, id, raw));
            else
                total.add({row.rank, id}, slices.durationNs[id], slices.selfNs[id]);
        }
    }
    return totals;
}

// The union of each name's slices within the window, and last that of all.
std::vector<Coverage> cover(const model::Area& area, TimeRange window, const SharedNames& names) {
    std::vector<Coverage> coverage(names.size());
    Coverage all;
    mergeByStart(
        rowsWithin(area, window), [](const RowCursor& cursor) { return cursor.rest.begin; },
        [&](const RowCursor& cursor, SliceId id, Nanos startNs) {
            const TimeRange time =
                TimeRange{startNs, startNs + cursor.slices->durationNs[id]}.clippedTo(window);
            coverage[names.of(cursor.rank, cursor.slices->label[id])].add(time);
            all.add(time);
        });
    coverage.push_back(all);
    return coverage;
}

model::Table areaInstances(const model::Area& area, Edges edges, model::SliceList list,
                           std::string_view name) {
    std::vector<std::vector<bool>> named;
    for (const model::AreaPart& part : area.parts)
        named.push_back(labelsNamed(*part.on.rank, name));
    for (const RowCursor& row : rowsWithin(area, area.time)) {
        for (SliceId id = row.rest.begin; id < row.rest.end; ++id) {
            if (named[row.rank][row.slices->label[id]])
                list.hits.push_back({row.rank, id});
        }
    }
    return instancesTable(std::move(list), edges == Edges::Clip ? std::optional(area.time) : std::nullopt);
}

struct CounterRow {
    std::string name;
    std::optional<int> rank;
    std::string unit;
    std::int64_t samples = 0;
    model::ValueRange range;
    double mean = 0;
};

std::optional<CounterRow> summarise(const model::Rank& rank, const model::Counter& counter, TimeRange raw) {
    const std::vector<model::CounterSample>& samples = counter.samples();
    const std::size_t end = counter.countUpTo(raw.endNs);
    if (end == 0)
        return std::nullopt;
    const std::size_t begin =
        std::max<std::size_t>(counter.countUpTo(raw.startNs), 1) - 1; // still holds at the start
    double weighted = 0;
    Nanos heldNs = 0;
    for (std::size_t i = begin; i < end; ++i) {
        const Nanos holdsNs =
            raw.overlapNs({samples[i].timeNs, i + 1 < end ? samples[i + 1].timeNs : raw.endNs});
        weighted += samples[i].value * static_cast<double>(holdsNs);
        heldNs += holdsNs;
    }
    return CounterRow{rank.processes[counter.process].name + " / " + counter.name,
                      rank.number,
                      counter.unit,
                      static_cast<std::int64_t>(end - counter.countUpTo(raw.startNs - 1)),
                      counter.extremes(begin, end, model::CounterMode::Value),
                      heldNs > 0 ? weighted / static_cast<double>(heldNs) : samples[end - 1].value};
}

model::Table countersTable(const model::Area& area) {
    using model::Unit;
    std::vector<CounterRow> rows;
    for (const model::AreaPart& part : area.parts) {
        for (const std::uint32_t index : part.counters) {
            if (auto row = summarise(*part.on.rank, part.on.rank->counters[index], part.on.toRaw(area.time)))
                rows.push_back(std::move(*row));
        }
    }
    model::TableOf<CounterRow> of("counters", std::move(rows));
    of.add("name", Words::tr("Name"), Unit::Text, &CounterRow::name);
    of.add("rank", Words::tr("Rank"), Unit::Id, &CounterRow::rank);
    of.add("samples", Words::tr("Samples"), Unit::Count, &CounterRow::samples);
    of.add("min", Words::tr("Min"), Unit::Number, [](const CounterRow& row) { return row.range.low; });
    of.add("mean", Words::tr("Mean"), Unit::Number, &CounterRow::mean);
    of.add("max", Words::tr("Max"), Unit::Number, [](const CounterRow& row) { return row.range.high; });
    of.add("unit", Words::tr("Unit"), Unit::Text, &CounterRow::unit);
    return std::move(of.table);
}

} // namespace

AreaStatistics areaStatistics(const model::Area& area, Edges edges, int threads) {
    std::vector<model::RankOnAxis> ranks;
    for (const model::AreaPart& part : area.parts)
        ranks.push_back(part.on);
    const SharedNames names(ranks);
    const std::vector<TimeRange> windows = cutIntoWindows(area.time, threads);

    AreaStatistics result;
    std::vector<NameTotals> totals;
    std::vector<Nanos> busyNs(names.size() + 1);
    std::mutex busyMutex;
    model::parallelFor(windows.size() + 1, threads, [&](std::size_t piece) {
        if (piece == 0) {
            totals = addUp(area, edges, names);
            result.counters = countersTable(area);
            return;
        }
        const std::vector<Coverage> coverage = cover(area, windows[piece - 1], names);
        const std::lock_guard lock(busyMutex);
        for (std::size_t name = 0; name < coverage.size(); ++name)
            busyNs[name] += coverage[name].lengthNs;
    });
    for (std::size_t name = 0; name < totals.size(); ++name) {
        totals[name].busyNs = busyNs[name];
        result.count += totals[name].count;
        model::addDuration(result.sumNs, totals[name].totalNs);
    }
    result.busyNs = busyNs.back();

    model::TableOf<NameTotals> of = totalsTable("area", names.finish(std::move(totals)), ranks);
    of.add("busy_ns", Words::tr("Busy"), model::Unit::Duration, &NameTotals::busyNs);
    std::vector<model::Column>& columns = of.table.columns;
    std::rotate(std::ranges::find(columns, "self_ns", &model::Column::id), columns.end() - 1, columns.end());
    of.table.children = of.byRow([area, edges, ranks](const NameTotals& row) {
        return areaInstances(area, edges, {ranks}, row.name);
    });
    result.slices = std::move(of.table);
    return result;
}

} // namespace analysis
