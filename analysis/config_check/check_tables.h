// A configuration check as an answer in words and as tables.
#pragma once

#include "analysis/config_check/differences.h"
#include "model/table.h"

namespace analysis::config {

struct Answer {
    model::RowLook::Tone tone = model::RowLook::Tone::Plain;
    std::string headline;
    std::string reason;
    std::string aside;
};

Answer answerOf(const model::config::Result& result, const std::vector<Difference>& differences);
// For a pack that has nothing to be compared with.
Answer answerOf(const model::config::Pack& pack);

std::string checkTitle(model::config::Check check);
std::string impactTitle(Impact impact);

// Table "checks": a row for each that msprobe runs.
model::Table checksTable(const model::config::Result& result, const std::vector<Difference>& differences);
// Table "differences", in the order given.
model::Table differencesTable(std::vector<Difference> differences);
// Table "contents": the settings, and each tensor as it is first recorded.
model::Table contentsTable(const model::config::Pack& pack);

} // namespace analysis::config
