// Runs one SQL statement that only reads, on a catalogue's tables (docs/sql.md).
#pragma once

#include "analysis/query/catalogue.h"

namespace analysis::query {

struct Limits {
    std::size_t rows = std::numeric_limits<std::size_t>::max();
    std::int64_t bytes = std::int64_t{1} << 30; // for SQLite's work and the result together
};

struct Fault {
    std::string message;               // with the line and column
    std::optional<std::size_t> offset; // in the SQL's bytes
};

struct Outcome {
    model::Table table; // "result"
    std::optional<Fault> fault;
    bool cutShort = false; // by the limit on rows
    model::Diagnostics diagnostics;
    std::int64_t rowsVisited = 0;
};

Outcome run(const Catalogue& catalogue, const std::string& sql, const Limits& limits = {},
            const std::stop_token& stop = {});

Fault cancelledFault();

bool isKeyword(std::string_view word);
// A table's or a column's, in quotes if it needs them.
std::string nameInSql(const std::string& name);

} // namespace analysis::query
