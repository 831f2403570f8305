// The colours of a graph file, and what they say of a precision index.
#pragma once

#include "model/dump.h"

namespace importers::msprobe {

class VisBands {
public:
    using Verdict = model::RecordedComparison::Verdict;

    // `colors` is the file's table, as JSON. If it has no bands, msprobe's usual ones are taken.
    VisBands(std::string_view colors, model::DumpMode mode, bool older);

    Verdict verdictOf(double index) const;

    std::vector<model::RecordedGraph::Band> bands; // from low to high

private:
    std::vector<Verdict> m_verdicts;
};

} // namespace importers::msprobe
