// Asks which operators of the baseline and of the new run do the same work, and stores that with the job.
#pragma once

#include "analysis/compare/run_diff.h"
#include "ui/workspace.h"

class QWidget;

namespace ui {

// Returns at once. `ticked` are the names to begin with.
void editOperatorPairs(Workspace& workspace, const analysis::compare::RunDiff& diff,
                       const analysis::compare::Sides<std::vector<std::string>>& ticked, QWidget* parent);

} // namespace ui
