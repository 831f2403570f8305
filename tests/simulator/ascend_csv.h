// The CSV files of an Ascend text export: kernels, step times and, with JobSpec::memory, the memory tables.
#pragma once

#include "tests/simulator/ascend_step.h"
#include "tests/simulator/simulator.h"

#include <memory>

namespace simulator {

std::unique_ptr<AscendOutput> openAscendTimeCsv(const JobSpec& spec, const std::filesystem::path& folder);
std::unique_ptr<AscendOutput> openAscendMemoryCsv(int device, const std::filesystem::path& folder);

} // namespace simulator
