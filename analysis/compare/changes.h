// Gathers the costs of both sides into rows, and says why each row changed.
#pragma once

#include "analysis/compare/run_diff.h"

#include <map>

namespace analysis::compare {

// Rows in the order in which their keys first came.
template <typename Key = std::string>
class ChangeRows {
public:
    Change& operator[](const Key& key) {
        const auto [entry, isNew] = m_places.try_emplace(key, rows.size());
        return isNew ? rows.emplace_back() : rows[entry->second];
    }

    std::vector<Change> rows;

private:
    std::map<Key, std::size_t> m_places;
};

inline std::int64_t roundedQuotient(std::int64_t sum, std::int64_t count) {
    return sum / count + (sum % count * 2 >= count ? 1 : 0);
}

// Whichever does most for the change: the number of calls, their speed, or the exchange of one shape for
// another. `shapes` are the row's costs by shape, where those are known.
Why whyOf(const Sides<Cost>& costs, const std::vector<Change>& shapes = {});
// Those of the first part that has one, which is where the change is largest.
void takeExamples(Change& row, const std::vector<Change>& parts);

// Turns sums into values for one unit, and finds why they changed.
void finishChange(Change& change, const RunDiff& diff);
// The largest change comes first.
void sortChanges(std::vector<Change>& changes);
// Both, also for the parts.
void finishChanges(std::vector<Change>& changes, const RunDiff& diff);

// A list whose rows are names, and whose parts are their shapes.
std::vector<Change> changesByName(const RunDiff& diff, List list);

// Fills the lists of operators, pairs and modules, and the unmatched time.
void addOperatorChanges(RunDiff& diff);

std::vector<SettingChange> settingChanges(const Sides<std::shared_ptr<const RunCosts>>& runs);

} // namespace analysis::compare
