// What makes each sheet of the workbook.
#pragma once

#include "analysis/compare_sheets/host_tree.h"
#include "analysis/compare_sheets/name_alignment.h"

namespace analysis::sheets {

using Trees = Sides<std::shared_ptr<const HostTree>>;

model::Table overallSheet(const Trees& trees);
model::Table communicationSheet(const Trees& trees);
model::Table apiSheet(const Trees& trees);
model::Table kernelSheet(const Trees& trees);
model::Table kernelTypeSheet(const Trees& trees);

std::vector<NodePair> pairTopCalls(const Trees& trees, const SheetOptions& options);

// These add the statistic sheet, and the one with a row for each call.
enum class CallMeasure { DeviceTime, Memory };
void addCallSheets(std::vector<model::Table>& sheets, CallMeasure measure, const Trees& trees,
                   const std::vector<NodePair>& pairs, const SheetOptions& options,
                   model::Diagnostics& diagnostics);
// False if a side has no modules.
bool addModuleSheets(std::vector<model::Table>& sheets, const Trees& trees, const SheetOptions& options,
                     model::Diagnostics& diagnostics);

} // namespace analysis::sheets
