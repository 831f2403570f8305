#include "analysis/compare_sheets/workbook.h"

#include "analysis/compare_sheets/sheet_makers.h"

namespace analysis::sheets {

std::vector<model::Table> compareSheets(const Sides<model::RankPtr>& ranks, const SheetOptions& options,
                                        model::Diagnostics& diagnostics) {
    Trees trees;
    for (const Side side : bothSides)
        trees[side] = std::make_shared<const HostTree>(ranks[side], options.steps[side], options.launchFlows);

    std::vector<model::Table> sheets;
    if (options.overall)
        sheets.push_back(overallSheet(trees));
    if (options.communication)
        sheets.push_back(communicationSheet(trees));
    const bool byModule =
        options.operators && options.modules && addModuleSheets(sheets, trees, options, diagnostics);
    const bool byOperator = options.operators && !byModule;
    if (byOperator || options.memory) {
        const std::vector<NodePair> pairs = pairTopCalls(trees, options);
        if (byOperator)
            addCallSheets(sheets, CallMeasure::DeviceTime, trees, pairs, options, diagnostics);
        if (options.memory)
            addCallSheets(sheets, CallMeasure::Memory, trees, pairs, options, diagnostics);
    }
    if (options.apis)
        sheets.push_back(apiSheet(trees));
    if (options.kernels)
        sheets.push_back(options.kernelsByType ? kernelTypeSheet(trees) : kernelSheet(trees));
    std::erase_if(sheets, [](const model::Table& sheet) { return sheet.rowCount == 0; });
    return sheets;
}

} // namespace analysis::sheets
