// What the details pane says about a call and one of its values.
#pragma once

#include "ui/dumps/dump_state.h"

namespace ui {

// Its links are "row:N", a row of the comparison, and "rank:N".
QString callHtml(const DumpState& state);

} // namespace ui
