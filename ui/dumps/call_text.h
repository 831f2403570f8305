// What the details pane says about a call and one of its values.
#pragma once

#include "analysis/accuracy/comparison.h"

#include <QString>

namespace ui {

QString callHtml(const analysis::Comparison& comparison, std::uint32_t call, std::uint32_t row);

} // namespace ui
