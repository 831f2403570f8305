// The comparison of the current job with its baseline, which the views of run against run share.
#pragma once

#include "analysis/compare/run_diff.h"
#include "ui/workspace.h"

namespace ui {

// The rank of the baseline that stands against this one of the current job, if its timeline is open. Null
// stands for the first rank that has a partner. Both are null while there is no baseline or it is loading.
analysis::compare::Sides<model::RankPtr> pairedRanks(const Workspace& workspace, const model::RankPtr& rank);

// Marks an open job as the current one's baseline, or with null none, and has it load. The cluster's views
// follow it too.
void setBaseline(Workspace& workspace, const JobPtr& baseline);

} // namespace ui
