// Compares two configuration packs, with msprobe's verdicts.
#pragma once

#include "model/config_check.h"
#include "model/diagnostic.h"

namespace analysis::config {

model::config::Result comparePacks(const model::config::Pack& bench, const model::config::Pack& cmp,
                                   model::Diagnostics& diagnostics);

// Of a frame of a random call's stack, split at spaces as msprobe does.
struct FrameParts {
    std::string file; // without its folders
    std::string line;
    std::string function;
    std::string code;
};
FrameParts partsOfFrame(const std::string& frame);

} // namespace analysis::config
