#include "analysis/operators/group_columns.h"

#include "analysis/steps/device_work.h"
#include "analysis/words.h"
#include "model/intervals.h"

#include <cmath>

namespace analysis {
namespace {

using model::Cell;
using model::Unit;

// A column that says nothing in any row is for scripts only.
template <typename Get>
void addByGroup(model::Table& table, const RowGroups& order, std::string id, std::string title, Unit unit,
                const Get& get) {
    auto cells = std::make_shared<std::vector<Cell>>();
    for (const std::uint32_t group : order)
        cells->push_back(model::toCell(get(group)));
    if (std::ranges::all_of(*cells, [](const Cell& cell) { return cell.index() == 0; }))
        title.clear();
    table.columns.push_back(
        {std::move(id), std::move(title), unit, [cells](std::size_t row) { return (*cells)[row]; }});
}

struct WeightedMean {
    double sum = 0;
    double weight = 0;

    void add(double value, double by) {
        sum += value * by;
        weight += by;
    }
    Cell cell() const { return model::shareOf(sum, weight); }
};

// One text, as long as all agree on it.
struct CommonText {
    std::string_view text;
    bool mixed = false;

    void add(std::string_view other) {
        mixed = mixed || (!text.empty() && !other.empty() && text.data() != other.data() && text != other);
        text = other.empty() ? text : other;
    }
    Cell cell() const { return mixed ? Cell{Words::tr("mixed")} : model::knownText(text); }
};

} // namespace

void addKernelColumns(model::Table& table, const Groups& groups, const RowGroups& order) {
    struct Facts {
        CommonText core, group;
        WeightedMean matrix, occupancy;
        std::optional<double> bytes;
    };
    std::vector<Facts> facts(groups.keys.size());
    for (std::size_t group = 0; group < facts.size(); ++group) {
        for (const model::Hit hit : groups.of(group)) {
            const model::Rank& rank = *groups.ranks[hit.rank].rank;
            const model::Label& label = rank.labelOf(hit.id);
            const auto durationNs = static_cast<double>(rank.slices.durationNs[hit.id]);
            const bool computes = rank.slices.kind[hit.id] == model::SliceKind::Kernel;
            Facts& own = facts[group];
            own.core.add(rank.strings[label.core]);
            own.group.add(rank.strings[label.group]);
            if (computes && label.core != 0)
                own.matrix.add(label.matrixCore ? 1 : 0, durationNs);
            if (computes && label.occupancy)
                own.occupancy.add(*label.occupancy, durationNs);
            if (label.bytes)
                own.bytes = own.bytes.value_or(0) + static_cast<double>(*label.bytes);
        }
    }
    addByGroup(table, order, "core", Words::tr("Core"), Unit::Text,
               [&](auto group) { return facts[group].core.cell(); });
    addByGroup(table, order, "matrix_core_share", Words::tr("Tensor/cube"), Unit::Share,
               [&](auto group) { return facts[group].matrix.cell(); });
    addByGroup(table, order, "occupancy", Words::tr("Occupancy"), Unit::Share,
               [&](auto group) { return facts[group].occupancy.cell(); });
    addByGroup(table, order, "size_bytes", Words::tr("Size"), Unit::Bytes, [&](auto group) {
        return facts[group].bytes ? model::toCell(std::llround(std::min(*facts[group].bytes, 9e18))) : Cell{};
    });
    addByGroup(table, order, "group", Words::tr("Group"), Unit::Text,
               [&](auto group) { return facts[group].group.cell(); });
}

void addLaunchedTime(model::Table& table, const Groups& groups, const RowGroups& order) {
    const std::size_t none = groups.keys.size();
    std::vector<model::Nanos> selfNs(none + 1);
    std::vector<model::Nanos> totalNs(none + 1);
    std::vector<const model::Launch*> creditedFor(none + 1); // an operator inside one of its name counts once
    bool any = false;
    for (std::uint32_t index = 0; index < groups.ranks.size(); ++index) {
        const model::Rank& rank = *groups.ranks[index].rank;
        const std::vector<std::uint32_t> groupOf =
            rank.launches.empty() ? std::vector<std::uint32_t>() : groups.bySlice(index);
        for (const model::Launch& launch : rank.launches) {
            any = true;
            bool innermost = true;
            const bool callCounts = launch.call != model::noSlice && groupOf[launch.call] != none;
            for (model::SliceId id = callCounts ? launch.call : launch.op; id != model::noSlice;
                 id = rank.slices.parent[id]) {
                const std::uint32_t group = groupOf[id];
                if (group == none || std::exchange(creditedFor[group], &launch) == &launch)
                    continue;
                model::addDuration(totalNs[group], rank.slices.durationNs[launch.work]);
                if (std::exchange(innermost, false))
                    model::addDuration(selfNs[group], rank.slices.durationNs[launch.work]);
            }
        }
    }
    addByGroup(table, order, "device_ns", Words::tr("Device"), Unit::Duration,
               [&](auto group) { return any ? Cell{totalNs[group]} : Cell{}; });
    addByGroup(table, order, "device_self_ns", Words::tr("Device self"), Unit::Duration,
               [&](auto group) { return any ? Cell{selfNs[group]} : Cell{}; });
}

void addExposedTime(model::Table& table, const Groups& groups, const RowGroups& order, bool ofCopies) {
    std::vector<std::map<std::optional<int>, model::Intervals>> hiding(
        groups.ranks.size()); // by rank and device
    for (std::size_t index = 0; index < hiding.size(); ++index) {
        const model::Slices& slices = groups.ranks[index].rank->slices;
        for (const auto& [device, work] : deviceWorkOf(*groups.ranks[index].rank)) {
            model::Intervals busy;
            for (const model::SliceId id : work) {
                if (slices.kind[id] == model::SliceKind::Kernel ||
                    (ofCopies && slices.kind[id] == model::SliceKind::Collective))
                    busy.push_back(slices.time(id));
            }
            hiding[index][device] = model::merged(std::move(busy));
        }
    }
    addByGroup(table, order, "exposed_ns", Words::tr("Exposed"), Unit::Duration, [&](auto group) {
        model::Nanos exposedNs = 0;
        for (const model::Hit hit : groups.of(group)) {
            const model::Rank& rank = *groups.ranks[hit.rank].rank;
            const model::TimeRange time = rank.slices.time(hit.id);
            model::addDuration(
                exposedNs,
                time.durationNs() -
                    model::lengthWithin(hiding[hit.rank][rank.deviceOf(rank.trackOf(hit.id))], time));
        }
        return exposedNs;
    });
}

void addPhaseColumns(model::Table& table, const Groups& groups, const RowGroups& order) {
    std::vector<std::array<model::Nanos, phaseCount>> totalsNs(groups.keys.size());
    for (std::size_t group = 0; group < totalsNs.size(); ++group) {
        for (const model::Hit hit : groups.of(group)) {
            const model::Rank& rank = *groups.ranks[hit.rank].rank;
            model::addDuration(totalsNs[group][static_cast<std::size_t>(phaseOf(rank, hit.id))],
                               rank.slices.durationNs[hit.id]);
        }
    }
    constexpr const char* ids[] = {"forward_ns", "backward_ns", "optimiser_ns"};
    for (std::size_t phase = 0; phase < phaseCount; ++phase)
        addByGroup(table, order, ids[phase], phaseName(static_cast<Phase>(phase)), Unit::Duration,
                   [&](auto group) { return totalsNs[group][phase]; });
}

void addHardwareCounters(model::Table& table, const Groups& groups, const RowGroups& order) {
    std::vector<std::pair<std::string, std::vector<WeightedMean>>>
        means; // by counter, in the files' order, and group
    for (std::uint32_t index = 0; index < groups.ranks.size(); ++index) {
        const model::Rank& rank = *groups.ranks[index].rank;
        if (!rank.hardwareCounters)
            continue;
        const model::HardwareCounters& all = rank.hardwareCounters->of(rank);
        const std::vector<std::uint32_t> groupOf = groups.bySlice(index);
        for (const model::HardwareCounter& counter : all.counters) {
            auto entry = std::ranges::find(means, counter.name, &decltype(means)::value_type::first);
            if (entry == means.end())
                entry = means.emplace(entry, counter.name, groups.keys.size() + 1);
            for (std::size_t row = 0; row < all.kernels.size(); ++row) {
                if (const model::SliceId id = all.kernels[row];
                    id != model::noSlice && !std::isnan(counter.value[row]))
                    entry->second[groupOf[id]].add(
                        counter.value[row],
                        counter.isRate ? static_cast<double>(rank.slices.durationNs[id]) : 1);
            }
        }
    }
    for (const auto& entry : means) {
        const bool isTime = entry.first.ends_with("_ns");
        addByGroup(table, order, entry.first, entry.first.substr(0, entry.first.size() - (isTime ? 3 : 0)),
                   isTime ? Unit::Duration : Unit::Number, [&](auto group) {
                       const WeightedMean mean = entry.second[group];
                       return isTime && mean.weight > 0
                                  ? model::toCell(
                                        std::llround(std::clamp(mean.sum / mean.weight, -9e18, 9e18)))
                                  : mean.cell();
                   });
    }
}

} // namespace analysis
