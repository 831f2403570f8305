// Queries to start from.
#pragma once

#include "analysis/query/catalogue.h"

namespace analysis::query {

struct Example {
    std::string title;
    std::string table; // the full name of one that it needs
    std::string sql;
};

std::vector<Example> allExamples();
// Never none.
std::vector<Example> examplesFor(const std::vector<ListedTable>& tables, bool hasTimelines);

} // namespace analysis::query
