// Which rows of a table to show, and in what order.
#pragma once

#include "model/table.h"

#include <QString>

#include <stop_token>

namespace widgets {

struct RowRequest {
    std::optional<std::size_t> sortColumn;
    bool descending = false;
    QString filter; // words that must each stand in one of the row's text cells
};

struct RowOrder {
    std::vector<std::uint32_t> rows;
    std::vector<double> largest;           // by column, for those with bars
    std::optional<std::size_t> sortColumn; // as requested, or else the table's own
    bool descending = false;
};

// Unknown values come last in either direction; equal ones keep the table's order.
RowOrder orderRows(const model::Table& table, const RowRequest& request, const std::stop_token& stop = {});

std::optional<double> numberIn(const model::Cell& cell);

} // namespace widgets
