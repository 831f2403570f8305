// Flame graphs of host or device time.
#pragma once

#include "analysis/compare/sides.h"
#include "analysis/scope.h"
#include "model/flame_tree.h"
#include "model/table.h"

namespace analysis {

enum class FlameStacks {
    OwnCode, // without the Python frames of the framework and the standard library
    AllFrames,
    Modules, // in place of Python frames, with the backward pass under them too
};

struct FlameQuery {
    bool deviceTime = false; // each kernel, under the host code that launched it
    FlameStacks stacks = FlameStacks::OwnCode;
    bool bottomUp = false;

    bool operator==(const FlameQuery&) const = default;
};

model::FlameTree flameTree(const Scope& scope, const FlameQuery& query);

// The mean step of each side, without warm-up; or that step of `now` and its partner. Python frames go by
// file and function, because an edit moves their lines.
model::FlameTree flameDifference(const std::vector<compare::Sides<model::RankPtr>>& pairs,
                                 std::optional<int> step, const FlameQuery& query);

// Of a top-down tree, the frame whose own time changed most in the direction of the whole, and by how much.
// What is new or gone inside an operator counts as the operator's own, as another vendor's kernels are.
std::pair<std::uint32_t, model::Nanos> mostChangedFrame(const model::FlameTree& tree);

// Table "flame": a row for each node, depth first.
model::Table flameTable(const std::shared_ptr<const model::FlameTree>& tree);

} // namespace analysis
