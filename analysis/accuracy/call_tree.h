// The calls of a comparison as a tree, with their values beneath them and the consequences folded away.
#pragma once

#include "analysis/accuracy/comparison.h"
#include "model/table.h"

#include <set>

namespace analysis {

enum class CallFilter : std::uint8_t { All, Problems, Errors, Unmatched };

struct CallTreeQuery {
    CallFilter filter = CallFilter::All;
    std::string search; // words that must each stand in a call's name, its golden's or its module's
    bool showConsequences = false;
    std::set<std::uint32_t> open;
    std::set<std::uint32_t> withArguments; // of those
};

struct CallLine {
    std::uint32_t call = model::noIndex; // noIndex for the line that stands for the consequences
    std::uint32_t row = model::noIndex;

    // In place of a row: the line that stands for the arguments that are no tensors and pass.
    static constexpr std::uint32_t arguments = model::noIndex - 1;
    bool operator==(const CallLine&) const = default;
};

struct CallTree {
    std::shared_ptr<const std::vector<CallLine>> lines;
    model::Table table; // a row for each line
};

CallTree callTree(const ComparisonPtr& comparison, const CallTreeQuery& query);

// The next call that is a cause, or that does not pass and is not folded away. It wraps round; noIndex if
// there is none.
std::uint32_t nextProblem(const Comparison& comparison, std::uint32_t from, bool backwards,
                          bool withConsequences);
// The row that tells most about a call: its cause, or its worst output.
std::uint32_t tellingRow(const Comparison& comparison, const ComparedCall& call);

model::RowLook::Tone toneOf(Verdict verdict, Blame blame);
// "Root cause", "Error", "Pass"
std::string verdictTitle(Verdict verdict, Blame blame);

} // namespace analysis
