// Advice in words and tables, for the commands and the window alike.
#pragma once

#include "analysis/advice/advice.h"

namespace analysis::advice {

// How many findings the Overview shows.
constexpr std::size_t topFindings = 3;

struct AdviceAnswer {
    std::string headline;
    std::string reason;
    std::string aside;
};

AdviceAnswer answerOf(const Advice& advice);
// "12.30 ms (8%)", "unknown" or "nothing"
std::string savingText(const Advice& advice, const Finding& finding);
// The same with what it takes for granted, or why there is none.
std::string savingSentence(const Advice& advice, const Finding& finding);
// "0-7, 12"
std::string ranksText(const Finding& finding);

// "answer": one row, for scripts only.
model::Table answerTable(const Advice& advice);
// "findings", in the advice's order.
model::Table findingsTable(const AdvicePtr& advice);
// Its first rows, with what to change.
model::Table topFindingsTable(const AdvicePtr& advice);
// "skipped_rules"
model::Table skippedTable(const Advice& advice);

// The Overview's "findings": of each advice the top three, and the others that save 2% of the step.
struct StepAdvice {
    AdvicePtr advice;
    std::optional<int> step; // that the Overview shows
};
model::Table overviewFindings(const std::vector<StepAdvice>& all);

} // namespace analysis::advice
