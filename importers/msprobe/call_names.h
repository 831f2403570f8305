// What the name of a call in dump.json says about it.
#pragma once

#include "model/dump.h"

namespace importers::msprobe {

// Whether a key has the form of a call's name, and so cannot stand within a call.
bool isCallName(std::string_view key);
// Appends a call of that name, with its stem, number, pass and kind, and as yet no values.
model::DumpCall& addCall(model::Dump& dump, std::string_view name);
// Once all calls are there: leads each backward call, and each module's gradients, to its forward call.
void linkPasses(model::Dump& dump);

} // namespace importers::msprobe
