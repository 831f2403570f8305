// A pre-check in words.
#pragma once

#include "analysis/precheck/review.h"

namespace analysis::precheck {

struct Answer {
    model::RowLook::Tone tone = model::RowLook::Tone::Plain;
    std::string headline;
    std::string reason;
    std::string scope;
};

Answer answerOf(const Review& review);

// "pass"; empty for none.
std::string_view verdictId(Verdict verdict);
std::string metricTitle(Metric metric);
std::string standardTitle(Standard standard);
// "3× the GPU's", "25%"
std::string valueText(const Check& check);
// "at most 2×"
std::string limitText(const Check& check);
// "RMS error: 3× the GPU's; must be at most 2×."
std::string checkText(const Check& check);

// Why the output, or the call, has its verdict. Empty for a pass.
std::string reasonOf(const Review& review, std::uint32_t output);
std::string reasonOf(const Review& review, const Call& call);
// A sentence for each; empty if it has none.
std::string concernText(const Call& call);
// Its concerns, after its reason if it fails or has none.
std::string gistOf(const Review& review, const Call& call);

} // namespace analysis::precheck
