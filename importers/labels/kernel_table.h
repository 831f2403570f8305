// A profiler's list of kernels, which says more about each than the timeline does.
#pragma once

#include "importers/trace/key_pool.h"

namespace importers {

struct KernelRow {
    model::Nanos startNs = 0;
    model::Nanos durationNs = 0;
    std::uint32_t label = 0;
};

struct KernelTable {
    trace::KeyPool<2> labels; // name, packed details
    std::vector<KernelRow> rows;
    model::Nanos resolutionNs = 1; // of the starts, which a spreadsheet may have rounded
};

// By row: its kernel or collective, or noSlice. No slice comes twice.
std::vector<model::SliceId> matchKernels(const model::Rank& rank, const KernelTable& table);

// Gives the slices their rows' details. Returns how many rows are on no track. `withoutRow` gets how many
// compute kernels have no row.
std::int64_t describeKernels(model::Rank& rank, const KernelTable& table, std::int64_t* withoutRow = nullptr);

// Adds the counters and the values that only `more` has.
model::HardwareCounters joinCounters(model::HardwareCounters own, const model::HardwareCounters& more);

// From a name such as "aic_mac_time(us)" or "aic_mac_ratio". Times are to be given in nanoseconds.
model::HardwareCounter hardwareCounterNamed(std::string_view name);

} // namespace importers
