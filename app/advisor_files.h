// Writes what `msprof-analyze advisor` would: its workbook, a page, and the kernels to tune.
#pragma once

#include "analysis/advisor_sheets/advisor_book.h"
#include "exporters/exporters.h"
#include "exporters/msprobe_files.h"

namespace app {

struct AdvisorFiles {
    QString folder;
    bool chinese = true; // the names of the sheets
};

// The page shows the report.
exporters::WrittenFiles writeAdvisorFiles(const QString& path, const analysis::sheets::advisor::Book& book,
                                          const exporters::Report& report);

} // namespace app
