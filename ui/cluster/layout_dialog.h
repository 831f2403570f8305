// Asks for the sizes and the order of a job's parallel layout.
#pragma once

#include "ui/cluster/cluster_state.h"

class QWidget;

namespace ui {

// The state has an answer.
void showLayoutDialog(QWidget* parent, ClusterState& state);

} // namespace ui
