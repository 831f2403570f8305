#include "importers/labels/kernel_table.h"

#include "importers/labels/label_details.h"
#include "importers/tables/column_names.h"
#include "importers/text_tests.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace importers {
namespace {

using model::Nanos;
using model::SliceId;

// A slice or a row, by name and then by what else the two can be compared on.
struct KernelKey {
    model::StringId name;
    Nanos valueNs;
    Nanos startNs;
    std::uint32_t index;

    auto operator<=>(const KernelKey&) const = default; // NOLINT(modernize-use-nullptr)
};

// By label of the table: the rank's id of its name.
std::vector<std::optional<model::StringId>> namesInRank(const model::Rank& rank, const KernelTable& table) {
    std::unordered_map<std::string_view, model::StringId> ids;
    for (const model::Label& label : rank.labels)
        ids.emplace(rank.strings[label.name], label.name);
    std::vector<std::optional<model::StringId>> names(table.labels.size());
    for (std::uint32_t label = 0; label < names.size(); ++label) {
        // MindSpore puts the launching operator and a slash before the kernel's name.
        for (std::string_view name = table.labels[label][0]; !names[label] && !name.empty();) {
            if (const auto found = ids.find(name); found != ids.end())
                names[label] = found->second;
            name.remove_prefix(std::min(name.find('/'), name.size() - 1) + 1);
        }
    }
    return names;
}

// Puts the keys of each name together. They mostly come in order of time already.
void sortKernelKeys(std::vector<KernelKey>& keys, std::size_t nameCount) {
    std::vector<std::size_t> ends(nameCount + 1);
    for (const KernelKey& key : keys)
        ++ends[key.name + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<KernelKey> sorted(keys.size());
    for (const KernelKey& key : keys)
        sorted[ends[key.name]++] = key;
    for (std::size_t name = 0; name < nameCount; ++name) {
        const std::span own(sorted.data() + (name > 0 ? ends[name - 1] : 0), sorted.data() + ends[name]);
        if (!std::ranges::is_sorted(own))
            std::ranges::sort(own);
    }
    keys = std::move(sorted);
}

} // namespace

std::vector<SliceId> matchKernels(const model::Rank& rank, const KernelTable& table) {
    // Once starts are rounded to more than a kernel lasts, its duration tells it apart better.
    const bool byDuration = table.resolutionNs > 1000;
    std::vector<KernelKey> slices;
    for (SliceId id = 0; id < rank.slices.size(); ++id) {
        if (model::isKernelOrCollective(rank.slices.kind[id]) ||
            rank.slices.kind[id] == model::SliceKind::DeviceTask)
            slices.push_back({rank.nameId(id),
                              byDuration ? rank.slices.durationNs[id] : rank.slices.startNs[id],
                              rank.slices.startNs[id], id});
    }
    const std::vector<std::optional<model::StringId>> names = namesInRank(rank, table);
    std::vector<KernelKey> rows;
    for (std::uint32_t index = 0; index < table.rows.size(); ++index) {
        const KernelRow& row = table.rows[index];
        if (names[row.label])
            rows.push_back(
                {*names[row.label], byDuration ? row.durationNs : row.startNs, row.startNs, index});
    }
    sortKernelKeys(slices, rank.strings.size());
    sortKernelKeys(rows, rank.strings.size());

    std::vector<std::int64_t> surplus(rank.strings.size()); // of kernels over rows, by name
    for (const KernelKey& key : slices)
        surplus[key.name] += model::isKernelOrCollective(rank.slices.kind[key.index]) ? 1 : 0;
    for (const KernelKey& key : rows)
        --surplus[key.name];

    std::vector<SliceId> matches(table.rows.size(), model::noSlice);
    auto slice = slices.begin();
    for (const KernelKey& row : rows) {
        // Where each kernel of a name has a row, their order pairs them even if durations are rounded too.
        const Nanos toleranceNs = !byDuration              ? std::max<Nanos>(table.resolutionNs, 250)
                                  : surplus[row.name] == 0 ? 1000
                                                           : 1;
        // A collective's own task may have its name and its start, and must not take its row.
        const auto isTask = [&](auto at) {
            return rank.slices.kind[at->index] == model::SliceKind::DeviceTask;
        };
        const auto fits = [&](auto at) {
            return at != slices.end() && at->name == row.name && at->valueNs <= row.valueNs + toleranceNs;
        };
        while (slice != slices.end() &&
               std::pair(slice->name, slice->valueNs) < std::pair(row.name, row.valueNs - toleranceNs))
            ++slice;
        while (fits(slice) && isTask(slice) && fits(slice + 1))
            ++slice;
        if (fits(slice))
            matches[row.index] = (slice++)->index;
    }
    return matches;
}

std::int64_t describeKernels(model::Rank& rank, const KernelTable& table, std::int64_t* withoutRow) {
    const std::vector<SliceId> matches = matchKernels(rank, table);
    std::unordered_map<std::uint64_t, model::LabelId> joined; // by the slice's label and the row's
    for (std::size_t row = 0; row < matches.size(); ++row) {
        if (matches[row] == model::noSlice)
            continue;
        const model::LabelId label = rank.slices.label[matches[row]];
        const auto [entry, isNew] =
            joined.try_emplace(std::uint64_t{label} << 32 | table.rows[row].label, rank.labels.size());
        if (isNew)
            rank.labels.push_back(
                describeLabel(rank.labels[label], table.labels[table.rows[row].label][1], rank.strings));
        rank.slices.label.replace(matches[row], entry->second);
    }
    if (withoutRow) {
        const auto isKernel = [&](SliceId id) {
            return id != model::noSlice && rank.slices.kind[id] == model::SliceKind::Kernel;
        };
        *withoutRow = -std::ranges::count_if(matches, isKernel);
        for (SliceId id = 0; id < rank.slices.size(); ++id)
            *withoutRow += isKernel(id) ? 1 : 0;
    }
    return std::ranges::count(matches, model::noSlice);
}

model::HardwareCounters joinCounters(model::HardwareCounters own, const model::HardwareCounters& more) {
    constexpr std::size_t noRow = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> rowOfSlice;
    const auto rowOf = [&](SliceId id) -> std::size_t& {
        rowOfSlice.resize(std::max<std::size_t>(rowOfSlice.size(), id + 1), noRow);
        return rowOfSlice[id];
    };
    for (std::size_t row = 0; row < own.kernels.size(); ++row) {
        if (own.kernels[row] != model::noSlice)
            rowOf(own.kernels[row]) = row;
    }
    for (const SliceId id : more.kernels) {
        if (id != model::noSlice && rowOf(id) == noRow) {
            rowOf(id) = own.kernels.size();
            own.kernels.push_back(id);
        }
    }
    for (model::HardwareCounter& counter : own.counters)
        counter.value.resize(own.kernels.size(), NAN);
    for (const model::HardwareCounter& counter : more.counters) {
        auto found = std::ranges::find(own.counters, counter.name, &model::HardwareCounter::name);
        if (found == own.counters.end())
            found = own.counters.insert(
                found, {counter.name, counter.isRate, std::vector<float>(own.kernels.size(), NAN)});
        for (std::size_t row = 0; row < more.kernels.size(); ++row) {
            if (const SliceId id = more.kernels[row];
                id != model::noSlice && std::isnan(found->value[rowOfSlice[id]]))
                found->value[rowOfSlice[id]] = counter.value[row];
        }
    }
    std::ranges::copy(more.diagnostics, std::back_inserter(own.diagnostics));
    return own;
}

model::HardwareCounter hardwareCounterNamed(std::string_view name) {
    std::string id = snakeCase(name);
    if (id.ends_with("_us"))
        id.resize(id.size() - 3);
    id = id == "aic_total_time"   ? "aicore_time"
         : id == "aiv_total_time" ? "aiv_time"
                                  : id; // the database's names
    const bool isRate = containsAnyOf(id, {"ratio", "rate", "utilization", "_bw", "bound"});
    return {id.ends_with("_time") ? id + "_ns" : id, isRate};
}

} // namespace importers
