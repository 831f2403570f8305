// Compares two runs step by step and rank by rank, and follows a fault to where it began.
#pragma once

#include "analysis/accuracy/call_alignment.h"
#include "analysis/accuracy/dump_summary.h"

#include <map>

namespace analysis {

enum class MatchBy : std::uint8_t { Alignment, Name, FuzzyName };

struct Matching {
    MatchBy by = MatchBy::Alignment;
    model::NameMapping mapping; // one of rows or of layers matches by name
    std::vector<HandPair> handPairs;

    bool operator==(const Matching&) const = default;
};

struct RunQuestion {
    model::DumpRun target;
    std::optional<model::DumpRun> golden; // none to browse the target, or if it is a result file
    Matching matching;
    Thresholds thresholds;
    int threads = 1;
    std::size_t keptRows = 2'000'000; // beyond these, only summaries and the first cause's step are kept
};

struct RunComparison {
    RunQuestion question;
    std::vector<DumpSummary> units;            // by step, then rank
    std::map<std::size_t, ComparisonPtr> kept; // by unit
    std::vector<RootCause> causes;             // most likely first
    std::vector<DumpHealth> health;
    model::Diagnostics diagnostics;

    bool isComparison() const { return !units.empty() && units.front().compared; }
};

struct RunListener {
    std::function<void(double)> progress;                                   // from any thread
    std::function<void(const DumpSummary&, const ComparisonPtr&)> compared; // in order
};

// `earlier`, if it is of the same two runs, saves reading what it has kept.
RunComparison compareRuns(RunQuestion question, const std::stop_token& stop = {},
                          const RunListener& listener = {}, const RunComparison* earlier = nullptr);

// From memory, or from the files again. Null, with diagnostics, if they can no longer be read.
ComparisonPtr comparisonOf(const RunComparison& run, std::size_t unit, model::Diagnostics& diagnostics,
                           const std::stop_token& stop = {});

} // namespace analysis
