#include "analysis/slices/slice_table.h"

#include "analysis/words.h"

namespace analysis {

model::Table sliceTable(const std::shared_ptr<const model::SliceList>& list) {
    using model::Unit;
    using Of = const model::Rank&;
    using Id = model::SliceId;
    model::Table table{"slices", list->hits.size()};
    const auto add = [&](std::string id, std::string title, Unit unit, auto get) -> model::Column& {
        const auto value = [list, get](std::size_t row) {
            const model::Hit hit = list->hits[row];
            return model::toCell(get(*list->ranks[hit.rank].rank, hit.id));
        };
        return table.columns.emplace_back(model::Column{std::move(id), std::move(title), unit, value});
    };
    add("name", Words::tr("Name"), Unit::Text, [](Of rank, Id id) { return rank.name(id); });
    add("duration_ns", Words::tr("Duration"), Unit::Duration, [](Of rank, Id id) {
        return rank.slices.durationNs[id];
    }).bar = true;
    add("self_ns", Words::tr("Self"), Unit::Duration, [](Of rank, Id id) { return rank.slices.selfNs[id]; });
    table.columns.push_back({"axis_start_ns", Words::tr("Start"), Unit::AxisTime, [list](std::size_t row) {
                                 return model::Cell{list->axisStartNs(list->hits[row])};
                             }});
    add("start_ns", "", Unit::ClockTime, [](Of rank, Id id) { return rank.slices.startNs[id]; });
    add("rank", Words::tr("Rank"), Unit::Id, [](Of rank, Id) { return rank.number; });
    add("step", Words::tr("Step"), Unit::Id, [](Of rank, Id id) {
        const model::Step* step = rank.stepOf(id);
        return step ? std::optional(step->number) : std::nullopt;
    });
    add("track", Words::tr("Track"), Unit::Text,
        [](Of rank, Id id) { return rank.trackTitle(rank.trackOf(id)); });
    table.evidence = [list](std::size_t row) { return (*list)[row]; };
    return table;
}

model::Table instancesTable(model::SliceList list, std::optional<model::TimeRange> clipTo) {
    const auto shared = std::make_shared<model::SliceList>(std::move(list));
    const auto countedNs = [own = shared.get(), clipTo](model::Hit hit) {
        const model::RankOnAxis& on = own->ranks[hit.rank];
        const model::TimeRange time = on.toAxis(on.rank->slices.time(hit.id));
        return time.overlapNs(clipTo.value_or(time));
    };
    std::ranges::stable_sort(shared->hits, std::greater{}, countedNs);
    model::Table table = sliceTable(shared);
    table.name = "instances";
    table.sortedBy = clipTo ? "inside_ns" : "duration_ns";
    table.columns.front().title.clear(); // the same in every row
    if (clipTo) {
        const auto inside = [shared, countedNs](std::size_t row) {
            return model::Cell{countedNs(shared->hits[row])};
        };
        table.columns[1].bar = false;
        table.columns.insert(table.columns.begin() + 1,
                             {"inside_ns", Words::tr("In the area"), model::Unit::Duration, inside, true});
    }
    return table;
}

} // namespace analysis
