// Finds the counter that holds a device's clock frequency.
#pragma once

#include "model/rank.h"

namespace analysis {

// In MHz, and never without samples. Null if it was not recorded.
inline const model::Counter* clockCounterOf(const model::Rank& rank, std::optional<int> device) {
    for (const model::Counter& counter : rank.counters) {
        const model::Process& process = rank.processes[counter.process];
        const auto says = [&](const char* word) {
            return (process.name + counter.name).find(word) != std::string::npos;
        };
        if (counter.unit == "MHz" && !counter.samples().empty() && !says("CPU") && !says("Mem") &&
            (!process.device || !device || process.device == device))
            return &counter;
    }
    return nullptr;
}

} // namespace analysis
