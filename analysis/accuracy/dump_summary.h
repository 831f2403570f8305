// What is kept of one step and rank once it is compared, so that a run of any length fits in memory.
#pragma once

#include "analysis/accuracy/call_place.h"
#include "analysis/accuracy/comparison.h"
#include "analysis/accuracy/non_finite.h"

namespace analysis {

struct RootCause {
    std::size_t unit = 0; // its place among the run's summaries
    std::optional<int> step;
    int rank = 0;
    Cause cause;
    std::string op;
    std::string module;
    std::string source; // the user's own line
    std::string reason;
    double progress = 0;        // how far through its step
    std::int64_t elsewhere = 0; // other steps and ranks in which the same call is a cause
};

enum class StartTopic : std::uint8_t { Inputs, Weights, Dtypes, Shapes };

struct StartFact {
    std::int64_t compared = 0;
    std::int64_t differing = 0;
    std::string op; // the first that differs
    std::string detail;
};

// A top-level module or a numbered layer in one pass; without modules, an API.
struct LayerError {
    std::string name;
    bool backward = false;
    float error = noError; // its worst output's, or for a dump by itself the largest magnitude
    std::uint32_t call = 0;
};

struct DumpSummary {
    std::size_t targetSource = 0;
    std::optional<std::size_t> goldenSource;
    History before;
    model::DumpMode mode = model::DumpMode::Statistics;
    bool compared = false;
    std::int64_t calls = 0; // of the target
    std::int64_t matchedCalls = 0;
    std::int64_t goldenOnlyCalls = 0;
    std::int64_t consequences = 0;
    std::array<std::int64_t, 4> rows{}; // by Verdict
    double worstError = noError;
    double noise = 0; // the most that rounding explains in any call
    std::string firstBitDifference;
    std::array<StartFact, 4> start; // by StartTopic
    std::vector<LayerError> layers;
    std::vector<RootCause> causes;
    DumpHealth health; // of the target, with the step and the rank
};

DumpSummary summariseComparison(const Comparison& comparison, const Thresholds& thresholds,
                                const History& before);

// The largest magnitude among its outputs, infinite if one is not finite, or noError.
float outputMagnitude(const model::Dump& dump, const model::DumpCall& call);
inline float outputMagnitude(const Comparison& comparison, const ComparedCall& call) {
    return outputMagnitude(comparison.dumpOf(call), comparison.sourceOf(call));
}

} // namespace analysis
