// The options of the profiler and of the job, as flat pairs such as "config.common_config.with_stack":
// "true".
#pragma once

#include "model/rank.h"

namespace importers {

// `text` is JSON, or else a plain value. A key that is there already stays as it is.
void addSettings(model::Arguments& settings, const std::string& key, std::string_view text);

// Takes the profiler's level and the size of the job from them.
void applySettings(const model::Arguments& settings, model::Rank& rank);

} // namespace importers
