// The boxes that picture a compared graph.
#pragma once

#include "analysis/graph/compared_graph.h"
#include "model/diagram.h"

namespace analysis {

// No box has more children: more are folded into even parts.
constexpr std::size_t mostBoxesInABox = 100;

model::Diagram diagramOf(const ComparedGraph& graph, std::optional<std::uint32_t> microBatch = {});

} // namespace analysis
