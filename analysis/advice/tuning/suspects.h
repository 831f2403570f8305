// What a tuning rule points at, and how that becomes its finding.
#pragma once

#include "analysis/words.h"

namespace analysis::advice::tuning {

struct Cut {
    model::SliceId id = model::noSlice;
    model::Nanos byNs = 0;
};

// Slices that have one fault in common: a row of the details.
struct Suspect {
    std::string name;
    std::string shapes;
    std::string seen;
    std::vector<model::SliceId> slices; // empty for what is on no track
    std::int64_t count = 0;
    model::Nanos totalNs = 0;
    std::vector<Cut> cuts; // what the remedy takes off which slices; empty where that cannot be told
    model::Nanos cutNs = 0;

    void add(const model::Rank& rank, model::SliceId id);
    void cut(model::SliceId id, model::Nanos byNs);
    // Takes that share off each of its slices.
    void cutAll(const model::Rank& rank, double share);
};

struct Wording {
    std::string title;
    std::string evidence;
    std::string advice;
    std::string estimate; // what the cuts assume
};

struct Outcome {
    std::string needs; // why the rule could not run
    std::optional<Wording> words;
    std::vector<model::SliceId> slices;
    std::vector<Cut> cuts;
    model::Table details;
};

inline Outcome lacking(std::string needs) {
    return {std::move(needs)};
}
// The suspect with the most to gain first, and then the longest.
void sortSuspects(std::vector<Suspect>& suspects);
// The values of a map, in that order.
template <typename Key>
std::vector<Suspect> suspectsIn(std::map<Key, Suspect> byKey) {
    std::vector<Suspect> suspects;
    suspects.reserve(byKey.size());
    for (auto& [key, suspect] : byKey)
        suspects.push_back(std::move(suspect));
    sortSuspects(suspects);
    return suspects;
}
model::Nanos totalOf(const std::vector<Suspect>& suspects);
std::int64_t countOf(const std::vector<Suspect>& suspects);
Outcome found(const model::RankPtr& rank, Wording words, std::vector<Suspect> suspects);

} // namespace analysis::advice::tuning
