// The views of migration reports, and their reading.
#pragma once

#include "ui/stages/stage.h"

namespace ui {

StageParts migrationParts();

} // namespace ui
