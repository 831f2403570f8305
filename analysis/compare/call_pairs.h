// Pairs the operator calls of one step of each profile, in order.
#pragma once

#include "analysis/compare/sides.h"
#include "model/rank.h"

namespace analysis::compare {

// The name under which an operator pairs: the same for all vendors and versions of the framework.
std::string_view pairingName(std::string_view name);

// Pairs these operators with each other, or else each with nothing, in place of what was said of them before.
void setByHand(OperatorPairs& pairs, const Sides<std::vector<std::string>>& names, bool paired);

// The operators that the program called on the host in that step, or without one in the whole capture, in
// order of start. Ranges that someone named around them do not count.
std::vector<model::SliceId> calledOperatorsOf(const model::Rank& rank, std::optional<int> step);

// In order on both sides. A fused operator is in one pair for each call that it replaces; a call without a
// partner is in none.
std::vector<Sides<model::SliceId>> pairCalls(const Sides<model::RankPtr>& ranks,
                                             const Sides<std::optional<int>>& steps,
                                             const OperatorPairs& byHand = {});

} // namespace analysis::compare
