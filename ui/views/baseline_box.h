// The choice of the open job that the current one is compared with. All views follow that one choice.
#pragma once

#include "ui/workspace.h"

class QComboBox;

namespace ui {

// With null, the job has no baseline.
void setBaseline(Workspace& workspace, const JobPtr& baseline);

// `against` has %1 for a job's name. The box is disabled while there is nothing to choose.
QComboBox* baselineBox(Workspace& workspace, int letters, const QString& none, const QString& against);
// The box, and a button that swaps the sides.
QWidget* withSwapButton(Workspace& workspace, QComboBox* box, const QString& swapId);

} // namespace ui
