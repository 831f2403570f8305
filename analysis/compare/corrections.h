// The single changes by which a pairing of operators can be put right.
#pragma once

#include "analysis/compare/run_diff.h"

namespace analysis::compare {

struct Correction {
    std::string text;
    std::optional<Side> side; // of the operator that it adds or takes out
    // For setByHand().
    Sides<std::vector<std::string>> names;
    bool paired = true;
};

// Those without a partner come first, and within each the largest change.
std::vector<std::string> operatorNamesOf(const RunDiff& diff, Side side);

// First all for the row that has these names, if any. Then, for each other row that is more than an operator
// and its namesake, those with operators that lack a namesake; up to a few thousand.
std::vector<Correction> correctionsOf(const RunDiff& diff, const Sides<std::vector<std::string>>& chosen);

} // namespace analysis::compare
