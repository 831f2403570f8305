// Count, total, self time and extremes of the slices that share a name, over any number of ranks.
#pragma once

#include "model/table.h"

namespace analysis {

struct NameTotals {
    std::string name;
    std::int64_t count = 0;
    model::Nanos totalNs = 0;
    model::Nanos selfNs = 0;
    model::Nanos minNs = std::numeric_limits<model::Nanos>::max();
    model::Nanos maxNs = -1;
    model::Hit longest;
    model::Nanos busyNs = 0;   // the union; only area statistics fill it
    model::Nanos medianNs = 0; // only operators fill these two
    std::uint32_t group = 0;

    void add(model::Hit hit, model::Nanos durationNs, model::Nanos ownNs) {
        ++count;
        model::addDuration(totalNs, durationNs);
        model::addDuration(selfNs, ownNs);
        minNs = std::min(minNs, durationNs);
        if (durationNs > maxNs) {
            maxNs = durationNs;
            longest = hit;
        }
    }
};

// Numbers the names of several ranks alike.
class SharedNames {
public:
    explicit SharedNames(const std::vector<model::RankOnAxis>& ranks);

    std::uint32_t of(std::uint32_t rank, model::LabelId label) const { return m_byLabel[rank][label]; }
    std::size_t size() const { return m_names.size(); }
    // Drops the names that have no slice, names the rest, and puts the largest total first.
    std::vector<NameTotals> finish(std::vector<NameTotals> byNumber) const;

private:
    model::StringPool m_names;
    std::vector<std::vector<std::uint32_t>> m_byLabel;
};

// A row's evidence is its longest slice.
model::TableOf<NameTotals> totalsTable(std::string name, std::vector<NameTotals> rows,
                                       const std::vector<model::RankOnAxis>& ranks);

// By label: whether it has that name.
std::vector<bool> labelsNamed(const model::Rank& rank, std::string_view name);

} // namespace analysis
