// What a rule points at, and by how much that could be shorter.
#pragma once

#include "analysis/words.h"
#include "model/table.h"

namespace analysis::advice::tuning {

struct Cut {
    model::SliceId id = model::noSlice;
    model::Nanos byNs = 0;
};

// A column of the details that is for scripts only.
struct Figure {
    const char* id;
    model::Unit unit;
    model::Cell value;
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
    std::vector<Figure> figures; // the same ones for all suspects of a finding

    void add(const model::Rank& rank, model::SliceId id);
    void cut(model::SliceId id, model::Nanos byNs);
    // Takes that share off each of its slices.
    void cutAll(const model::Rank& rank, double share);
};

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
// A row for each, which leads to its longest slice. Its children are all its slices.
model::Table suspectsTable(const model::RankPtr& rank, std::vector<Suspect> suspects);

} // namespace analysis::advice::tuning
