#include "analysis/accuracy/call_alignment.h"

#include "analysis/accuracy/call_traits.h"
#include "analysis/accuracy/sequence_alignment.h"

#include <algorithm>
#include <set>
#include <utility>

namespace analysis {
namespace {

using model::noIndex;
using model::Pass;

// Pairs the values of paired calls: by their place, and then the tensors that are left by role and shape.
class ValuePairer {
public:
    ValuePairer(const model::Dump& target, const model::Dump& golden, model::Partners& partners)
        : m_target(target), m_golden(golden), m_partners(partners), m_ours(target, hashOfText),
          m_theirs(golden, hashOfText) {}

    void pair(const model::DumpCall& ours, const model::DumpCall& theirs) {
        const bool sameApi = m_ours(ours.stem) == m_theirs(theirs.stem);
        const std::uint32_t count = theirs.endValue - theirs.firstValue;
        m_taken.assign(count, false);
        for (const bool byPlace : {true, false}) {
            std::uint32_t next = 0; // nearly always the right one, however many there are
            for (std::uint32_t index = ours.firstValue; index < ours.endValue; ++index) {
                const model::DumpValue& a = m_target.values[index];
                for (std::uint32_t tried = 0;
                     tried < std::min(count, mostTries) && m_partners[index] == noIndex; ++tried) {
                    const std::uint32_t place = (next + tried) % count;
                    const model::DumpValue& b = m_golden.values[theirs.firstValue + place];
                    const bool alike = a.isTensor() && b.isTensor() && m_ours(a.shape) == m_theirs(b.shape);
                    const bool fits =
                        byPlace
                            ? m_ours(a.path) == m_theirs(b.path) &&
                                  (sameApi || alike ||
                                   (a.kind == b.kind && (!a.isTensor() || a.role != model::ValueRole::Input)))
                            : alike;
                    if (m_taken[place] || a.role != b.role || !fits)
                        continue;
                    m_taken[place] = true;
                    m_partners[index] = theirs.firstValue + place;
                    next = place + 1;
                }
            }
        }
    }

private:
    static constexpr std::uint32_t mostTries = 1000;

    const model::Dump& m_target;
    const model::Dump& m_golden;
    model::Partners& m_partners;
    ByString<std::uint64_t> m_ours;
    ByString<std::uint64_t> m_theirs;
    std::vector<bool> m_taken;
};

// The backward calls and gradients of each forward call, in order.
class Followers {
public:
    explicit Followers(const model::Dump& dump) : m_dump(dump), m_next(dump.calls.size(), noIndex) {
        for (auto index = static_cast<std::uint32_t>(dump.calls.size()); index-- > 0;) {
            if (const std::uint32_t forward = dump.calls[index].forward; forward != noIndex)
                m_next[index] = std::exchange(m_next[forward], index);
        }
    }

    // From a forward call to its first, and from each to the next of that pass.
    std::uint32_t after(std::uint32_t call, Pass pass) const {
        do
            call = call != noIndex ? m_next[call] : noIndex;
        while (call != noIndex && m_dump.calls[call].pass != pass);
        return call;
    }

    // `other` is noIndex where the other side has none.
    template <typename Visit>
    void zip(std::uint32_t own, const Followers& others, std::uint32_t other, const Visit& visit) const {
        for (const Pass pass : {Pass::Backward, Pass::Gradients}) {
            for (std::uint32_t a = after(own, pass), b = others.after(other, pass); a != noIndex;
                 a = after(a, pass), b = others.after(b, pass))
                visit(a, b);
        }
    }

private:
    const model::Dump& m_dump;
    std::vector<std::uint32_t> m_next;
};

// One side of an alignment, and the calls that its next round is to pair.
struct AlignedSide {
    AlignedSide(const model::Dump& dump, const DumpPart& part, const model::NameMapping& mapping,
                bool translated)
        : dump(dump), part(part), open(part.calls), followers(dump),
          reader(dump, mapping, translated, part.moduleStem) {}

    // Such a call pairs as its forward call does, or not at all.
    bool follows(std::size_t item) const {
        const std::uint32_t forward = dump.calls[calls[item]].forward;
        return forward != noIndex && part.calls[forward];
    }

    void list(bool forward) {
        calls.clear();
        for (std::uint32_t index = 0; index < dump.calls.size(); ++index) {
            if (open[index] && (dump.calls[index].pass == Pass::Forward) == forward)
                calls.push_back(index);
        }
        traits.resize(calls.size());
        items.resize(calls.size());
        for (std::size_t item = 0; item < calls.size(); ++item) {
            const model::DumpCall& call = dump.calls[calls[item]];
            const CallTraits& own = traits[item] = reader.of(call);
            const std::uint64_t named = mixedHash(own.stem.whole, own.family);
            std::uint64_t exact = named;
            for (const std::uint64_t more : {own.module, own.inputShapes, own.outputShapes, own.scalars})
                exact = mixedHash(exact, more);
            items[item] = {exact, mixedHash(own.stem.operation, own.family),
                           call.kind == model::CallKind::Module ? named : 0};
        }
    }

    // Those modules' calls go to the end, where they have the same order on both sides.
    void putLast(const std::set<std::uint64_t>& modules) {
        if (modules.empty())
            return;
        std::vector<std::pair<std::uint64_t, std::size_t>> order;
        for (std::size_t item = 0; item < calls.size(); ++item)
            order.emplace_back(modules.contains(traits[item].module) ? traits[item].module : 0, item);
        std::ranges::sort(order);
        const auto arrange = [&](auto& list) {
            const auto before = list;
            for (std::size_t item = 0; item < order.size(); ++item)
                list[item] = before[order[item].second];
        };
        arrange(calls);
        arrange(traits);
        arrange(items);
    }

    const model::Dump& dump;
    const DumpPart& part;
    std::vector<bool> open;
    Followers followers;
    TraitReader reader;
    std::vector<std::uint32_t> calls;
    std::vector<CallTraits> traits;
    std::vector<SequenceItem> items;
};

// A module's gradients are of all its calls, so they may pair whatever became of the first.
bool mayPair(const AlignedSide& ours, std::size_t i, const AlignedSide& theirs, std::size_t j) {
    return !ours.follows(i) || !theirs.follows(j) ||
           (ours.dump.calls[ours.calls[i]].pass == Pass::Gradients &&
            ours.items[i].anchor == theirs.items[j].anchor);
}

} // namespace

// The order of the backward pass is the framework's choice, so its calls pair as their forward calls do. What
// is then left of it has no forward call on one side or both.
void alignParts(const model::Dump& target, const DumpPart& ourPart, const model::Dump& golden,
                const DumpPart& theirPart, const model::NameMapping& mapping, model::Partners& partners) {
    const bool crosses = target.framework != golden.framework;
    const bool fromMindSpore = target.framework == model::Framework::MindSpore;
    const model::NameMapping none;
    AlignedSide ours(target, ourPart, mapping, crosses && fromMindSpore);
    AlignedSide theirs(golden, theirPart, none, crosses && !fromMindSpore);
    ValuePairer values(target, golden, partners);
    const auto pair = [&](std::uint32_t own, std::uint32_t other) {
        if (other == noIndex || !ours.open[own] || !theirs.open[other])
            return;
        ours.open[own] = theirs.open[other] = false;
        values.pair(target.calls[own], golden.calls[other]);
    };
    const auto pairWithFollowers = [&](std::uint32_t own, std::uint32_t other) {
        pair(own, other);
        if (target.calls[own].pass == Pass::Forward && golden.calls[other].pass == Pass::Forward)
            ours.followers.zip(own, theirs.followers, other, pair);
    };
    if (ourPart.head != noIndex && theirPart.head != noIndex)
        pairWithFollowers(ourPart.head, theirPart.head);
    for (AlignedSide* side : {&ours, &theirs}) {
        if (side->part.head != noIndex)
            side->open[side->part.head] = false;
    }
    for (const bool forward : {true, false}) {
        ours.list(forward);
        theirs.list(forward);
        std::set<std::uint64_t> moved;
        for (const std::size_t item : movedAnchors(ours.items, theirs.items))
            moved.insert(ours.traits[item].module);
        ours.putLast(moved);
        theirs.putLast(moved);
        const std::vector<std::uint32_t> paired =
            alignSequences(ours.items, theirs.items, [&](std::size_t i, std::size_t j) {
                return forward || mayPair(ours, i, theirs, j) ? likeness(ours.traits[i], theirs.traits[j])
                                                              : 0;
            });
        for (std::size_t i = 0; i < paired.size(); ++i) {
            if (paired[i] != noIndex && mayPair(ours, i, theirs, paired[i])) // equal ones were not scored
                pairWithFollowers(ours.calls[i], theirs.calls[paired[i]]);
        }
    }
}

model::Partners alignCalls(const model::Dump& target, const model::Dump& golden,
                           const model::NameMapping& mapping) {
    model::Partners partners(target.values.size(), noIndex);
    alignParts(target, {std::vector(target.calls.size(), true)}, golden,
               {std::vector(golden.calls.size(), true)}, mapping, partners);
    return partners;
}

} // namespace analysis
