// Reads the files of acc_check and of api_precision_compare.
#pragma once

#include "importers/stage_sources.h"
#include "model/precheck.h"

namespace importers::precheck {

struct Sides {
    model::precheck::ResultsPtr npu; // or what is read alone; null if nothing could be read
    model::precheck::ResultsPtr gpu; // null unless both sides have details to compare
    model::Diagnostics diagnostics;
};

Sides readSides(const StageSource& npu, const std::optional<StageSource>& gpu, const LoadContext& context);

} // namespace importers::precheck
