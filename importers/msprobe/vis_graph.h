// One step and rank of a graph file, whichever its format: both sides, and what pairs them.
#pragma once

#include "importers/msprobe/vis_side.h"

namespace importers::msprobe {

struct VisSettings {
    std::string task;
    std::string colors; // JSON
    bool overflowChecked = false;
};

struct VisGraph {
    QString path;
    std::optional<int> step;
    int rank = 0;
    VisSettings settings;
    VisSide target, golden;

    // The target, with the golden in `recorded` if there is one. Null if it has no node but its root.
    std::shared_ptr<model::Dump> finish(model::Diagnostics& diagnostics);
};

} // namespace importers::msprobe
