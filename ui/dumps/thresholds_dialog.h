// Lets the user adjust what counts as a fault.
#pragma once

#include "analysis/accuracy/comparison.h"

class QWidget;

namespace ui {

// Returns at once. `changed` is called for every change, so that its effect shows behind the dialog.
void showThresholdsDialog(QWidget* parent, const analysis::Thresholds& now,
                          const std::function<void(const analysis::Thresholds&)>& changed);

} // namespace ui
