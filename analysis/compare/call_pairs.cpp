#include "analysis/compare/call_pairs.h"

#include "analysis/attribution/attribution.h"
#include "analysis/compare/call_matching.h"
#include "analysis/compare/program_calls.h"
#include "model/id_cache.h"
#include "model/selection.h"

namespace analysis::compare {
namespace {

model::SliceSet launchingCallsOf(const model::Rank& rank, const ProgramCalls& calls) {
    model::SliceSet launching(rank.slices.size());
    for (const model::Launch& launch : rank.launches) {
        if (const model::SliceId call = calls.callOf(launch); call != model::noSlice)
            launching.insert(call);
    }
    return launching;
}

std::vector<model::SliceId> callsInStep(const model::Rank& rank, std::optional<int> step,
                                        const ProgramCalls& calls, const model::SliceSet& launching) {
    const model::Step* own = step ? rank.stepNumbered(*step) : nullptr;
    if (step && !own)
        return {};
    std::vector<model::SliceId> ids =
        hostSlices(rank, {}, own ? own->time : rank.wholeTime, [&](model::SliceId id) {
            return (launching.contains(id) || calls.isOutermost(id)) &&
                   (!own || rank.stepAt(rank.slices.startNs[id]) == own);
        });
    std::ranges::stable_sort(ids, {}, [&](model::SliceId id) { return rank.slices.startNs[id]; });
    return ids;
}

} // namespace

void setByHand(OperatorPairs& pairs, const Sides<std::vector<std::string>>& names, bool paired) {
    std::erase_if(pairs, [&](const auto& pair) {
        return std::ranges::count(names.base, pair.first) + std::ranges::count(names.now, pair.second) > 0;
    });
    for (const std::string& base : names.base)
        pairs.emplace_back(base, paired && !names.now.empty() ? names.now.front() : "");
    for (std::size_t i = paired && !names.base.empty() ? 1 : 0; i < names.now.size(); ++i)
        pairs.emplace_back(paired && !names.base.empty() ? names.base.front() : "", names.now[i]);
}

std::vector<model::SliceId> calledOperatorsOf(const model::Rank& rank, std::optional<int> step) {
    const ProgramCalls calls(rank);
    return callsInStep(rank, step, calls, launchingCallsOf(rank, calls));
}

std::vector<Sides<model::SliceId>> pairCalls(const Sides<model::RankPtr>& ranks,
                                             const Sides<std::optional<int>>& steps,
                                             const OperatorPairs& byHand) {
    model::StringPool texts;
    texts.intern("");
    Sides<std::vector<model::SliceId>> ids;
    Sides<std::vector<CallItem>> items;
    for (const Side side : bothSides) {
        const model::Rank& rank = *ranks[side];
        const ProgramCalls calls(rank);
        const model::SliceSet launching = launchingCallsOf(rank, calls);
        Frames frames(rank);
        std::array<model::IdCache<model::StringId, 1>, 3> known;
        for (const model::SliceId id : ids[side] = callsInStep(rank, steps[side], calls, launching)) {
            const model::StringId module = frames.moduleOf(id);
            const model::StringId shapes = calls.shapesOf(id);
            items[side].push_back(
                {known[0].of({rank.nameId(id)}, [&] { return texts.intern(pairingName(rank.name(id))); }),
                 known[1].of({module}, [&] { return texts.intern(pairingModule(frames.paths()[module])); }),
                 known[2].of({shapes}, [&] { return texts.intern(pairingShapes(rank.strings[shapes])); }),
                 launching.contains(id) || rank.launches.empty()});
        }
    }
    const CallMatch match = matchCalls(items, HandGroups(byHand, texts),
                                       deviceFamilyOf(*ranks.base) != deviceFamilyOf(*ranks.now));
    std::vector<Sides<std::uint32_t>> places = match.pairs;
    for (const StandIn& one : match.standIns) {
        for (const std::uint32_t replaced : one.replaced) {
            places.push_back({replaced, replaced});
            places.back()[one.side] = one.call;
        }
    }
    std::ranges::sort(places, {}, [](Sides<std::uint32_t> pair) { return std::pair(pair.base, pair.now); });
    for (Sides<std::uint32_t>& pair : places)
        pair = {ids.base[pair.base], ids.now[pair.now]};
    return places;
}

} // namespace analysis::compare
