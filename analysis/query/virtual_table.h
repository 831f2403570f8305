// Gives SQLite a source as a virtual table, and hands a query's limits and order on to its cursors.
#pragma once

#include "analysis/query/source.h"

#include <stop_token>

struct sqlite3;

namespace analysis::query {

// What the tables of one connection share. It must outlive the connection.
struct Scans {
    std::stop_token stop;
    std::int64_t rowsVisited = 0;
};

void offerTable(sqlite3* database, const std::string& name, SourcePtr source, Scans& scans);

// A field's unit is part of its declared type, which SQLite follows through aliases and subqueries.
std::optional<model::Unit> unitOfDeclaredType(const char* type);

// Numbered where SQL would take two for the same.
std::vector<std::string> distinctNames(std::vector<std::string> names);
std::string quotedName(const std::string& name);

} // namespace analysis::query
