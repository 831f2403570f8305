// What a rule is and what it reports. To add one, write its function and list it in the registry.
#pragma once

#include "analysis/advice/subject.h"
#include "model/table.h"

namespace analysis::advice {

// As msprof-analyze divides its rules. `advisor computation` and `advisor schedule` choose by it.
enum class Area : std::uint8_t {
    Overall,
    Computation,
    Schedule,
    DataLoading,
    Memory,
    Communication,
    Cluster,
    Comparison
};

constexpr std::size_t mostEvidence = 500;

// A view that tells more than the slices do.
struct Lead {
    enum class Page : std::uint8_t { None, Memory, Cluster, Links };

    std::optional<model::WallPart> part;
    std::optional<IdleCause> cause;
    std::optional<model::ComputeClass> computeClass;
    std::optional<Phase> phase;
    std::optional<int> step; // another than the one in question
    Page page = Page::None;
};

// One thing that a rule found. The texts are whole sentences, except for the title.
struct Observation {
    std::string title;   // a few words, without figures, so that it is the same on every rank that has it
    std::string seen;    // "12 kernels ran on the AI CPU, for 3.1 ms in all; the longest is IndexPut."
    std::string against; // the threshold, the peers or the rated value
    std::string change;
    std::vector<model::SliceId> evidence; // the most telling comes first; only mostEvidence are kept
    std::optional<model::Table> details;  // it may outlive the subject, so it must own what it reads
    // The job with the change made, over all steps. None where its gain cannot be estimated.
    std::optional<path::WhatIf> remedy;
    std::string assumption; // what the remedy takes for granted: "If they took a tenth of the time."
    std::optional<model::Nanos> savingNs; // for each step, where no remedy can express the change
    Lead lead;
    std::vector<int> ranks; // of a rule on the whole job: those to blame, the worst first
};

struct Outcome {
    std::vector<Observation> observations; // empty if all is well, or if the rule is not for this platform
    std::string needs; // if it could not run: the profiler's option or file, as a sentence
    // NOLINTBEGIN(*-value-param): both are moved
    static Outcome found(Observation observation) { return {{std::move(observation)}, {}}; }
    static Outcome lacking(std::string what) { return {{}, std::move(what)}; }
}; // NOLINTEND(*-value-param)

struct Rule {
    const char* id; // for scripts
    Area area;
    const char*
        name; // what it checks, in a few words: QT_TRANSLATE_NOOP("analysis::Words", "AI CPU kernels")
    Outcome (*check)(const Subject&);
};

// The registry is these lists, one after the other.
std::span<const Rule> stepRules();     // where a step's time goes: step_rules.cpp
std::span<const Rule> operatorRules(); // settings, operators, kernels and messages: operator_rules.cpp

} // namespace analysis::advice
