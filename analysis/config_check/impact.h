// What it means for the numbers when a variable, a package or a hyperparameter differs.
#pragma once

#include "model/config_check.h"

namespace analysis::config {

// In the order in which differences are listed.
enum class Impact : std::uint8_t { Numerics, Possible, Consequence, Harmless, Noise };
inline constexpr std::array impactNames{"numerics", "possible", "consequence", "harmless", "noise"};

struct Meaning {
    Impact impact = Impact::Possible;
    std::string reason;
};

Meaning meaningOf(model::config::Check check, const model::config::SettingRow& row, bool acrossPlatforms);

} // namespace analysis::config
