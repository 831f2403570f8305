// What run against run says.
#pragma once

#include "analysis/compare/run_diff.h"

namespace analysis::compare {

// "slower", "more_calls": for scripts.
std::string whyId(Why why);
std::string overheadId(Overhead overhead);
// "More calls; casts +1.2 ms"
std::string whyText(const Change& change, List list);
// Of a kernel under its operator: "New run only", or "New; cast"
std::string kernelNote(const Change& kernel);

struct DiffAnswer {
    enum class Trend { Unknown, WithinNoise, Slower, Faster };

    Trend trend = Trend::Unknown;
    std::string headline;
    std::string cause; // the part of the step, and the row, that do most for the change; may be empty
    List list = List::Operators;
    std::optional<std::size_t> row;
    std::string unmatched; // may be empty if all pairs
    std::string memory;    // the peaks, if both sides have one
    std::string scope;     // the ranks and steps, and what was left out
};

DiffAnswer answerOf(const RunDiff& diff);
// The list that explains a part of the step.
List listOfPart(const RunDiff& diff, model::WallPart part);

} // namespace analysis::compare
