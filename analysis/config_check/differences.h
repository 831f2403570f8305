// Boils a comparison's rows down to its differences, those that change numerics first.
#pragma once

#include "analysis/config_check/impact.h"

namespace analysis::config {

struct Difference {
    struct Side {
        std::optional<std::string> value; // none if it is absent or unset
        std::string detail;               // all four statistics, or a stack
    };

    model::config::Check check = model::config::Check::Env;
    std::string key;
    Side bench;
    Side cmp;
    Meaning meaning;
    std::optional<model::config::Level> level;   // none if it does not count for msprobe's verdict
    std::optional<model::config::Moment> moment; // at which it first shows
    std::int64_t count = 1;                      // of the steps and ranks at which it shows
};

std::vector<Difference> differencesOf(const model::config::Result& result);

// "torch.randn (train.py:31)"
std::string siteName(const model::config::RandomCall& call);
std::string callsText(const model::config::RandomCall& call);
// "0-2, 5"
std::string numbersText(const std::vector<int>& numbers);

} // namespace analysis::config
