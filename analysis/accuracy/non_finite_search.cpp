#include "analysis/accuracy/non_finite_search.h"

#include "analysis/accuracy/non_finite_calls.h"

#include <charconv>
#include <cmath>
#include <set>

namespace analysis {
namespace {

enum FlawBit : unsigned { HasNan = 1, HasPlus = 2, HasMinus = 4, HasInfinity = HasPlus | HasMinus };

double highestOf(const model::DumpValue& value) {
    return value[model::Stat::Max].number().value_or(0);
}

double lowestOf(const model::DumpValue& value) {
    return value[model::Stat::Min].number().value_or(0);
}

// A mean or a norm can overflow while every element is finite, but only a NaN makes a norm NaN.
unsigned flawsOf(const model::DumpValue& value) {
    unsigned flaws = std::isnan(value[model::Stat::Norm].number().value_or(0)) ? HasNan : 0U;
    for (const double extreme : {highestOf(value), lowestOf(value)})
        flaws |= std::isfinite(extreme) ? 0U
                 : std::isnan(extreme)  ? HasNan
                 : extreme > 0          ? HasPlus
                                        : HasMinus;
    return flaws;
}

class NonFiniteSearch {
    using Value = model::DumpValue;
    using Found = std::optional<FirstNonFinite>;

public:
    NonFiniteSearch(const model::Dump& dump, DumpHealth& health)
        : m_dump(dump), m_health(health), m_habits(dump.strings.size()) {}

    Found run() {
        for (m_index = 0; m_index < m_dump.calls.size(); ++m_index) {
            m_call = &m_dump.calls[m_index];
            m_values = m_dump.valuesOf(*m_call);
            std::optional<CallHabit>& habit = m_habits[m_call->stem];
            m_habit = *(habit = habit ? habit : habitOf(m_dump.strings[m_call->stem], m_call->kind));
            m_backwardBegan = m_backwardBegan || m_call->pass == model::Pass::Backward;
            if (std::ranges::any_of(m_values, flawsOf)) {
                if (m_call->pass == model::Pass::Gradients)
                    holdGradient();
                else if (Found first = m_call->pass == model::Pass::Backward ? lookBackward() : lookForward())
                    return earliest(*first);
                else
                    ++m_health.passedOver;
            }
            m_collectives += isCollective(m_habit) ? 1 : 0;
        }
        return m_gradient;
    }

private:
    // What the inputs of a forward call bring.
    struct Inputs {
        unsigned masks = 0;  // infinities that are there on purpose
        bool buffer = false; // unwritten memory
        const Value* unexplained = nullptr;
    };

    // No file says which output became which input. A buffer is known again by its dtype and shape, and a
    // mask by its extremes, which views and casts keep.
    static auto bufferKey(const Value& value) { return std::tuple(value.dtype, value.shape, flawsOf(value)); }
    static auto maskKey(const Value& value) { return std::pair(highestOf(value), lowestOf(value)); }
    static bool isOutput(const Value& value) { return value.role == model::ValueRole::Output; }
    bool isModule() const { return m_call->kind == model::CallKind::Module; }
    bool isAt(const Value& value, std::string_view path) const {
        return isAtOrBelow(m_dump.strings[value.path], path);
    }
    bool isKnownMask(const Value& value) const {
        return (flawsOf(value) & HasNan) == 0 && m_masks.contains(maskKey(value));
    }
    static bool looksLikeMask(const Value& value) {
        return flawsOf(value) == HasMinus && (highestOf(value) == 0 || std::isinf(highestOf(value)));
    }
    bool nearsLimit(const Value& value) const {
        return highestOf(value) > dtypeLimit(m_dump.strings[value.dtype]).value_or(INFINITY) / 16;
    }

    FirstNonFinite found(const Value& value, unsigned flaws, Arrival arrival,
                         bool readsBuffer = false) const {
        return {.call = m_index,
                .valueIndex = static_cast<std::uint32_t>(&value - m_dump.values.data()),
                .what = (flaws & HasNan) != 0    ? "NaN"
                        : (flaws & HasPlus) != 0 ? "Inf"
                                                 : "-Inf",
                .arrival = arrival,
                .readsBuffer = readsBuffer,
                .collectivesBefore = m_collectives};
    }

    // No gradient is infinite on purpose.
    Found lookBackward() const {
        const Value& value = *std::ranges::find_if(m_values, flawsOf);
        return found(value, flawsOf(value),
                     !isOutput(value)        ? Arrival::InInput
                     : isCollective(m_habit) ? Arrival::Received
                                             : Arrival::Produced);
    }

    // Older dumpers list a module's gradients after its forward call, so the last of those came first.
    void holdGradient() {
        if (m_gradient && m_backwardBegan)
            return;
        const Value& value = *std::ranges::find_if(m_values, flawsOf);
        m_gradient = found(value, flawsOf(value), Arrival::Produced);
        m_gradientListedEarly = !m_backwardBegan;
    }

    // Gradients, and values that were given the benefit of the doubt, may have come before what was found.
    FirstNonFinite earliest(const FirstNonFinite& first) const {
        constexpr std::uint32_t ownCalls = 3; // a module's backward calls stand next to its gradients
        const bool backward = m_call->pass == model::Pass::Backward;
        if (m_gradient && !(m_gradientListedEarly ? backward || !m_backwardBegan
                                                  : backward && m_index - m_gradient->call <= ownCalls))
            return *m_gradient;
        if (!m_doubt || backward)
            return first;
        const Value& doubted = m_dump.values[m_doubt->valueIndex];
        const bool followsFromIt = std::ranges::any_of(m_values, [&](const Value& value) {
            return !isOutput(value) && value.isTensor() && (flawsOf(value) & flawsOf(doubted)) != 0 &&
                   !looksLikeMask(value);
        });
        return followsFromIt && m_habit != CallHabit::Softmax ? *m_doubt : first;
    }

    bool isWrittenTo(const Value& value) const {
        using enum CallHabit;
        if (m_habit == Allocates || isAt(value, "input.out"))
            return true;
        if (m_habit == Receives)
            return !isAt(value, "input.1") && !isAt(value, "input.scatter_list") &&
                   sourceRankOf(m_dump, *m_call) != m_dump.rank;
        const std::string name = plainOperation(m_dump.strings[m_call->stem]);
        if (m_habit == Gathers) {
            const bool alone = std::ranges::none_of(m_values, [&](const Value& other) {
                return other.isTensor() && !isOutput(other) && !isAt(other, "input.0");
            });
            return m_dump.strings[value.path].starts_with("input.output") ||
                   isAt(value, "input.tensor_list") || isAt(value, "input.gather_list") ||
                   (name == "gather" ? isAt(value, "input.1") : isAt(value, "input.0") && !alone);
        }
        const bool scaledByZero = std::ranges::any_of(m_values, [&](const Value& other) {
            return isAt(other, "input.beta") && other[model::Stat::Max].number() == 0.0;
        });
        return isAt(value, "input.0") && (m_habit == Overwrites || m_habit == Patches || scaledByZero);
    }

    bool writesGivenNumber() const {
        return m_habit == CallHabit::Fills || m_habit == CallHabit::Overwrites ||
               m_habit == CallHabit::Patches;
    }

    Inputs sortInputs() {
        Inputs inputs;
        for (const Value& value : m_values) {
            const unsigned flaws = isOutput(value) ? 0 : flawsOf(value);
            const bool constant = highestOf(value) == lowestOf(value);
            if (flaws == 0)
                continue;
            if (!value.isTensor()) {
                inputs.masks |= flaws & (writesGivenNumber() ? HasInfinity : HasMinus);
                inputs.buffer = inputs.buffer || (flaws == HasNan && writesGivenNumber());
            } else if (isWrittenTo(value)) {
                inputs.buffer = inputs.buffer || m_habit == CallHabit::Patches || isCollective(m_habit);
            } else if (isKnownMask(value) || looksLikeMask(value) || (constant && writesGivenNumber())) {
                inputs.masks |= flaws;
            } else if (value.role != model::ValueRole::Parameter && m_buffers.contains(bufferKey(value))) {
                inputs.buffer = true;
            } else if (flaws == HasMinus && value.role == model::ValueRole::Input && !nearsLimit(value)) {
                inputs.masks |= flaws; // perhaps scores, masked by a call that was not dumped
                doubt(found(value, flaws, Arrival::InInput));
            } else if (!inputs.unexplained || value.role == model::ValueRole::Parameter) {
                inputs.unexplained = &value;
            }
        }
        return inputs;
    }

    void doubt(const FirstNonFinite& first) {
        if (!m_doubt)
            m_doubt = first;
    }

    // A mask of the lowest finite number becomes -Inf when it is added to, scaled, or cast to a smaller
    // dtype.
    bool overflowsFiniteMask() const {
        const bool scalesFlags = std::ranges::any_of(m_values, [](const Value& value) {
            return value.isTensor() && !isOutput(value) && highestOf(value) == 1 && lowestOf(value) == 0;
        });
        return std::ranges::any_of(m_values, [&](const Value& value) {
            if (isOutput(value) || !isMaskNumber(lowestOf(value)))
                return false;
            if (!value.isTensor())
                return scalesFlags || writesGivenNumber();
            return m_habit == CallHabit::Softmax ||
                   (highestOf(value) <= 0 && (m_habit == CallHabit::Shifts || m_habit == CallHabit::Moves));
        });
    }

    bool isDeliberate(const Value& output, unsigned masks) const {
        const unsigned flaws = flawsOf(output);
        if ((flaws & HasNan) != 0 || m_habit == CallHabit::Mixes)
            return false;
        if (m_habit == CallHabit::Fills && (!isModule() || flaws == HasMinus))
            return true;
        if (isModule() || isCollective(m_habit)) {
            if (isKnownMask(output) || (looksLikeMask(output) && m_dump.strings[output.shape] != "[]"))
                return true;
            // A whole layer is given the mask too, and must not return it.
            if (isModule() && m_habit != CallHabit::Softmax && !hasShapeOfFlawedInput(output))
                return false;
        }
        if (m_habit == CallHabit::Attention)
            return false;
        const bool flipped = m_call->kind == model::CallKind::SignChange && (flaws ^ masks) == HasInfinity &&
                             flaws != HasInfinity;
        return (flaws & ~masks) == 0 || flipped || (flaws == HasMinus && overflowsFiniteMask());
    }

    bool hasShapeOfFlawedInput(const Value& output) const {
        return std::ranges::any_of(m_values, [&](const Value& value) {
            return !isOutput(value) && value.shape == output.shape && flawsOf(value) != 0;
        });
    }

    bool isBesideAttention(const Value& output) const {
        if (m_habit != CallHabit::Attention)
            return false;
        const std::string_view stem = m_dump.strings[m_call->stem];
        const std::string name = plainOperation(stem);
        return !name.ends_with("grad") && !name.ends_with("backward") &&
               !isAt(output, stem.ends_with(".FlashAttentionScore") ? "output.3" : "output.0");
    }

    // Returns whether the output is memory that is still unwritten.
    bool keepsBuffer(const Value& output, const Inputs& inputs) {
        using enum CallHabit;
        if (isCollective(m_habit) && inputs.buffer) {
            // Either the call has not finished or this is what was sent. Whatever reads it next will tell.
            m_buffers.erase(bufferKey(output));
            doubt(found(output, flawsOf(output), Arrival::Received));
            return true;
        }
        const bool keeps =
            m_habit == Allocates || (inputs.buffer && (m_habit == Moves || writesGivenNumber())) ||
            (isModule() && m_buffers.contains(bufferKey(output)) && m_lastBuffer + 1 == m_index);
        if (keeps) {
            m_buffers.insert(bufferKey(output));
            m_lastBuffer = m_index;
        }
        return keeps;
    }

    Found lookForward() {
        const Inputs inputs = sortInputs();
        const auto isResult = [](const Value& value) { return isOutput(value) && value.isTensor(); };
        const auto isSpoilt = [&](const Value& value) { return isOutput(value) && flawsOf(value) != 0; };
        const bool spoilt = std::ranges::any_of(m_values, isSpoilt);
        if (const Value* input = inputs.unexplained) {
            const bool weights = input->role == model::ValueRole::Parameter;
            const Found first =
                found(*input, flawsOf(*input), weights ? Arrival::InWeights : Arrival::InInput);
            // What leaves no trace in the results may be a buffer from a call that was not dumped.
            const std::string name = plainOperation(m_dump.strings[m_call->stem]);
            const bool tests = name == "isnan" || name == "isinf" || name == "isfinite";
            return spoilt || weights || tests || std::ranges::none_of(m_values, isResult) ? first : Found();
        }
        if (m_habit == CallHabit::Softmax || (!spoilt && !isModule() && inputs.masks != 0))
            m_doubt.reset();
        for (const Value& output : m_values) {
            const unsigned flaws = flawsOf(output);
            if (!isSpoilt(output) || keepsBuffer(output, inputs))
                continue;
            if (!isBesideAttention(output) && !isDeliberate(output, inputs.masks))
                return found(output, (flaws & ~inputs.masks) != 0 ? flaws & ~inputs.masks : flaws,
                             isCollective(m_habit) ? Arrival::Received : Arrival::Produced, inputs.buffer);
            if ((flaws & HasNan) != 0)
                m_buffers.insert(bufferKey(output));
            else
                m_masks.insert(maskKey(output));
        }
        return std::nullopt;
    }

    const model::Dump& m_dump;
    DumpHealth& m_health;
    std::vector<std::optional<CallHabit>> m_habits; // by stem
    std::uint32_t m_index = 0;
    const model::DumpCall* m_call = nullptr;
    std::span<const Value> m_values;
    CallHabit m_habit = CallHabit::Plain;
    std::int64_t m_collectives = 0;
    std::set<std::tuple<model::StringId, model::StringId, unsigned>> m_buffers;
    std::uint32_t m_lastBuffer = 0; // the call that returned one
    std::set<std::pair<double, double>> m_masks;
    Found m_doubt; // harmless so far, but the origin if NaN or Inf comes of it
    Found m_gradient;
    bool m_gradientListedEarly = false;
    bool m_backwardBegan = false;
};

} // namespace

void searchNonFinite(const model::Dump& dump, DumpHealth& health) {
    health.first = NonFiniteSearch(dump, health).run();
}

std::optional<int> sourceRankOf(const model::Dump& dump, const model::DumpCall& call) {
    const std::string name = plainOperation(dump.strings[call.stem]);
    const bool second = name == "broadcast" || name == "recv" || name == "irecv";
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        const std::string_view path = dump.strings[value.path];
        if (value.isTensor() || (path != "input.src" && !(second && path == "input.1")))
            continue;
        const std::string text = model::pythonText(value[model::Stat::Max], dump.strings);
        if (int rank = 0; std::from_chars(text.data(), text.data() + text.size(), rank).ec == std::errc())
            return rank;
    }
    return std::nullopt;
}

} // namespace analysis
