// An Ascend rank's collectives by group, with the tasks on each group's planes.
#pragma once

#include "analysis/compare_sheets/host_tree.h"

namespace analysis::sheets {

struct CollectiveGroup {
    std::string name;
    std::string role;                        // where the job declared one
    std::vector<model::SliceId> collectives; // in order of start
    // Those that start within one of the collectives, in order of start, and that collective.
    std::vector<std::pair<model::SliceId, model::SliceId>> tasks;
    // The tasks in which the rank waits for a peer, as against for its own transfer.
    std::vector<model::SliceId> waits;
};

// None on a GPU.
std::vector<CollectiveGroup> collectiveGroupsOf(const HostTree& tree);

} // namespace analysis::sheets
