// The rows of a configuration check under msprobe's names and columns.
#pragma once

#include "model/config_check.h"
#include "model/table.h"

#include <memory>

namespace analysis::config {

enum class SheetsFor {
    Workbook, // as msprobe writes result.xlsx: with its summary, and the sides of env swapped
    People,
};

std::vector<model::Table> checkSheets(const std::shared_ptr<const model::config::Result>& result,
                                      SheetsFor use);

} // namespace analysis::config
