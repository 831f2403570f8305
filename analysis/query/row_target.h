// Where on the timeline a row of a query's result lies.
#pragma once

#include "analysis/query/slice_ids.h"
#include "model/table.h"

namespace analysis::query {

struct RowTarget {
    model::SliceRef slice;
    std::optional<model::TimeRange> time; // on the axis, if there is no slice
};

// Whether it has a slice's id or a time.
bool leadsToTimeline(const model::Table& result);

RowTarget targetOf(const model::Table& result, std::size_t row, const SliceIds& ids,
                   const std::vector<model::RankOnAxis>& ranks);

} // namespace analysis::query
