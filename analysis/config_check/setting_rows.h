// Compares variables, packages and hyperparameters: msprobe's rows first, then what it overlooks.
#pragma once

#include "analysis/config_check/similarity.h"
#include "model/config_check.h"

namespace analysis::config {

using model::config::SettingRow;
using model::config::Settings;

// Both packs must have their environment.
std::vector<SettingRow> variableRows(const model::config::Pack& bench, const model::config::Pack& cmp);
std::vector<SettingRow> packageRows(const Settings& bench, const Settings& cmp);

struct ParameterRows {
    std::vector<SettingRow> rows;
    std::vector<std::string> contested; // cmp's names that several of bench's match, on which msprobe fails
};
ParameterRows parameterRows(const Settings& bench, const Settings& cmp, Similarity& similarity);

} // namespace analysis::config
