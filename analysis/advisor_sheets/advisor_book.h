// The workbook of `msprof-analyze advisor`. Scripts look up its names and headers, so none is translated.
#pragma once

#include "analysis/advice/advice.h"

namespace analysis::sheets::advisor {

struct Book {
    std::vector<model::Table> sheets; // that tool's, and then the findings' own tables
    std::vector<std::string> kernelsToTune;
};

// The advice is the answer to that request. `chinese` picks which of the tool's names are used.
Book bookOf(const advice::Request& request, const advice::Advice& advice, bool chinese,
            model::Diagnostics& diagnostics);

} // namespace analysis::sheets::advisor
