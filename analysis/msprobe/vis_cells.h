// The values of a node as msprobe's graph file has them: JSON in which every cell is a text.
#pragma once

#include "analysis/graph/compared_graph.h"

namespace analysis {

// Its input_data, or its output_data. Side 0 is the target, whose values carry figures and verdicts.
std::string visValuesJson(const ComparedGraph& graph, std::size_t side, std::uint32_t node, bool outputs);

// Appends an item to a list or an object that is still open, with Python's spacing.
inline void appendVisItem(std::string& json, std::string_view item) {
    json.append(json.ends_with('{') || json.ends_with('[') ? "" : ", ").append(item);
}

} // namespace analysis
