// msprobe's `compare -da`: the first call of a step whose results differ, across ranks.
#pragma once

#include "analysis/accuracy/paired_dumps.h"
#include "analysis/msprobe/findings.h"

#include <QIODevice>

namespace analysis {

// The contents of compare_result_rank<N>_<time>.json. Tensors are judged by their statistics, so the pair
// needs no metrics. msprobe pairs by matchByName() without a mapping here.
void writeCallComparison(QIODevice& out, const PairedDumps& pair);

// For diff_analyze_<ns>.json. The pairs are in the order of their ranks.
MsprobeFindings findFirstDifference(std::span<const PairedDumps> ranks);

} // namespace analysis
