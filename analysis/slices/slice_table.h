// Lists of single slices as tables. These are views: a row costs eight bytes.
#pragma once

#include "model/table.h"

namespace analysis {

// In the list's order.
model::Table sliceTable(const std::shared_ptr<const model::SliceList>& list);

// For slices of one name, longest first. With `clipTo`, by their time inside it, which is a further column.
model::Table instancesTable(model::SliceList list, std::optional<model::TimeRange> clipTo = {});

} // namespace analysis
