// msprobe's `overflow_check`: the first call of a step that makes NaN or Inf from finite inputs, across
// ranks.
#pragma once

#include "analysis/msprobe/findings.h"
#include "model/dump.h"

namespace analysis {

// importers::msprobe::entryText
using EntryTextOf = std::function<std::string(const model::Dump&, const model::DumpCall&)>;

// For anomaly_analyze_<ns>.json. The dumps are in the order of their ranks.
MsprobeFindings checkOverflow(std::span<const model::DumpPtr> ranks, const EntryTextOf& entryText);

} // namespace analysis
