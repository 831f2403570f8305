#include "analysis/accuracy/non_finite_values.h"

#include <algorithm>
#include <charconv>

namespace analysis {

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

bool CallReading::isAt(const Value& value, std::string_view path) const {
    const std::string_view own = dump.strings[value.path];
    return own.starts_with(path) && (own.size() == path.size() || own[path.size()] == '.');
}

bool CallReading::nearsLimit(const Value& value) const {
    return highestOf(value) > dtypeLimit(dump.strings[value.dtype]).value_or(INFINITY) / 16;
}

bool CallReading::isWrittenTo(const Value& value) const {
    using enum CallHabit;
    if (habit == Allocates || isAt(value, "input.out"))
        return true;
    if (habit == Receives)
        return !isAt(value, "input.1") && !isAt(value, "input.scatter_list") &&
               sourceRankOf(dump, *call) != dump.rank;
    const std::string name = plainOperation(dump.strings[call->stem]);
    if (habit == Gathers) {
        const bool alone = std::ranges::none_of(values, [&](const Value& other) {
            return other.isTensor() && !isOutputValue(other) && !isAt(other, "input.0");
        });
        return dump.strings[value.path].starts_with("input.output") || isAt(value, "input.tensor_list") ||
               isAt(value, "input.gather_list") ||
               (name == "gather" ? isAt(value, "input.1") : isAt(value, "input.0") && !alone);
    }
    const bool scaledByZero = std::ranges::any_of(values, [&](const Value& other) {
        return isAt(other, "input.beta") && other[model::Stat::Max].number() == 0.0;
    });
    return isAt(value, "input.0") && (habit == Overwrites || habit == Patches || scaledByZero);
}

bool CallReading::writesGivenNumber() const {
    return habit == CallHabit::Fills || habit == CallHabit::Overwrites || habit == CallHabit::Patches;
}

// A mask of the lowest finite number becomes -Inf when it is added to, scaled, or cast to a smaller
// dtype.
bool CallReading::overflowsFiniteMask() const {
    const bool scalesFlags = std::ranges::any_of(values, [](const Value& value) {
        return value.isTensor() && !isOutputValue(value) && highestOf(value) == 1 && lowestOf(value) == 0;
    });
    return std::ranges::any_of(values, [&](const Value& value) {
        if (isOutputValue(value) || !isMaskNumber(lowestOf(value)))
            return false;
        if (!value.isTensor())
            return scalesFlags || writesGivenNumber();
        return habit == CallHabit::Softmax ||
               (highestOf(value) <= 0 && (habit == CallHabit::Shifts || habit == CallHabit::Moves));
    });
}

bool CallReading::isBesideAttention(const Value& output) const {
    if (habit != CallHabit::Attention)
        return false;
    const std::string_view stem = dump.strings[call->stem];
    const std::string name = plainOperation(stem);
    return !name.ends_with("grad") && !name.ends_with("backward") &&
           !isAt(output, stem.ends_with(".FlashAttentionScore") ? "output.3" : "output.0");
}

// A whole layer is given the mask too, and must not return it. Scores have the mask's last dimension.
bool CallReading::mayBeMaskedScores(const Value& output) const {
    const auto lastDimension = [this](const Value& value) {
        const std::string_view shape = dump.strings[value.shape];
        return shape.substr(shape.find_last_of("[ ") + 1);
    };
    return !nearsLimit(output) && std::ranges::any_of(values, [&](const Value& value) {
        const bool masks =
            flawsOf(value) == HasMinus || value[model::Stat::Max].kind == model::Statistic::Kind::Bool;
        return masks && value.isTensor() && !isOutputValue(value) &&
               lastDimension(value) == lastDimension(output);
    });
}

} // namespace analysis
