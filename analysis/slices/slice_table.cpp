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

model::Table instancesTable(model::SliceList list) {
    std::ranges::stable_sort(list.hits, std::greater{}, [&](model::Hit hit) {
        return list.ranks[hit.rank].rank->slices.durationNs[hit.id];
    });
    model::Table table = sliceTable(std::make_shared<const model::SliceList>(std::move(list)));
    table.name = "instances";
    table.columns.front().title.clear(); // the same in every row
    return table;
}

} // namespace analysis
