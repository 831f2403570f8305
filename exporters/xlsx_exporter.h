// Tables as an Excel workbook, a sheet for each.
#pragma once

#include "model/table.h"

#include <QString>

namespace exporters {

// A heading over the neighbouring columns whose ids start with the prefix.
struct ColumnBlock {
    std::string idPrefix;
    std::string heading;
};

// Below the header. A longer table goes on in further sheets.
constexpr std::size_t rowsInASheet(bool withBlocks) {
    return 1'048'576 - (withBlocks ? 3 : 1);
}

// With blocks, sheets are laid out as msprof-analyze's: the blocks' headings, an empty row, the columns'
// titles, and numbers in the formats of their units. Otherwise the one header row has the columns' ids.
//
// Writes straight to the path; saveWorkbook is what replaces a file safely. Returns why it failed, or an
// empty text.
QString writeWorkbook(const QString& path, const std::vector<model::Table>& tables,
                      const std::vector<ColumnBlock>& blocks = {});
QString saveWorkbook(const QString& path, const std::vector<model::Table>& tables,
                     const std::vector<ColumnBlock>& blocks = {});

} // namespace exporters
