// The sheets of msprof-analyze's comparison of two profiles.
//
// A column's title is that tool's. Its id is the title too, behind "base:" or "comparison:" in a side's
// block.
#pragma once

#include "analysis/compare/sides.h"
#include "model/table.h"

namespace analysis::sheets {

using compare::bothSides;
using compare::Side;
using compare::Sides;

constexpr Sides<std::string_view> blockPrefixes{"base:", "comparison:"};

struct SheetOptions {
    bool overall = true;
    bool communication = true;
    bool operators = true;
    bool memory = true;
    bool apis = true;
    bool kernels = true;

    bool details = true; // a row for each call
    bool modules = true; // in place of operators, where both sides have them
    bool kernelsByType = false;
    bool byShape = false;
    std::optional<std::size_t> mostKernels; // a pair with more is replaced by its children
    std::string launchFlows;                // a further category of flows from a call to its kernel
    Sides<std::optional<int>> steps;
    compare::OperatorPairs nameMap;
};

// In that tool's order. A sheet without rows is left out.
std::vector<model::Table> compareSheets(const Sides<model::RankPtr>& ranks, const SheetOptions& options,
                                        model::Diagnostics& diagnostics);

} // namespace analysis::sheets
