// What frameworks and vendors mean by their names. Analyses see only the result.
#pragma once

#include "model/label.h"

namespace importers {

// Sets the activity, the compute class and the flags from the label's texts.
void interpretLabel(model::Label& label, model::StringPool& strings);

} // namespace importers
