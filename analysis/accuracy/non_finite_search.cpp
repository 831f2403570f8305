#include "analysis/accuracy/non_finite_search.h"

#include "analysis/accuracy/non_finite_values.h"

#include <algorithm>
#include <set>

namespace analysis {
namespace {

class NonFiniteSearch : CallReading {
    using Found = std::optional<FirstNonFinite>;

public:
    NonFiniteSearch(const model::Dump& searched, DumpHealth& health)
        : CallReading{searched}, m_health(health), m_habits(dump.strings.size()) {}

    Found run() {
        for (m_index = 0; m_index < dump.calls.size(); ++m_index) {
            call = &dump.calls[m_index];
            values = dump.valuesOf(*call);
            std::optional<CallHabit>& known = m_habits[call->stem];
            if (!known)
                known = habitOf(dump.strings[call->stem], call->kind);
            habit = *known;
            m_backwardBegan = m_backwardBegan || call->pass == model::Pass::Backward;
            if (std::ranges::any_of(values, flawsOf)) {
                if (call->pass == model::Pass::Gradients)
                    holdGradient();
                else if (Found first = call->pass == model::Pass::Backward ? lookBackward() : lookForward())
                    return earliest(*first);
                else
                    ++m_health.passedOver;
            }
            m_collectives += isCollective(habit) ? 1 : 0;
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
    bool isKnownMask(const Value& value) const {
        return (flawsOf(value) & HasNan) == 0 && m_masks.contains(maskKey(value));
    }

    FirstNonFinite found(const Value& value, unsigned flaws, Arrival arrival,
                         bool readsBuffer = false) const {
        return {.call = m_index,
                .valueIndex = static_cast<std::uint32_t>(&value - dump.values.data()),
                .what = (flaws & HasNan) != 0    ? "NaN"
                        : (flaws & HasPlus) != 0 ? "Inf"
                                                 : "-Inf",
                .arrival = arrival,
                .readsBuffer = readsBuffer,
                .collectivesBefore = m_collectives};
    }

    // No gradient is infinite on purpose.
    Found lookBackward() const {
        const Value& value = *std::ranges::find_if(values, flawsOf);
        return found(value, flawsOf(value),
                     !isOutputValue(value) ? Arrival::InInput
                     : isCollective(habit) ? Arrival::Received
                                           : Arrival::Produced);
    }

    // Older dumpers list a module's gradients after its forward call, so the last of those came first.
    void holdGradient() {
        if (m_gradient && m_backwardBegan)
            return;
        const Value& value = *std::ranges::find_if(values, flawsOf);
        m_gradient = found(value, flawsOf(value), Arrival::Produced);
        m_gradientListedEarly = !m_backwardBegan;
    }

    // Gradients, and values that were given the benefit of the doubt, may have come before what was found.
    FirstNonFinite earliest(const FirstNonFinite& first) const {
        constexpr std::uint32_t ownCalls = 3; // a module's backward calls stand next to its gradients
        const bool backward = call->pass == model::Pass::Backward;
        if (m_gradient && !(m_gradientListedEarly ? backward || !m_backwardBegan
                                                  : backward && m_index - m_gradient->call <= ownCalls))
            return *m_gradient;
        if (!m_doubt || backward)
            return first;
        const Value& doubted = dump.values[m_doubt->valueIndex];
        const bool followsFromIt = std::ranges::any_of(values, [&](const Value& value) {
            return !isOutputValue(value) && value.isTensor() && (flawsOf(value) & flawsOf(doubted)) != 0 &&
                   !looksLikeMask(value);
        });
        return followsFromIt && habit != CallHabit::Softmax ? *m_doubt : first;
    }

    Inputs sortInputs() {
        Inputs inputs;
        for (const Value& value : values) {
            const unsigned flaws = isOutputValue(value) ? 0 : flawsOf(value);
            const bool constant = highestOf(value) == lowestOf(value);
            if (flaws == 0)
                continue;
            if (!value.isTensor()) {
                inputs.masks |= flaws & (writesGivenNumber() ? HasInfinity : HasMinus);
                inputs.buffer = inputs.buffer || (flaws == HasNan && writesGivenNumber());
            } else if (isWrittenTo(value)) {
                inputs.buffer = inputs.buffer || habit == CallHabit::Patches || isCollective(habit);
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

    // Half precision has few numbers, so a match with a mask from long ago may be chance.
    bool handsMaskOn(const Value& output) const {
        return m_latestMask == maskKey(output) || std::ranges::any_of(values, [&](const Value& value) {
                   return !isOutputValue(value) && maskKey(value) == maskKey(output);
               });
    }

    bool isDeliberate(const Value& output, unsigned masks) const {
        const unsigned flaws = flawsOf(output);
        if ((flaws & HasNan) != 0 || habit == CallHabit::Mixes || habit == CallHabit::Attention)
            return false;
        if (habit == CallHabit::Fills && (flaws & ~masks) == HasMinus)
            return true;
        if ((isModule() || isCollective(habit)) &&
            (handsMaskOn(output) || (looksLikeMask(output) && dump.strings[output.shape] != "[]")))
            return true;
        if (isModule() && habit != CallHabit::Softmax)
            return flaws == HasMinus && (mayBeMaskedScores(output) ||
                                         (m_maskingModules.contains(call->name) && !nearsLimit(output)));
        const bool flipped = call->kind == model::CallKind::SignChange && (flaws ^ masks) == HasInfinity &&
                             flaws != HasInfinity;
        return (flaws & ~masks) == 0 || flipped || (flaws == HasMinus && overflowsFiniteMask());
    }

    // Returns whether the output is memory that is still unwritten.
    bool keepsBuffer(const Value& output, const Inputs& inputs) {
        using enum CallHabit;
        if (isCollective(habit) && inputs.buffer) {
            // Either the call has not finished or this is what was sent. Whatever reads it next will tell.
            m_buffers.erase(bufferKey(output));
            doubt(found(output, flawsOf(output), Arrival::Received));
            return true;
        }
        const bool keeps =
            habit == Allocates || (inputs.buffer && (habit == Moves || writesGivenNumber())) ||
            (isModule() && m_buffers.contains(bufferKey(output)) && m_lastBuffer + 1 == m_index);
        if (keeps) {
            m_buffers.insert(bufferKey(output));
            m_lastBuffer = m_index;
        }
        return keeps;
    }

    Found lookForward() {
        const Inputs inputs = sortInputs();
        const auto isResult = [](const Value& value) { return isOutputValue(value) && value.isTensor(); };
        const auto isSpoilt = [&](const Value& value) { return isOutputValue(value) && flawsOf(value) != 0; };
        const bool spoilt = std::ranges::any_of(values, isSpoilt);
        if (const Value* input = inputs.unexplained) {
            const bool weights = input->role == model::ValueRole::Parameter;
            const Found first =
                found(*input, flawsOf(*input), weights ? Arrival::InWeights : Arrival::InInput);
            // What leaves no trace in the results may be a buffer from a call that was not dumped.
            const std::string name = plainOperation(dump.strings[call->stem]);
            const bool tests = name == "isnan" || name == "isinf" || name == "isfinite";
            return spoilt || weights || tests || std::ranges::none_of(values, isResult) ? first : Found();
        }
        if (habit == CallHabit::Softmax || (!spoilt && !isModule() && inputs.masks != 0))
            m_doubt.reset();
        if (!spoilt && inputs.masks != 0 && !writesGivenNumber()) { // the mask has been used up
            m_maskingModules.erase(call->parent);
            m_latestMask = {};
        } else if (inputs.masks != 0 && !m_doubt) {
            m_maskingModules.insert(call->parent);
        }
        for (const Value& output : values) {
            const unsigned flaws = flawsOf(output);
            if (!isSpoilt(output) || keepsBuffer(output, inputs))
                continue;
            if (!isBesideAttention(output) && !isDeliberate(output, inputs.masks))
                return found(output, (flaws & ~inputs.masks) != 0 ? flaws & ~inputs.masks : flaws,
                             isCollective(habit) ? Arrival::Received : Arrival::Produced, inputs.buffer);
            if ((flaws & HasNan) != 0)
                m_buffers.insert(bufferKey(output));
            else
                m_masks.insert(m_latestMask = maskKey(output));
        }
        return std::nullopt;
    }

    DumpHealth& m_health;
    std::vector<std::optional<CallHabit>> m_habits; // by stem
    std::uint32_t m_index = 0;
    std::int64_t m_collectives = 0;
    std::set<std::tuple<model::StringId, model::StringId, unsigned>> m_buffers;
    std::uint32_t m_lastBuffer = 0; // the call that returned one
    std::set<std::pair<double, double>> m_masks;
    std::pair<double, double> m_latestMask;
    std::set<model::StringId> m_maskingModules; // the parents of calls that left a mask
    Found m_doubt;                              // harmless so far, but the origin if NaN or Inf comes of it
    Found m_gradient;
    bool m_gradientListedEarly = false;
    bool m_backwardBegan = false;
};

} // namespace

void searchNonFinite(const model::Dump& dump, DumpHealth& health) {
    health.first = NonFiniteSearch(dump, health).run();
}

} // namespace analysis
