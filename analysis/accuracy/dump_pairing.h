// Which step and rank of the golden each of the target's is compared with, and the pairing of their values.
#pragma once

#include "analysis/accuracy/run_comparison.h"

namespace analysis {

struct SourcePair {
    std::size_t target = 0;
    std::optional<std::size_t> golden;
};

// By their numbers; where the runs share none, in order. What is left over gets a warning.
std::vector<SourcePair> pairSources(const RunQuestion& question, model::Diagnostics& diagnostics);

// Also compares their tensors. `golden` may be null.
std::shared_ptr<const PairedDumps> pairDumps(model::DumpPtr target, model::DumpPtr golden,
                                             const Matching& matching, int threads,
                                             model::Diagnostics& diagnostics,
                                             const std::stop_token& stop = {});

} // namespace analysis
