// What `compare -bp -d -o` writes: msprof-analyze's workbook.
#pragma once

#include "analysis/compare/sides.h"
#include "app/command.h"
#include "model/rank.h"

namespace app {

struct WorkbookInput {
    QString folder;
    analysis::compare::Sides<model::RankPtr> ranks;
    analysis::compare::Sides<std::optional<int>> steps;
    analysis::compare::OperatorPairs nameMap;
};

// Those that change only the workbook. It also reads --use_kernel_type and --enable_*_compare.
QList<QCommandLineOption> workbookOptions();
// Throws a UsageError.
void checkWorkbookOptions(const QCommandLineParser& parser);
// Says where it went, or why it did not. Returns whether it did.
bool writeCompareWorkbook(const QCommandLineParser& parser, const WorkbookInput& input,
                          model::Diagnostics& diagnostics);

} // namespace app
