// The columns that only some captures or some kinds of slice have. `order` gives the group of each row.
#pragma once

#include "analysis/operators/grouping.h"

namespace analysis {

using RowGroups = std::vector<std::uint32_t>;

// The core, the use of matrix cores, occupancy, and a collective's bytes and group.
void addKernelColumns(model::Table& table, const Groups& groups, const RowGroups& order);
// The device time that host slices launched, themselves and with those inside them.
void addLaunchedTime(model::Table& table, const Groups& groups, const RowGroups& order);
// The time of collectives in which no kernel runs, and of copies in which no collective does either.
void addExposedTime(model::Table& table, const Groups& groups, const RowGroups& order, bool ofCopies);
void addPhaseColumns(model::Table& table, const Groups& groups, const RowGroups& order);
// A rate is averaged over the kernels' time, and anything else over their calls.
void addHardwareCounters(model::Table& table, const Groups& groups, const RowGroups& order);

} // namespace analysis
