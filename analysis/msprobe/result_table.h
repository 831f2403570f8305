// A comparison as the table of msprobe's compare_result file.
#pragma once

#include "analysis/accuracy/msprobe_rules.h"
#include "model/table.h"

namespace analysis {

// Every cell is a text and every id is msprobe's column name; Unit::Number marks the columns that msprobe
// keeps as numbers in a workbook. The table owns the pair. `lostRows` is from matchFuzzily().
model::Table msprobeResult(std::shared_ptr<const PairedDumps> pair, const RuleThresholds& thresholds = {},
                           std::size_t lostRows = 0);
// The same, with a copy of the pair.
model::Table msprobeResult(const PairedDumps& pair, const RuleThresholds& thresholds = {},
                           std::size_t lostRows = 0);

} // namespace analysis
