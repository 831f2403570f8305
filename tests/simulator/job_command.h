// The options of stepscope-simulate for a job's profile.
#pragma once

#include "tests/simulator/simulator.h"

#include <ostream>
#include <string_view>

namespace simulator {

extern const std::string_view jobUsage;

// Writes the job, and prints what it wrote and the truth of its fault. Throws std::invalid_argument for a
// bad option.
void runJobCommand(const std::vector<std::string>& words, std::ostream& out);

} // namespace simulator
