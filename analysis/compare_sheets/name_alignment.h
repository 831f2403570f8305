// Aligns two lists of names as msprof-analyze does: the longest common block, the earliest of equal ones, and
// then the same left and right of it.
//
// That takes quadratic time, so it has a budget in proportion to the lists. alignSequences does what is left.
#pragma once

#include "analysis/compare_sheets/workbook.h"

namespace analysis::sheets {

constexpr std::uint32_t noNode = 0xFFFF'FFFF;
using NodePair = Sides<std::uint32_t>;
using NodeLists = Sides<std::span<const std::uint32_t>>;

// Every item is in one pair, in order, perhaps beside noNode. The base's unpaired items come first in a gap.
std::vector<NodePair> alignByName(const NodeLists& items,
                                  const std::function<model::StringId(Side, std::uint32_t)>& nameOf);

} // namespace analysis::sheets
