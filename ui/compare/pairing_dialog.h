// Asks which operators of the baseline and of the new run do the same work.
#pragma once

#include "analysis/compare/run_diff.h"
#include "ui/workspace.h"

class QWidget;

namespace ui {

using PairedNames = analysis::compare::Sides<std::vector<std::string>>;
using PairingChosen = std::function<void(const PairedNames& names, bool paired)>;

// Returns at once. It lists single corrections, those of `row` first, and leads on to a dialog for several.
void askForPairing(Workspace& workspace, const analysis::compare::RunDiffPtr& diff, const PairedNames& row,
                   const PairingChosen& chosen, QWidget* parent);

} // namespace ui
