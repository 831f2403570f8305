// Where a call is: in the model, and in the user's code.
#pragma once

#include "model/dump.h"

namespace analysis {

// "layer1.0.conv2", for a module or for the one around a call; empty outside all modules.
std::string modulePathOf(const model::Dump& dump, const model::DumpCall& call);
// Whether it is of the backward pass, and its top-level module or numbered layer; without one, its API.
std::pair<bool, std::string_view> layerOf(const model::Dump& dump, const model::DumpCall& call);
// The innermost frame that is not a library's, as "path:line: code".
std::string ownLineOf(const model::Dump& dump, const model::DumpCall& call);

} // namespace analysis
