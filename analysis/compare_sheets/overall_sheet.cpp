// OverallMetrics: a capture's device time as a tree, whose depth is in the tabs before a name.
#include "analysis/compare/totals.h"
#include "analysis/compare_sheets/collective_groups.h"
#include "analysis/compare_sheets/kernel_classes.h"
#include "analysis/compare_sheets/sheet_makers.h"
#include "model/intervals.h"

namespace analysis::sheets {
namespace {

using model::Intervals;
using model::Nanos;

struct OverallAmount {
    Nanos timeNs = 0;
    std::optional<std::int64_t> calls;
};

struct OverallRow {
    std::string name;
    Sides<OverallAmount> amounts;
};

void addComputingRows(std::vector<OverallRow>& rows, const Trees& trees, const Sides<Nanos>& computingNs) {
    const Sides<KernelClasses> classes{kernelClassesOf(*trees.base), kernelClassesOf(*trees.now)};
    Sides<OverallAmount> classed{{0, 0}, {0, 0}};
    rows.push_back({"Computing Time"});
    FirstSeen<Sides<std::optional<FusedCollective>>> fused;
    for (const Side side : bothSides) {
        classes[side].fused.forEach([&](const std::string& name, const FusedCollective& sums) {
            fused[name][side] = sums;
            model::addDuration(classed[side].timeNs, sums.own.totalNs);
        });
    }
    fused.forEach([&](const std::string& name, const Sides<std::optional<FusedCollective>>& sums) {
        std::array<OverallRow, 3> own{{{'\t' + name}, {"\t\tComputing"}, {"\t\tCommunication"}}};
        for (const Side side : bothSides) {
            if (const std::optional<FusedCollective>& one = sums[side]) {
                own[0].amounts[side] = {one->own.totalNs, one->own.calls};
                own[1].amounts[side] = {one->computingNs};
                own[2].amounts[side] = {one->communicationNs};
            }
        }
        rows.insert(rows.end(), own.begin(), own.end());
    });
    for (std::size_t index = 0; index < kernelClassNames.size(); ++index) {
        const std::string name = '\t' + std::string(kernelClassNames[index]);
        const bool isVector = static_cast<KernelClass>(index) == KernelClass::Vector;
        std::array<OverallRow, 3> own{{{name},
                                       {'\t' + name + (isVector ? " (Trans)" : " (Cube)")},
                                       {'\t' + name + (isVector ? " (No Trans)" : " (Vector)")}}};
        for (const Side side : bothSides) {
            const auto& [first, second] = classes[side].parts[index];
            own[0].amounts[side] = {first.totalNs, first.calls + second.calls};
            model::addDuration(own[0].amounts[side].timeNs, second.totalNs);
            own[1].amounts[side] = {first.totalNs, first.calls};
            own[2].amounts[side] = {second.totalNs, second.calls};
            model::addDuration(classed[side].timeNs, own[0].amounts[side].timeNs);
            *classed[side].calls += first.calls + second.calls;
        }
        const bool hasParts = isVector || static_cast<KernelClass>(index) <= KernelClass::Matmul;
        rows.insert(rows.end(), own.begin(), hasParts ? own.end() : own.begin() + 1);
    }
    rows.push_back({"\tOther"});
    for (const Side side : bothSides) {
        rows.front().amounts[side] = {computingNs[side], classed[side].calls};
        rows.back().amounts[side] = {std::max<Nanos>(0, computingNs[side] - classed[side].timeNs)};
    }
}

Intervals timeTakenBy(const model::Rank& rank, const std::vector<model::SliceId>& ids) {
    Intervals times(ids.size());
    std::ranges::transform(ids, times.begin(), [&](model::SliceId id) { return rank.slices.time(id); });
    return model::merged(std::move(times));
}

Nanos timeInBoth(const Intervals& a, const Intervals& b) {
    Nanos sharedNs = 0;
    for (const model::TimeRange time : a)
        sharedNs += model::lengthWithin(b, time);
    return sharedNs;
}

struct UncoveredGroup {
    std::string name;
    std::string role;
    Intervals time;
    Nanos waitNs = 0;
};

// A group waits while some plane waits for a peer and none has anything else to do.
std::vector<UncoveredGroup> uncoveredGroupsOf(const HostTree& tree) {
    const model::Rank& rank = *tree.rank;
    std::vector<model::SliceId> ids = tree.work;
    std::erase_if(ids, [&](model::SliceId id) { return rank.slices.kind[id] != model::SliceKind::Kernel; });
    const Intervals computing = timeTakenBy(rank, ids);
    std::vector<UncoveredGroup> groups;
    for (CollectiveGroup& group : collectiveGroupsOf(tree)) {
        std::ranges::sort(group.waits);
        ids.clear();
        for (const auto& [task, collective] : group.tasks) {
            if (!std::ranges::binary_search(group.waits, task))
                ids.push_back(task);
        }
        const Intervals time = model::without(timeTakenBy(rank, group.collectives), computing);
        const Intervals waiting = model::without(timeTakenBy(rank, group.waits), timeTakenBy(rank, ids));
        groups.push_back({group.name, group.role, time, timeInBoth(waiting, time)});
    }
    return groups;
}

// Groups pair by role where each side has just one of it, and otherwise by name.
void addGroupRows(std::vector<OverallRow>& rows, const Sides<std::vector<UncoveredGroup>>& groups) {
    const auto pairsByRole = [&](const std::string& role) {
        return !role.empty() && std::ranges::count(groups.base, role, &UncoveredGroup::role) == 1 &&
               std::ranges::count(groups.now, role, &UncoveredGroup::role) == 1;
    };
    for (const bool byRole : {true, false}) {
        FirstSeen<std::array<OverallRow, 3>> paired;
        for (const Side side : bothSides) {
            for (const UncoveredGroup& group : groups[side]) {
                if (pairsByRole(group.role) != byRole)
                    continue;
                std::array<OverallRow, 3>& own = paired[byRole ? group.role : group.name];
                if (own[0].name.empty())
                    own = {{{'\t' + (group.role.empty() ? "" : group.role + ": ") +
                             (byRole ? "Communication" : group.name)},
                            {"\t\tWait"},
                            {"\t\tTransmit"}}};
                own[0].amounts[side] = {timeInBoth(group.time, group.time)};
                own[1].amounts[side] = {group.waitNs};
                own[2].amounts[side] = {own[0].amounts[side].timeNs - group.waitNs};
            }
        }
        paired.forEach([&](const std::string&, const std::array<OverallRow, 3>& own) {
            rows.insert(rows.end(), own.begin(), own.end());
        });
    }
}

void addOverlapRows(std::vector<OverallRow>& rows, const Sides<std::vector<UncoveredGroup>>& groups) {
    FirstSeen<Sides<OverallAmount>> shared;
    Sides<OverallAmount>& total = shared["\tUncovered Communication Overlapped"];
    const auto title = [](const UncoveredGroup& group) {
        return group.role.empty() ? group.name : group.role;
    };
    for (const Side side : bothSides) {
        for (auto a = groups[side].begin(); a != groups[side].end(); ++a) {
            for (auto b = a + 1; b != groups[side].end(); ++b) {
                if (const Nanos sharedNs = timeInBoth(a->time, b->time); sharedNs > 0) {
                    model::addDuration(shared["\t\t" + title(*a) + " & " + title(*b)][side].timeNs, sharedNs);
                    model::addDuration(total[side].timeNs, sharedNs);
                }
            }
        }
    }
    shared.forEach([&](const std::string& name, const Sides<OverallAmount>& amounts) {
        rows.push_back({name, amounts});
    });
}

} // namespace

model::Table overallSheet(const Trees& trees) {
    Sides<compare::Totals> totals;
    for (const Side side : bothSides) {
        totals[side] =
            compare::totalsOf(trees[side]->rank, trees[side]->scope.step).value_or(compare::Totals{});
        if (totals[side].endToEndNs() == 0)
            return {};
    }
    const auto& [base, now] = totals;
    std::vector<OverallRow> rows;
    addComputingRows(rows, trees, {base.computingNs, now.computingNs});
    rows.push_back(
        {"Uncovered Communication Time", {{base.exposedCommunicationNs}, {now.exposedCommunicationNs}}});
    const Sides<std::vector<UncoveredGroup>> groups{uncoveredGroupsOf(*trees.base),
                                                    uncoveredGroupsOf(*trees.now)};
    addGroupRows(rows, groups);
    addOverlapRows(rows, groups);
    rows.push_back({"Free Time", {{base.freeNs}, {now.freeNs}}});
    rows.push_back({"\tSDMA", {{base.exposedCopyNs}, {now.exposedCopyNs}}});
    rows.push_back({"\tFree", {{base.freeNs - base.exposedCopyNs}, {now.freeNs - now.exposedCopyNs}}});
    rows.push_back({"E2E Time", {{base.endToEndNs()}, {now.endToEndNs()}}});

    std::vector<SheetRow> cells;
    for (const OverallRow& row : rows) {
        const Sides<double> times{inMs(row.amounts.base.timeNs), inMs(row.amounts.now.timeNs)};
        if (times == Sides<double>{})
            continue;
        SheetRow& own = cells.emplace_back(1, row.name);
        for (const Side side : bothSides) {
            const std::optional<std::int64_t> calls = row.amounts[side].calls;
            append(own, {times[side], times[side] / inMs(totals[side].endToEndNs()),
                         calls ? model::Cell(*calls) : model::Cell("/")});
        }
        append(own, {diffOf(times), ratioOf(times)});
    }
    return sheetOf(
        {"OverallMetrics",
         {},
         {{"Index", model::Unit::Text}},
         {{"Duration(ms)"}, {"Duration Ratio", model::Unit::Share}, {"Number", model::Unit::Count}},
         {{"Diff Duration(ms)"}, {"Diff Ratio", model::Unit::Error}}},
        std::move(cells));
}

} // namespace analysis::sheets
