// Writes a small simulated project, and what the migration tool might report on it.
#pragma once

#include <QString>

namespace simulator {

// The project "simulated", and the reports in simulated_msft/transplant_result_file. It calls one unsupported
// API, has a file that the tool skips, and gets advice on APIs that the simulated profiles show. False if a
// file could not be written.
bool writeMigrationSample(const QString& folder);

} // namespace simulator
