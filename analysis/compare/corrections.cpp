#include "analysis/compare/corrections.h"

#include "analysis/compare/call_pairs.h"
#include "analysis/words.h"

#include <set>

namespace analysis::compare {
namespace {

using OperatorNames = Sides<std::vector<std::string>>;

bool holdsOperator(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::any_of(names,
                               [&](const std::string& own) { return pairingName(own) == pairingName(name); });
}

void addCorrections(const OperatorNames& row, const OperatorNames& candidates, std::vector<Correction>& all) {
    const Side own = row.now.empty() ? Side::Base : Side::Now;
    const Side other = otherSide(own);
    const std::string title = joinedNames(row[own], true);
    const auto offer = [&](const std::string& words, Side side, const std::string& name,
                           std::vector<std::string> names) {
        all.push_back({filled(words, title, joinedNames({name}, true)), side, row});
        all.back().names[side] = std::move(names);
    };
    if (row[own].empty())
        return;
    for (const Side side : bothSides) {
        for (std::size_t i = 0; row[side].size() > 1 && i < row[side].size(); ++i) {
            std::vector<std::string> rest = row[side];
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
            offer(Words::tr("%1: take out %2"), side, row[side][i], std::move(rest));
        }
    }
    if (!row[other].empty()) {
        // Only the operator that stands in, as those that it replaces may have namesakes to return to.
        all.push_back({filled(Words::tr("%1: leave unpaired"), title), {}, row, false});
        all.back().names[row.base.size() < row.now.size() ? Side::Now : Side::Base].clear();
    }
    for (const std::string& name : candidates[other]) {
        if (row[other].size() > 1 || !holdsOperator(row[other], name))
            offer(Words::tr("%1: pair with %2"), other, name, {name});
    }
    for (const Side side : {other, own}) {
        for (const std::string& name : candidates[side]) {
            if (row[other].empty() || holdsOperator(row[side], name))
                continue;
            std::vector<std::string> more = row[side];
            more.push_back(name);
            offer(Words::tr("%1: add %2"), side, name, std::move(more));
        }
    }
}

} // namespace

std::vector<std::string> operatorNamesOf(const RunDiff& diff, Side side) {
    std::vector<std::string> names;
    std::set<std::string_view> listed;
    for (const bool alone : {true, false}) {
        for (const Change& row : diff[List::Operators]) {
            for (const std::string& name : row.names[side]) {
                if (row.names[otherSide(side)].empty() == alone && listed.insert(name).second)
                    names.push_back(name);
            }
        }
    }
    return names;
}

std::vector<Correction> correctionsOf(const RunDiff& diff, const OperatorNames& chosen) {
    constexpr std::size_t enough = 5000;
    const OperatorNames every{operatorNamesOf(diff, Side::Base), operatorNamesOf(diff, Side::Now)};
    std::vector<Correction> all;
    addCorrections(chosen, every, all);
    OperatorNames lone = every;
    for (const Side side : bothSides)
        std::erase_if(lone[side],
                      [&](const std::string& name) { return holdsOperator(every[otherSide(side)], name); });
    // A row that only the baseline has is among what the others are offered.
    for (const Change& row : diff[List::Operators]) {
        const bool namesakes = row.names.base.size() == 1 && row.names.now.size() == 1 &&
                               holdsOperator(row.names.base, row.names.now.front());
        if (all.size() < enough && row.names != chosen && !namesakes && !row.names.now.empty())
            addCorrections(row.names, lone, all);
    }
    return all;
}

} // namespace analysis::compare
