// Two dumps of one step and rank, with their values paired.
#pragma once

#include "model/dump.h"

namespace analysis {

struct PairedDumps {
    model::DumpPtr target;
    model::DumpPtr golden;
    model::DumpMode mode = model::DumpMode::Statistics; // the most that both sides have
    model::Partners partners;
    std::vector<model::TensorMetrics>
        metrics; // for each value of the target; empty unless the mode is Tensors

    // Null if it has none.
    const model::DumpValue* partnerOf(std::size_t targetValue) const {
        return partners[targetValue] != model::noIndex ? &golden->values[partners[targetValue]] : nullptr;
    }
};

} // namespace analysis
