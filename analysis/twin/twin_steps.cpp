#include "analysis/twin/twin_steps.h"

#include "analysis/attribution/attribution.h"
#include "analysis/compare/call_pairs.h"
#include "analysis/compare/first_walls.h"
#include "analysis/compare/pairing.h"
#include "analysis/words.h"

namespace analysis::twin {
namespace {

using compare::bothSides;
using model::noSlice;
using model::SliceId;

void chooseTwinSteps(TwinSteps& twins, const Sides<SliceId>& slices, std::optional<int> nowStep) {
    Sides<model::StepWalls> walls;
    Sides<std::optional<int>> wanted{{}, nowStep};
    for (const Side side : bothSides) {
        walls[side] = compare::firstWallsOf(twins.ranks[side]);
        if (const model::Step* step =
                slices[side] != noSlice ? twins.ranks[side]->stepOf(slices[side]) : nullptr)
            wanted[side] = step->number;
    }
    Sides<std::size_t> shown = compare::shownSteps(walls.base, walls.now, wanted.now);
    if (wanted.base) {
        const Sides<std::size_t> turned = compare::shownSteps(walls.now, walls.base, wanted.base);
        shown = {turned.now, wanted.now ? shown.now : turned.base};
    }
    for (const Side side : bothSides) {
        const model::StepWall& wall = walls[side].steps[shown[side]];
        const model::Step* step = wall.number ? twins.ranks[side]->stepNumbered(*wall.number) : nullptr;
        twins.numbers[side] = step ? wall.number : std::nullopt;
        twins.times[side] = step ? wall.time.united(step->time) : wall.time;
        twins.wallNs[side] = wall.time.durationNs();
    }
}

LinkEnd workEndOf(const model::Slices& slices, SliceId call, const std::vector<SliceId>& work) {
    LinkEnd end{call, slices.time(work.front()), 0, work.front()};
    for (const SliceId id : work) {
        end.time = end.time.united(slices.time(id));
        model::addDuration(end.amountNs, slices.durationNs[id]);
        end.slice = slices.durationNs[id] > slices.durationNs[end.slice] ? id : end.slice;
    }
    return end;
}

} // namespace

SliceId TwinSteps::callAround(Side side, SliceId id) const {
    for (id = originOf(*ranks[side], id); id != noSlice && !partners[side].contains(id);)
        id = ranks[side]->slices.parent[id];
    return id;
}

SliceId TwinSteps::partnerOf(Side side, SliceId id) const {
    const SliceId call = callAround(side, id);
    if (call == noSlice)
        return noSlice;
    const Side other = compare::otherSide(side);
    const SliceId partner = partners[side].at(call);
    const bool isWork = model::isDeviceWork(ranks[side]->slices.kind[id]);
    if (id == call || (isWork && !workOf[other].contains(partner)))
        return partner;
    const auto namesakes = [&](Side of, SliceId within) {
        const model::Rank& rank = *ranks[of];
        std::vector<SliceId> ids =
            isWork ? workOf[of].at(within)
                   : hostSlices(rank, rank.trackOf(within).thread, rank.slices.time(within),
                                [&](SliceId one) { return one != within && callAround(of, one) == within; });
        std::erase_if(ids, [&](SliceId one) { return rank.name(one) != ranks[side]->name(id); });
        std::ranges::stable_sort(ids, {}, [&](SliceId one) { return rank.slices.startNs[one]; });
        return ids;
    };
    const std::vector<SliceId> ours = namesakes(side, call);
    const std::vector<SliceId> theirs = namesakes(other, partner);
    if (theirs.empty())
        return isWork ? workEndOf(ranks[other]->slices, partner, workOf[other].at(partner)).slice : partner;
    return theirs[std::min(static_cast<std::size_t>(std::ranges::find(ours, id) - ours.begin()),
                           theirs.size() - 1)];
}

TwinSteps twinSteps(const Sides<model::RankPtr>& ranks, const Sides<SliceId>& slices,
                    std::optional<int> nowStep, const compare::OperatorPairs& byHand) {
    TwinSteps twins{ranks};
    chooseTwinSteps(twins, slices, nowStep);
    const std::vector<Sides<SliceId>> pairs = compare::pairCalls(ranks, twins.numbers, byHand);
    for (const Side side : bothSides) {
        const model::Rank& rank = *ranks[side];
        for (const Sides<SliceId>& pair : pairs)
            twins.partners[side].emplace(pair[side], pair[compare::otherSide(side)]);
        for (const SliceId call : compare::calledOperatorsOf(rank, twins.numbers[side])) {
            twins.unpaired[side] += twins.partners[side].contains(call) ? 0 : 1;
            twins.times[side] = twins.times[side].united(rank.slices.time(call));
        }
        for (const model::Launch& launch : rank.launches) {
            if (!twins.times[side].contains(rank.slices.startNs[launch.origin()]))
                continue;
            if (const SliceId call = twins.callAround(side, launch.work); call != noSlice)
                twins.workOf[side][call].push_back(launch.work);
        }
        for (auto& entry : twins.workOf[side])
            std::ranges::stable_sort(entry.second, {}, [&](SliceId id) { return rank.slices.startNs[id]; });
    }
    for (const Sides<SliceId>& pair : pairs) {
        const bool launches = twins.workOf.base.contains(pair.base) && twins.workOf.now.contains(pair.now);
        Sides<LinkEnd> calls;
        Sides<LinkEnd> work;
        for (const Side side : bothSides) {
            const model::Slices& all = ranks[side]->slices;
            calls[side] = {pair[side], all.time(pair[side]), all.durationNs[pair[side]], pair[side]};
            if (launches)
                work[side] = workEndOf(all, pair[side], twins.workOf[side].at(pair[side]));
        }
        twins.links[0].push_back(calls);
        if (launches)
            twins.links[1].push_back(work);
    }
    return twins;
}

model::Table linkedCallsTable(const std::shared_ptr<const TwinSteps>& twins, Linked linked) {
    using model::Unit;
    using Row = Sides<LinkEnd>;
    model::TableOf<Row> of("linked_calls", (*twins)[linked]);
    of.add("name", Words::tr("Operator"), Unit::Text,
           [twins](const Row& row) { return twins->ranks.now->name(row.now.call); });
    of.add("base_name", Words::tr("In the baseline"), Unit::Text,
           [twins](const Row& row) { return twins->ranks.base->name(row.base.call); });
    of.add("base_offset_ns", Words::tr("Baseline's start"), Unit::Duration,
           [twins](const Row& row) { return row.base.time.startNs - twins->times.base.startNs; });
    of.add("new_offset_ns", Words::tr("New start"), Unit::Duration,
           [twins](const Row& row) { return row.now.time.startNs - twins->times.now.startNs; });
    of.add("base_ns", Words::tr("Baseline"), Unit::Duration,
           [](const Row& row) { return row.base.amountNs; });
    of.add("new_ns", Words::tr("New", "the new run"), Unit::Duration,
           [](const Row& row) { return row.now.amountNs; });
    of.add("diff_ns", Words::tr("Change"), Unit::Duration,
           [](const Row& row) { return row.now.amountNs - row.base.amountNs; });
    return std::move(of.table);
}

} // namespace analysis::twin
