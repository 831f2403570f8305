// Keeps of a dump what it takes to tell of its first NaN or Inf.
#include "analysis/accuracy/call_place.h"
#include "analysis/accuracy/non_finite_search.h"
#include "analysis/accuracy/non_finite_values.h"

#include <QString>

#include <cmath>

namespace analysis {
namespace {

// Among values of several dtypes, the one that is nearest to its limit.
std::optional<CallMagnitude> magnitudeOfCall(const model::Dump& dump, std::uint32_t index, bool ofOutputs) {
    const model::DumpCall& call = dump.calls[index];
    std::optional<CallMagnitude> found;
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        const std::optional<double> limit = dtypeLimit(dump.strings[value.dtype]);
        if (!limit || !value.isTensor() || (value.role == model::ValueRole::Output) != ofOutputs)
            continue;
        for (const model::Stat stat : {model::Stat::Max, model::Stat::Min}) {
            const double size = std::abs(value[stat].number().value_or(NAN));
            if (std::isfinite(size) && (!found || size / *limit > found->largest / *found->limit))
                found = {index,
                         std::string(dump.strings[call.name]),
                         std::string(dump.strings[value.path]),
                         model::plainDtype(dump.strings[value.dtype]),
                         size,
                         limit};
        }
    }
    return found;
}

std::vector<CallMagnitude> leadUpTo(const model::Dump& dump, std::uint32_t call) {
    constexpr std::uint32_t callsBefore = 12;
    std::vector<CallMagnitude> leadUp;
    for (std::uint32_t index = call - std::min(call, callsBefore); index <= call; ++index) {
        const std::optional<CallMagnitude> magnitude = magnitudeOfCall(dump, index, index < call);
        if (magnitude && dump.calls[index].kind != model::CallKind::Uninitialised)
            leadUp.push_back(*magnitude);
    }
    return leadUp;
}

// The parents of backward calls are unreliable, so they take those of their forward calls.
void placeInModules(const model::Dump& dump, const model::DumpCall& call, FirstNonFinite& first) {
    constexpr std::size_t deepest = 64; // a damaged file may hold a circle
    model::StringId parent = (call.forward != model::noIndex ? dump.calls[call.forward] : call).parent;
    while (parent != 0 && first.modules.size() < deepest) {
        first.modules.emplace(first.modules.begin(), dump.strings[parent]);
        const auto entry =
            std::ranges::find_if(dump.structure, [&](auto link) { return link.first == parent; });
        parent = entry != dump.structure.end() ? entry->second : 0;
    }
    first.module = modulePathOf(dump, call);
}

// An API takes weights as plain inputs. The module that returns next says what they are.
bool isParameterOfItsModule(const model::Dump& dump, const model::DumpValue& input) {
    const auto module = std::ranges::find(dump.calls.begin() + input.call, dump.calls.end(),
                                          model::CallKind::Module, &model::DumpCall::kind);
    return module != dump.calls.end() &&
           std::ranges::any_of(dump.valuesOf(*module), [&](const model::DumpValue& value) {
               return value.role == model::ValueRole::Parameter && value.shape == input.shape &&
                      value.bits == input.bits;
           });
}

} // namespace

DumpHealth checkDump(const model::Dump& dump) {
    DumpHealth health{dump.step, dump.rank, dump.path, std::ssize(dump.calls), dump.whole};
    health.hasStatistics = std::ranges::any_of(dump.values, [](const model::DumpValue& value) {
        return value.isTensor() && value[model::Stat::Max].number();
    });
    health.hasFloat16 = std::ranges::any_of(dump.values, [&](const model::DumpValue& value) {
        const std::string_view dtype = dump.strings[value.dtype];
        return dtype == "torch.float16" || dtype == "Float16";
    });
    searchNonFinite(dump, health);
    if (!health.first)
        return health;
    FirstNonFinite& first = *health.first;
    const model::DumpCall& call = dump.calls[first.call];
    const model::DumpValue& value = dump.values[first.valueIndex];
    first.op = dump.strings[call.name];
    first.value = dump.strings[value.path];
    first.dtype = value.isTensor() ? model::plainDtype(dump.strings[value.dtype]) : "float";
    first.inBackward = call.pass == model::Pass::Backward || call.pass == model::Pass::Gradients;
    first.source = ownLineOf(dump, call);
    first.leadUp = leadUpTo(dump, first.call);
    placeInModules(dump, call, first);
    if (first.arrival == Arrival::Received)
        first.peer = sourceRankOf(dump, call);
    if (first.arrival == Arrival::InInput && !first.inBackward && isParameterOfItsModule(dump, value))
        first.arrival = Arrival::InWeights;
    return health;
}

} // namespace analysis
