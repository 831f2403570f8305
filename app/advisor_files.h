// Writes what `msprof-analyze advisor` would: a workbook with its sheets, and a page.
#pragma once

#include "analysis/advice/advice.h"
#include "exporters/exporters.h"
#include "exporters/msprobe_files.h"

namespace app {

struct AdvisorFiles {
    QString folder;
    bool chinese = true; // the names of the sheets
};

// `first` is the rank that the overall sheet is of, or null. The page shows the report.
exporters::WrittenFiles writeAdvisorFiles(const AdvisorFiles& files,
                                          const analysis::advice::AdvicePtr& advice,
                                          const model::RankPtr& first, const exporters::Report& report);

} // namespace app
