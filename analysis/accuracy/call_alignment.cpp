#include "analysis/accuracy/call_alignment.h"

#include "analysis/accuracy/by_string.h"
#include "analysis/accuracy/sequence_alignment.h"
#include "analysis/msprobe/name_matching.h"

#include <algorithm>
#include <cmath>

namespace analysis {
namespace {

using model::noIndex;
using model::Pass;

struct StemKeys {
    std::uint64_t whole = 0;
    std::uint64_t operation = 0; // an API without its prefix, or a module's class
};

// "Tensor.__add__", "Mint.add" and "Primitive.sum.Add" are one operation.
StemKeys keysOfStem(std::string_view stem) {
    std::uint64_t operation = 0;
    for (const char character : stem.substr(stem.rfind('.') + 1)) {
        if (character != '_')
            operation = mixedHash(operation, static_cast<unsigned char>(character) | 0x20U);
    }
    return {hashOfText(stem.substr(stem.starts_with("Module.") ? 7
                                   : stem.starts_with("Cell.") ? 5
                                                               : 0)),
            operation};
}

struct CallTraits {
    StemKeys stem;
    std::uint64_t module = 0;
    std::uint64_t inputShapes = 0;
    std::uint64_t outputShapes = 0;
    std::uint64_t scalars = 0;
    float inputSize = NAN; // of its first tensors
    float outputSize = NAN;
    std::uint8_t family = 0; // its pass, and whether it is a module
    bool idle = false;       // it returns its input
};

float sizeOf(const model::DumpValue& value) {
    const std::optional<double> norm = value[model::Stat::Norm].number();
    return static_cast<float>(norm && std::isfinite(*norm) ? *norm
                                                           : value[model::Stat::Max].number().value_or(NAN));
}

class TraitReader {
public:
    TraitReader(const model::Dump& dump, const std::function<std::string(std::string_view)>& renamed)
        : texts(dump, hashOfText), m_dump(dump), m_stems(dump, [renamed](std::string_view stem) {
              return renamed ? keysOfStem(renamed(stem)) : keysOfStem(stem);
          }) {}

    CallTraits of(const model::DumpCall& call) {
        const bool isModule = call.kind == model::CallKind::Module;
        CallTraits traits{m_stems(call.stem)};
        traits.family = static_cast<std::uint8_t>(static_cast<int>(call.pass) * 2 + (isModule ? 1 : 0));
        std::string_view parent = m_dump.strings[call.parent];
        parent.remove_prefix(parent.find('.') + 1);
        traits.module = isModule ? traits.stem.whole : hashOfText(parent.substr(0, parent.rfind('.')));
        const model::DumpValue* input = nullptr;
        const model::DumpValue* output = nullptr;
        for (const model::DumpValue& value : m_dump.valuesOf(call)) {
            const bool isOutput = value.role == model::ValueRole::Output;
            if (value.isTensor()) {
                std::uint64_t& shapes = isOutput ? traits.outputShapes : traits.inputShapes;
                shapes = mixedHash(shapes, texts(value.shape));
                const model::DumpValue*& first = isOutput ? output : input;
                first = first ? first : &value;
            } else if (value.kind == model::ValueKind::Scalar &&
                       value.kinds[0] != model::Statistic::Kind::Text && !isOutput) {
                traits.scalars = mixedHash(traits.scalars + 1, static_cast<std::uint64_t>(value.bits[0]));
            }
        }
        traits.inputSize = input ? sizeOf(*input) : NAN;
        traits.outputSize = output ? sizeOf(*output) : NAN;
        traits.idle = input && output && input->bits == output->bits && !std::isnan(traits.inputSize);
        return traits;
    }

    ByString<std::uint64_t> texts;

private:
    const model::Dump& m_dump;
    ByString<StemKeys> m_stems;
};

int likeness(const CallTraits& a, const CallTraits& b) {
    const auto near = [](float x, float y) { return std::abs(x - y) <= 0.02F * std::abs(y); };
    if (a.family != b.family)
        return 0;
    const bool sameOutputs = a.outputShapes == b.outputShapes;
    // Another name for the same work, as after a migration, shows in the numbers.
    if (a.stem.operation != b.stem.operation)
        return sameOutputs && !a.idle && !b.idle && near(a.inputSize, b.inputSize) &&
                       near(a.outputSize, b.outputSize)
                   ? 6
                   : 0;
    const int score = 4 + (a.stem.whole == b.stem.whole ? 2 : 0) + (a.module == b.module ? 6 : 0) +
                      (a.inputShapes == b.inputShapes ? 4 : 0) + (sameOutputs ? 2 : 0) +
                      (a.scalars == b.scalars ? 4 : 0) + (near(a.inputSize, b.inputSize) ? 2 : 0) +
                      (near(a.outputSize, b.outputSize) ? 1 : 0);
    return a.idle || b.idle ? score / 2 : score;
}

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

struct CallSequence {
    std::vector<std::uint32_t> calls;
    std::vector<CallTraits> traits;
    std::vector<SequenceItem> items;

    CallSequence(const model::Dump& dump, TraitReader& reader,
                 const std::function<bool(std::uint32_t)>& wanted) {
        for (std::uint32_t index = 0; index < dump.calls.size(); ++index) {
            if (wanted(index))
                calls.push_back(index);
        }
        traits.reserve(calls.size());
        items.reserve(calls.size());
        for (const std::uint32_t index : calls) {
            const CallTraits& own = traits.emplace_back(reader.of(dump.calls[index]));
            const std::uint64_t named = mixedHash(own.stem.whole, own.family);
            std::uint64_t exact = named;
            for (const std::uint64_t part : {own.module, own.inputShapes, own.outputShapes, own.scalars})
                exact = mixedHash(exact, part);
            items.push_back({exact, mixedHash(own.stem.operation, own.family),
                             dump.calls[index].kind == model::CallKind::Module ? named : 0});
        }
    }
};

} // namespace

// The order of the backward pass is the framework's choice, so its calls pair as their forward calls do.
model::Partners alignCalls(const model::Dump& target, const model::Dump& golden,
                           const model::NameMapping& mapping) {
    using Rename = std::function<std::string(std::string_view)>;
    const auto renamer = [&](const model::Dump& dump, bool mapped) -> Rename {
        const bool translated =
            target.framework != golden.framework && dump.framework == model::Framework::MindSpore;
        if (!mapped && !translated)
            return {};
        return [&mapping, mapped, translated](std::string_view stem) {
            const std::string named = mapped ? mappedStem(stem, mapping) : std::string(stem);
            return translated && (named == stem || named.starts_with("Cell.")) ? pytorchStem(named) : named;
        };
    };
    TraitReader ourTraits(target, renamer(target, !mapping.empty()));
    TraitReader theirTraits(golden, renamer(golden, false));
    model::Partners partners(target.values.size(), noIndex);
    ValuePairer values(target, golden, partners);
    std::vector<bool> oursDone(target.calls.size());
    std::vector<bool> theirsDone(golden.calls.size());
    const auto pair = [&](std::uint32_t ours, std::uint32_t theirs) {
        if (theirs == noIndex)
            return;
        oursDone[ours] = theirsDone[theirs] = true;
        values.pair(target.calls[ours], golden.calls[theirs]);
    };
    const Followers ourFollowers(target);
    const Followers theirFollowers(golden);
    for (const bool forward : {true, false}) {
        // What is left of the backward pass has no forward call on one side or both.
        const auto wanted = [forward](const model::Dump& dump, const std::vector<bool>& done) {
            return [forward, &dump, &done](std::uint32_t index) {
                return !done[index] && (dump.calls[index].pass == Pass::Forward) == forward;
            };
        };
        const CallSequence ours(target, ourTraits, wanted(target, oursDone));
        const CallSequence theirs(golden, theirTraits, wanted(golden, theirsDone));
        const std::vector<std::uint32_t> paired =
            alignSequences(ours.items, theirs.items, [&](std::size_t i, std::size_t j) {
                const bool settled = !forward && target.calls[ours.calls[i]].forward != noIndex &&
                                     golden.calls[theirs.calls[j]].forward != noIndex;
                return settled ? 0 : likeness(ours.traits[i], theirs.traits[j]);
            });
        for (std::size_t i = 0; i < paired.size(); ++i) {
            if (paired[i] == noIndex)
                continue;
            pair(ours.calls[i], theirs.calls[paired[i]]);
            if (forward)
                ourFollowers.zip(ours.calls[i], theirFollowers, theirs.calls[paired[i]], pair);
        }
    }
    return partners;
}

void applyHandPairs(const model::Dump& target, const model::Dump& golden, const std::vector<HandPair>& pairs,
                    model::Partners& partners) {
    if (pairs.empty())
        return;
    const auto named = [](const model::Dump& dump, std::string_view name) {
        const auto found = std::ranges::find(
            dump.calls, name, [&](const model::DumpCall& call) { return dump.strings[call.name]; });
        return found != dump.calls.end() ? static_cast<std::uint32_t>(found - dump.calls.begin()) : noIndex;
    };
    ValuePairer values(target, golden, partners);
    const auto pair = [&](std::uint32_t ours, std::uint32_t theirs) {
        for (std::size_t index = 0; index < partners.size(); ++index) {
            if (target.values[index].call == ours ||
                (partners[index] != noIndex && golden.values[partners[index]].call == theirs))
                partners[index] = noIndex;
        }
        if (theirs != noIndex)
            values.pair(target.calls[ours], golden.calls[theirs]);
    };
    const Followers ourFollowers(target);
    const Followers theirFollowers(golden);
    for (const HandPair& names : pairs) {
        const std::uint32_t ours = named(target, names.target);
        const std::uint32_t theirs = named(golden, names.golden);
        if (ours == noIndex || (theirs == noIndex && !names.golden.empty()))
            continue;
        pair(ours, theirs);
        if (target.calls[ours].pass == Pass::Forward)
            ourFollowers.zip(ours, theirFollowers, theirs, pair);
    }
}

} // namespace analysis
