// What the monitor's findings come to, in sentences.
#pragma once

#include "analysis/monitor/health.h"
#include "model/table.h"

namespace analysis::monitor {

struct HealthAnswer {
    model::RowLook::Tone tone = model::RowLook::Tone::Plain;
    std::string headline;
    std::string reason;
    std::string baseline; // empty without one
};

HealthAnswer answerOf(const Health& health);

std::string_view kindId(Kind kind);
std::string kindText(Kind kind);
std::string scopeText(Scope scope);
// "40×" or "1/40"
std::string factorText(double factor);
std::string reasonOf(const Episode& episode);

} // namespace analysis::monitor
