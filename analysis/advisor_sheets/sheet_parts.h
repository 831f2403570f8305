// What makes each sheet of the advisor's workbook.
#pragma once

#include "analysis/advice/advice.h"
#include "analysis/compare_sheets/sheet.h"

namespace analysis::sheets::advisor {

using Tables = std::vector<model::Table>;

struct Occasion {
    const advice::Request& request;
    bool chinese = false;
    model::Diagnostics& diagnostics;

    bool isCluster() const { return request.cluster && request.cluster->ranks.size() > 1; }
    const char* either(const char* english, const char* inChinese) const {
        return chinese ? inChinese : english;
    }
};

// A finding that has details, and the name for its sheet.
struct Source : Occasion {
    const advice::Finding& finding;
    std::string name;

    const model::Rank& rank() const { return *finding.timeline; }
    std::size_t rowCount() const { return finding.details->rowCount; }
    model::Cell cell(std::string_view column, std::size_t row) const;
    std::string text(std::string_view column, std::size_t row) const;
    double number(std::string_view column, std::size_t row) const;
    // The slices that a row of suspects stands for, in the rule's order.
    std::vector<model::SliceId> calls(std::size_t row) const;
};

// Empty if there is no such column.
model::Cell cellAt(const model::Table& table, std::string_view column, std::size_t row);
// 0 if it is no number.
double numberIn(const model::Cell& cell);
model::Table plainSheet(std::string name, const std::vector<std::string>& headers,
                        std::vector<SheetRow> rows);
// "11.11%"
std::string percentCell(double share);

// A sheet for a rule. None where the finding has nothing for that tool's columns.
Tables environmentSheet(const Source& source);
Tables affinitySheet(const Source& source);
Tables dispatchSheet(const Source& source);
Tables collectionsSheet(const Source& source);
Tables silencesSheet(const Source& source);
Tables packetsSheet(const Source& source);
Tables contentionSheet(const Source& source);
Tables alignmentSheet(const Source& source);
Tables resendingSheet(const Source& source);

Tables aiCpuSheet(const Source& source);
Tables noBoundSheet(const Source& source);
Tables blockDimSheet(const Source& source);
Tables frequencySheet(const Source& source);
Tables pipeSheet(const Source& source);
Tables sequenceSheets(const Source& source);
Tables subgraphsSheet(const Source& source);

// These need no finding. They have no name, and no rows where the data is lacking.
model::Table summarySheet(const Occasion& occasion);
model::Table ranksSheet(const Occasion& occasion);
model::Table linksSheet(const Occasion& occasion);
// It is named after the ranks and steps that it compares.
model::Table comparisonSheet(const Occasion& occasion, bool ofKernels);

} // namespace analysis::sheets::advisor
