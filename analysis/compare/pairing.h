// Which ranks and steps of two profiles stand against each other.
#pragma once

#include "analysis/compare/sides.h"
#include "model/step_walls.h"

namespace analysis::compare {

// Indexes into the two lists of rank numbers. Equal numbers pair; lists that share none pair in order.
std::vector<Sides<std::size_t>> pairRanks(const std::vector<std::optional<int>>& base,
                                          const std::vector<std::optional<int>>& now);

enum class StepUse : std::uint8_t {
    Compared,
    WarmUp,   // an outlier at the start that is longer than the rest
    CutShort, // the capture began or ended inside it
    NotChosen,
};

// For each of the steps. Unless `only` names a step that is not there, at least one is compared.
std::vector<StepUse> useOfSteps(const model::StepWalls& walls, std::optional<int> only = {});
// The index of the typical step, which is never warm-up.
std::size_t typicalStepOf(const model::StepWalls& walls);

// Indexes into the two lists of steps, without warm-up. They pair as ranks do.
std::vector<Sides<std::size_t>> pairSteps(const model::StepWalls& base, const model::StepWalls& now);
// The pair to show: that step of `now`, or else its typical one, and its partner, or else the baseline's
// typical step.
Sides<std::size_t> shownSteps(const model::StepWalls& base, const model::StepWalls& now,
                              std::optional<int> nowStep = {});

} // namespace analysis::compare
