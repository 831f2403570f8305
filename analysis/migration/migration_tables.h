// Migration reports as an answer in words and as tables.
#pragma once

#include "analysis/migration/api_times.h"
#include "model/table.h"

namespace analysis::migration {

// The reports, and what a profile says of them.
struct Survey {
    model::migration::Reports reports; // within a topic, the items that take the most time come first
    std::optional<ApiTimes> times;     // none without a profile

    const ApiTime* timeOf(const model::migration::Item& item) const;
};

using SurveyPtr = std::shared_ptr<const Survey>;

SurveyPtr surveyOf(model::migration::Reports reports, const Profile& profile);

struct Answer {
    model::RowLook::Tone tone = model::RowLook::Tone::Plain;
    std::string headline;
    std::string reason;
    std::string aside;
};

Answer answerOf(const Survey& survey);

std::string topicTitle(model::migration::Topic topic);
model::RowLook::Tone toneOf(model::migration::Topic topic);
// What is to be done about it, on one line: the tool's words, or ours where it has none.
std::string noteOf(const model::migration::Item& item);
// "train.py:17"
std::string placeOf(const model::migration::Item& item);

// Table "items", a row for each of the survey's.
model::Table itemsTable(const SurveyPtr& survey);
// "advice" by time if there is a profile, then "by_file" and "by_api".
std::vector<model::Table> summaryTables(const SurveyPtr& survey);

enum class Cells {
    Typed,     // under ids in snake_case; lines are numbers, and NA is unknown
    AsWritten, // under the tool's titles
};
// One for each report.
std::vector<model::Table> reportTables(const SurveyPtr& survey, Cells cells);

} // namespace analysis::migration
