// What the details pane says about a call and one of its values.
#pragma once

#include "analysis/accuracy/comparison.h"

#include <QString>

namespace ui {

// Its links are "row:N", a row of the comparison, and "rank:N".
QString callHtml(const analysis::Comparison& comparison, std::uint32_t call, std::uint32_t row,
                 const std::vector<int>& peerRanks);

} // namespace ui
