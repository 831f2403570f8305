// What people call a table, whose name is for scripts.
#pragma once

#include "model/table.h"

#include <QString>

namespace exporters {

// A table that another tool has named keeps that name.
QString tableTitle(const model::Table& table);

} // namespace exporters
