// memory_usage_N.pb: the memory that MindSpore planned for each compiled graph. It has no times, only the
// places in a graph's order of execution between which a tensor lives.
#pragma once

#include "model/diagnostic.h"

#include <QString>

namespace importers::mindspore {

struct PlannedTensor {
    std::int64_t id = 0;
    std::int64_t bytes = 0;
    std::string type;
    std::size_t first = 0; // indexes into PlannedGraph::operators
    std::size_t last = 0;
    std::size_t producer = 0;
};

struct PlannedGraph {
    std::int64_t id = 0;
    std::int64_t staticBytes = 0;       // held for as long as the graph is
    std::vector<std::string> operators; // in order of execution
    std::vector<PlannedTensor> tensors;

    // With the static memory.
    std::int64_t peakBytes() const;
};

// The graphs before any damage.
std::vector<PlannedGraph> readMemoryPlan(const QString& path, model::Diagnostics& diagnostics);

} // namespace importers::mindspore
