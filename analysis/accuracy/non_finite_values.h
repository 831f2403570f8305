// What a call's values say about its NaN and Inf, without looking at other calls.
#pragma once

#include "analysis/accuracy/non_finite_calls.h"

#include <cmath>

namespace analysis {

enum FlawBit : unsigned { HasNan = 1, HasPlus = 2, HasMinus = 4, HasInfinity = HasPlus | HasMinus };

inline double highestOf(const model::DumpValue& value) {
    return value[model::Stat::Max].number().value_or(0);
}

inline double lowestOf(const model::DumpValue& value) {
    return value[model::Stat::Min].number().value_or(0);
}

// A mean or a norm can overflow while every element is finite, but only a NaN makes a norm NaN.
inline unsigned flawsOf(const model::DumpValue& value) {
    unsigned flaws = std::isnan(value[model::Stat::Norm].number().value_or(0)) ? HasNan : 0U;
    for (const double extreme : {highestOf(value), lowestOf(value)})
        flaws |= std::isfinite(extreme) ? 0U
                 : std::isnan(extreme)  ? HasNan
                 : extreme > 0          ? HasPlus
                                        : HasMinus;
    return flaws;
}

inline bool looksLikeMask(const model::DumpValue& value) {
    return flawsOf(value) == HasMinus && (highestOf(value) == 0 || std::isinf(highestOf(value)));
}

inline bool isOutputValue(const model::DumpValue& value) {
    return value.role == model::ValueRole::Output;
}

// The rank that a collective names as its source.
std::optional<int> sourceRankOf(const model::Dump& dump, const model::DumpCall& call);

struct CallReading {
    using Value = model::DumpValue;

    const model::Dump& dump;
    const model::DumpCall* call = nullptr;
    std::span<const Value> values;
    CallHabit habit = CallHabit::Plain;

    bool isModule() const { return call->kind == model::CallKind::Module; }
    // Whether its path is that one, or lies below it.
    bool isAt(const Value& value, std::string_view path) const;
    bool nearsLimit(const Value& value) const;
    // Whether what that input held before is of no account.
    bool isWrittenTo(const Value& value) const;
    bool writesGivenNumber() const;
    bool overflowsFiniteMask() const;
    bool isBesideAttention(const Value& output) const;
    bool mayBeMaskedScores(const Value& output) const;
};

} // namespace analysis
