// Tables as an Excel workbook, a sheet for each.
#pragma once

#include "model/table.h"

#include <QString>

namespace exporters {

// Writes straight to the path; exportReport is what replaces a file safely. Returns why it failed, or an
// empty text.
QString writeWorkbook(const QString& path, const std::vector<model::Table>& tables);

} // namespace exporters
