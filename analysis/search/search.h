// Finds slices by name, duration and arguments, in all ranks at once.
#pragma once

#include "model/selection.h"

#include <stop_token>

namespace analysis {

// `text` is a name, and any of these filters:
//   dur>1ms  dur<=20us     by duration
//   arg:float16            some argument's key or value contains this
//   arg:"Task Id=12"       an argument of this key has a value that contains this
// `within` narrows the search to an area.
model::SearchResult search(const std::vector<model::RankOnAxis>& ranks, const model::SearchQuery& query,
                           const std::optional<model::Area>& within, int threads,
                           const std::stop_token& stop = {});

} // namespace analysis
