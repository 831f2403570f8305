#include "analysis/overview/dispatch_table.h"

#include "analysis/words.h"
#include "model/relations.h"

#include <map>

namespace analysis {
namespace {

// Each part starts where the one before ends.
struct DispatchTimes {
    model::Nanos prepareNs = 0;
    model::Nanos queuedNs = 0;
    model::Nanos launchNs = 0;
    model::Nanos pendingNs = 0;

    model::Nanos hostNs() const { return prepareNs + launchNs; }
};

struct Dispatch : DispatchTimes {
    model::SliceId work = model::noSlice;
};

struct DispatchGroup : DispatchTimes {
    model::RankPtr rank;
    std::optional<int> step;
    std::string_view name;
    std::vector<Dispatch> launches;
};

// One passage from an operator to the runtime. It may start several tasks.
struct HandOver {
    model::SliceId origin = model::noSlice;
    model::SliceId put = model::noSlice;   // Enqueue, or else the call, or else the operator
    model::SliceId taken = model::noSlice; // Dequeue, or else the same
    model::SliceId work = model::noSlice;  // the first task
};

std::vector<HandOver> handOversIn(const DispatchedStep& of) {
    const model::Rank& rank = *of.walls->rank;
    const auto startOf = [&](model::SliceId id) { return rank.slices.startNs[id]; };
    const bool queued = std::ranges::count(rank.flows, "async_task_queue", &model::FlowSet::name) > 0;
    std::vector<HandOver> all;
    for (auto at = std::ranges::lower_bound(of.walls->work, of.step->time.startNs, {}, startOf);
         at != of.walls->work.end() && startOf(*at) < of.step->time.endNs; ++at) {
        const model::Launch* launch = rank.launchOf(*at);
        if (!launch)
            continue;
        const std::vector<model::SliceId> hops =
            queued ? model::launchHops(rank, *at) : std::vector<model::SliceId>();
        const model::SliceId last = launch->call != model::noSlice ? launch->call : launch->op;
        const bool viaQueue = hops.size() >= 4; // the operator, Enqueue, Dequeue, perhaps the call, the work
        all.push_back({launch->origin(), viaQueue ? hops[1] : last, viaQueue ? hops[2] : last, *at});
    }
    std::ranges::stable_sort(
        all, {}, [&](const HandOver& own) { return std::tuple(own.origin, startOf(own.put), own.put); });
    const auto same = [](const HandOver& a, const HandOver& b) { return a.put == b.put; };
    all.erase(std::unique(all.begin(), all.end(), same), all.end());
    return all;
}

// `fromNs` is when the operator started, or had handed on its previous work.
Dispatch timeDispatch(const model::Slices& slices, const HandOver& own, model::Nanos fromNs) {
    // Work may start before its call returns, and the clocks of host and device differ a little.
    const auto until = [&](model::Nanos timeNs) {
        const model::Nanos beforeNs = std::exchange(fromNs, std::max(fromNs, timeNs));
        return fromNs - beforeNs;
    };
    return {{until(slices.startNs[own.put]), until(slices.startNs[own.taken]), until(slices.endNs(own.taken)),
             until(slices.startNs[own.work])},
            own.work};
}

void addDispatchGroups(const DispatchedStep& of, std::vector<DispatchGroup>& groups) {
    const model::Rank& rank = *of.walls->rank;
    const std::vector<HandOver> all = handOversIn(of);
    std::map<std::string_view, DispatchGroup> byName;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const model::SliceId origin = all[i].origin;
        const model::Nanos fromNs = i > 0 && all[i - 1].origin == origin ? rank.slices.endNs(all[i - 1].put)
                                                                         : rank.slices.startNs[origin];
        DispatchGroup& group = byName[rank.name(origin)];
        const Dispatch& own = group.launches.emplace_back(timeDispatch(rank.slices, all[i], fromNs));
        for (const auto part : {&DispatchTimes::prepareNs, &DispatchTimes::queuedNs, &DispatchTimes::launchNs,
                                &DispatchTimes::pendingNs})
            group.*part += own.*part;
    }
    for (auto& [name, group] : byName) {
        std::ranges::stable_sort(group.launches, std::greater{}, &Dispatch::hostNs);
        group.rank = of.walls->rank;
        group.step = of.step->number;
        group.name = name;
        groups.push_back(std::move(group));
    }
}

template <typename Row, typename Count>
void addDispatchColumns(model::TableOf<Row>& of, Count launchesIn) {
    const auto add = [&](const char* id, const std::string& title, model::Nanos DispatchTimes::*part) {
        of.add(id, title, model::Unit::Duration,
               [part, launchesIn](const Row& row) { return row.*part / launchesIn(row); });
    };
    add("prepare_ns", Words::tr("Preparing", "a launch"), &DispatchTimes::prepareNs);
    add("queued_ns", Words::tr("In the queue"), &DispatchTimes::queuedNs);
    add("launch_ns", Words::tr("Launching"), &DispatchTimes::launchNs);
    add("pending_ns", Words::tr("Until it starts"), &DispatchTimes::pendingNs);
    of.table.sortedBy = "host_ns";
}

model::Table launchesTable(const DispatchGroup& group) {
    model::TableOf<Dispatch> of("launches", group.launches);
    of.add("work", Words::tr("Kernel"), model::Unit::Text,
           [rank = group.rank](const Dispatch& own) { return std::string(rank->name(own.work)); });
    of.add("host_ns", Words::tr("Host time"), model::Unit::Duration, &Dispatch::hostNs).bar = true;
    addDispatchColumns(of, [](const Dispatch&) { return 1; });
    of.table.evidence = of.byRow([rank = group.rank](const Dispatch& own) {
        return model::SliceRef{rank, own.work};
    });
    return std::move(of.table);
}

} // namespace

model::Table dispatchTable(const std::vector<DispatchedStep>& steps) {
    using model::Unit;
    using Group = const DispatchGroup&;
    std::vector<DispatchGroup> groups;
    for (const DispatchedStep& step : steps)
        addDispatchGroups(step, groups);
    std::ranges::stable_sort(groups, std::greater{}, &DispatchGroup::hostNs);
    model::TableOf<DispatchGroup> of("dispatch", std::move(groups));
    const auto launchesIn = [](Group group) { return static_cast<std::int64_t>(group.launches.size()); };
    of.add("operator", Words::tr("Operator"), Unit::Text,
           [](Group group) { return std::string(group.name); });
    of.add("launches", Words::tr("Launches"), Unit::Count, launchesIn);
    of.add("host_ns", Words::tr("Host time"), Unit::Duration, &DispatchGroup::hostNs).bar = true;
    addDispatchColumns(of, launchesIn);
    of.add("rank", steps.size() > 1 ? Words::tr("Rank") : "", Unit::Id,
           [](Group group) { return group.rank->number; });
    of.add("step", "", Unit::Id, &DispatchGroup::step);
    of.table.evidence = of.byRow([](Group group) {
        return model::SliceRef{group.rank, group.launches.front().work};
    });
    of.table.children = of.byRow(launchesTable);
    return std::move(of.table);
}

} // namespace analysis
