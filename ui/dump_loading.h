// Reads and compares the dumps of a job, off the GUI thread.
#pragma once

#include "ui/job.h"

namespace ui {

// What the job's notes ask for. `earlier` saves reading what is in memory.
std::shared_ptr<const analysis::RunComparison>
compareDumps(const model::DumpRun& target, const DumpNotes& notes,
             const std::shared_ptr<const analysis::RunComparison>& earlier, int threads,
             std::int64_t budgetBytes, const std::function<void(double)>& progress,
             const std::stop_token& stop);

// The sample's runs are labelled as simulated.
QString runName(const model::DumpRun& run);

} // namespace ui
