// The views of a configuration check, and the reading of its packs.
#pragma once

#include "ui/stages/stage.h"

namespace ui {

StageParts configParts();

} // namespace ui
