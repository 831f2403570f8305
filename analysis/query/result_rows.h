// Keeps the rows of a statement, at nine bytes a cell and each text once, and makes them a Table.
#pragma once

#include "model/table.h"

#include <deque>

struct sqlite3_stmt;

namespace analysis::query {

class ResultRows {
public:
    void add(sqlite3_stmt* statement);
    std::size_t size() const { return m_rows; }
    std::int64_t bytes() const { return std::ssize(m_types) * 9 + m_textBytes; }

    // A column's unit is that of the field which it shows, or else what its name ends in.
    static model::Table tableOf(ResultRows rows, sqlite3_stmt* statement);

private:
    model::Cell cell(std::size_t index) const;

    std::size_t m_rows = 0;
    std::deque<std::uint8_t> m_types;
    std::deque<std::int64_t> m_values;
    model::StringPool m_texts;
    std::int64_t m_textBytes = 0;
};

// "start_ns" for "MIN(s.start_ns)", which has the same unit.
std::string bareName(const std::string& column);

} // namespace analysis::query
