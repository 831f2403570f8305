// One step of one rank against its golden: every call and value of both in order, with verdicts and causes.
#pragma once

#include "analysis/accuracy/msprobe_rules.h"

namespace analysis {

enum class Verdict : std::uint8_t { Pass, Unmatched, Warning, Error };

enum class Blame : std::uint8_t {
    None,
    Consequence, // it differs, after a cause
    Received,    // the difference comes from another rank
    Cause,
};

constexpr float noError = -1; // there is nothing to go by

// `target` and `golden` index the dumps' values, or calls. One may be noIndex.
struct ComparedRow {
    std::uint32_t target = model::noIndex;
    std::uint32_t golden = model::noIndex;
    float error = noError;
    BrokenRules rules = 0;
    Verdict verdict = Verdict::Pass;
    Blame blame = Blame::None;
};

struct ComparedCall {
    std::uint32_t target = model::noIndex;
    std::uint32_t golden = model::noIndex;
    std::uint32_t firstRow = 0;
    std::uint32_t endRow = 0;
    float inputError = noError;
    float outputError = noError;
    float noise = 0; // the error that rounding explains here
    Verdict verdict = Verdict::Pass;
    Blame blame = Blame::None;
};

enum class CauseKind : std::uint8_t {
    Operation,
    Input, // from the data, or from a call that was not dumped
    Weights,
    Argument,
    Dtype,
    Shape,
    ExtraCall,
    MissingCall,
    Received,
    HiddenGradient, // its entry lacks the gradients that it computed
};

struct Cause {
    CauseKind kind = CauseKind::Operation;
    std::uint32_t call = 0; // of the comparison
    std::uint32_t row = 0;
    double error = 0;
    double carried = 0;
    double limit = 0;
    std::int64_t collectivesBefore = 0;
    bool first = true;                    // nothing before it differs, in this or an earlier step
    bool byIndexes = false;               // it has an integer input, of which only the extremes are known
    std::uint32_t other = model::noIndex; // the row of an Argument; otherwise the other call that is involved
};

// What the steps before hand on.
struct History {
    double ambient = 0; // the largest error of their forward passes before any fault
    bool faulted = false;
    bool hasSteps = false;
};

struct Thresholds {
    RuleThresholds rules;
    double noise = 1;  // times the noise of the dtype
    double growth = 4; // how many times an error may grow in one call

    bool operator==(const Thresholds&) const = default;
};

struct Comparison {
    std::shared_ptr<const PairedDumps> pair; // its golden is null for a dump by itself
    std::vector<ComparedCall> calls;
    std::vector<ComparedRow> rows;
    std::vector<Cause> causes;
    History after;
    std::uint32_t firstBitDifference = model::noIndex; // a call, by checksums

    std::span<const ComparedRow> rowsOf(const ComparedCall& call) const {
        return {rows.data() + call.firstRow, rows.data() + call.endRow};
    }
    // The target's, or failing that the golden's.
    template <typename Compared>
    const model::Dump& dumpOf(const Compared& compared) const {
        return compared.target != model::noIndex ? *pair->target : *pair->golden;
    }
    const model::DumpCall& sourceOf(const ComparedCall& call) const {
        return dumpOf(call).calls[call.target != model::noIndex ? call.target : call.golden];
    }
    const model::DumpValue& sourceOf(const ComparedRow& row) const {
        return dumpOf(row).values[row.target != model::noIndex ? row.target : row.golden];
    }
    std::string_view nameOf(const ComparedCall& call) const {
        return dumpOf(call).strings[sourceOf(call).name];
    }
    std::string_view pathOf(const ComparedRow& row) const { return dumpOf(row).strings[sourceOf(row).path]; }
    // The place of a call of the target among `calls`, or noIndex.
    std::uint32_t placeOf(std::uint32_t targetCall) const;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

Comparison judgePair(std::shared_ptr<const PairedDumps> pair, const Thresholds& thresholds = {},
                     const History& before = {});

} // namespace analysis
