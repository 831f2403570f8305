// What a comparison says, in sentences.
#pragma once

#include "analysis/accuracy/run_comparison.h"

namespace analysis {

// "step 1, rank 0"
std::string placeText(std::optional<int> step, int rank);
std::string modeText(model::DumpMode mode);
std::string verdictText(Verdict verdict);

// "output.0 is off by 25%"
std::string differenceOf(const Comparison& comparison, const ComparedRow& row);
// "input.0 is float16 against float32"
std::string contrastOf(const Comparison& comparison, const ComparedRow& row,
                       model::StringId model::DumpValue::*field);
std::string reasonFor(const Comparison& comparison, const Cause& cause, const History& before);
// Why the row has its verdict; empty for one that passes.
std::string reasonFor(const Comparison& comparison, const ComparedRow& row);

struct RunAnswer {
    std::string headline;
    std::string reason;
    std::string start; // whether inputs, weights, dtypes or shapes differ from the start
    std::string scope; // what was compared
    Verdict verdict = Verdict::Pass;
};

RunAnswer answerOf(const RunComparison& run);
// About NaN and Inf in the target, which is all that a dump by itself is asked.
RunAnswer overflowAnswerOf(const RunComparison& run);
// Of the first step, over all ranks.
std::array<StartFact, 4> startFactsOf(const RunComparison& run);

} // namespace analysis
