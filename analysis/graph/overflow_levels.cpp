#include "analysis/graph/call_facts.h"

#include "analysis/accuracy/non_finite_values.h"

#include <algorithm>

namespace analysis {
namespace {

using model::ValueRole;

bool holdsOverflow(const model::DumpValue& value) {
    return value.isTensor() && !(std::isfinite(highestOf(value)) && std::isfinite(lowestOf(value)) &&
                                 std::isfinite(value[model::Stat::Mean].number().value_or(0)));
}

// New memory and buffers that are about to be filled hold anything.
bool isOverflowExempt(const model::Dump& dump, const model::DumpCall& call) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::find(stems, dump.strings[call.stem]) != stems.end();
    };
    const bool allocates = isOneOf({"Torch.empty", "Torch.empty_like", "Torch.empty_strided"});
    if (!allocates && !isOneOf({"Tensor.masked_fill_", "Distributed.recv", "Distributed.all_gather",
                                "Distributed.reduce_scatter", "Distributed._reduce_scatter_base",
                                "Distributed.all_gather_into_tensor", "Distributed.reduce_scatter_tensor"}))
        return false;
    return std::ranges::none_of(dump.valuesOf(call), [&](const model::DumpValue& value) {
        const std::string_view path = dump.strings[value.path];
        const std::string_view place = path.substr(path.find('.') + 1);
        return value.role == (allocates ? ValueRole::Output : ValueRole::Input) && holdsOverflow(value) &&
               !place.empty() && place.front() >= '1' && place.front() <= '9';
    });
}

// Of the tensors that are not inside a list.
std::optional<double> largestPlainNorm(const model::Dump& dump, const model::DumpCall& call, ValueRole role) {
    std::optional<double> largest;
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        const std::optional<double> norm = value[model::Stat::Norm].number();
        if (value.role == role && value.isTensor() && norm && !std::isnan(*norm) &&
            std::ranges::count(dump.strings[value.path], '.') == 1)
            largest = std::max(largest.value_or(*norm), *norm);
    }
    return largest;
}

bool normLeaps(const model::Dump& dump, const model::DumpCall& call) {
    constexpr double leap = 100;
    const std::optional<double> in = largestPlainNorm(dump, call, ValueRole::Input);
    const std::optional<double> out = largestPlainNorm(dump, call, ValueRole::Output);
    return dump.framework == model::Framework::PyTorch && in && out && (*in == 0 ? *out : *out / *in) > leap;
}

} // namespace

OverflowLevel overflowLevelOf(const model::Dump& dump, const model::DumpCall& call) {
    using enum OverflowLevel;
    if (call.pass == model::Pass::Gradients)
        return None;
    const auto isBad = [&](ValueRole role) {
        return std::ranges::any_of(dump.valuesOf(call), [role](const model::DumpValue& value) {
            return value.role == role && holdsOverflow(value);
        });
    };
    const bool badInput = isBad(ValueRole::Input);
    const OverflowLevel level = isBad(ValueRole::Output) ? (badInput ? High : Critical)
                                : badInput               ? Medium
                                : normLeaps(dump, call)  ? High
                                                         : None;
    return level == None || isOverflowExempt(dump, call) ? None : level;
}

} // namespace analysis
