// Decides in which row each operator's calls count: with their namesakes, or with what stands in for them.
#pragma once

#include "analysis/compare/run_diff.h"

namespace analysis::compare {

// Some or all calls of one of RunCosts::operators. The portions of each add up to it.
struct OperatorPortion {
    Side side = Side::Base;
    std::uint32_t op = 0;
    double from = 0; // shares of its calls
    double to = 1;
    std::uint32_t row = 0;
    bool byHand = false;
    bool standsIn = false; // it is paired with other names, whose modules and shapes say nothing

    Cost of(const Cost& whole) const;
};

struct OperatorRows {
    std::vector<OperatorPortion> portions;
    // By operator: its module and shapes as they pair. They are empty unless both sides have recorded them.
    Sides<std::vector<std::pair<model::StringId, model::StringId>>> places;
    model::StringPool texts;
};

OperatorRows assignOperatorRows(const Sides<std::shared_ptr<const RunCosts>>& runs,
                                const OperatorPairs& byHand, bool onHost);

} // namespace analysis::compare
