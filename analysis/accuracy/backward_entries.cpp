#include "analysis/accuracy/backward_entries.h"

#include <algorithm>

namespace analysis {
namespace {

using model::ValueRole;

bool outputsDifferInForm(const Comparison& comparison, const ComparedCall& call, ValueErrors& errors) {
    bool inputDtypesDiffer = false;
    for (const ComparedRow& row : comparison.rowsOf(call)) {
        const model::DumpValue& value = comparison.sourceOf(row);
        const bool isOutput = value.role == ValueRole::Output;
        if (row.verdict == Verdict::Unmatched) {
            if (isOutput && value.isTensor())
                return true;
            continue;
        }
        const ValueError error = errors.of(row.target);
        if (!isOutput)
            inputDtypesDiffer = inputDtypesDiffer || error.dtypesDiffer;
        else if (value.isTensor() != comparison.pair->golden->values[row.golden].isTensor() ||
                 (value.isTensor() && (error.shapesDiffer || (error.dtypesDiffer && !inputDtypesDiffer))))
            return true;
    }
    return false;
}

// The target hands on the golden's gradient, though its own entry does not hold it.
bool reappearsAgreeing(const Comparison& comparison, const ComparedCall& call, const ComparedRow& output,
                       std::span<const ComparedCall> later, ValueErrors& errors, double limit) {
    const PairedDumps& pair = *comparison.pair;
    const auto isOwnOutput = [&](std::uint32_t handed) {
        return std::ranges::any_of(comparison.rowsOf(call), [&](const ComparedRow& own) {
            return own.verdict != Verdict::Unmatched && comparison.sourceOf(own).role == ValueRole::Output &&
                   comparison.sourceOf(own).bits == pair.target->values[handed].bits &&
                   errors.of(own.target).error <= limit;
        });
    };

    return std::ranges::any_of(later, [&](const ComparedCall& next) {
        return std::ranges::any_of(comparison.rowsOf(next), [&](const ComparedRow& row) {
            return row.verdict != Verdict::Unmatched &&
                   pair.golden->values[row.golden].bits == pair.golden->values[output.golden].bits &&
                   errors.of(row.target).error <= limit && !isOwnOutput(row.target);
        });
    });
}

} // namespace

bool returnsItsInput(const model::Dump& dump, const model::DumpCall& call) {
    const std::span<const model::DumpValue> values = dump.valuesOf(call);
    return values.back().role == ValueRole::Output &&
           std::ranges::all_of(values, [&](const model::DumpValue& value) {
               return !value.isTensor() ||
                      (value.bits[0] == values.front().bits[0] && value.bits[1] == values.front().bits[1]);
           });
}

bool recordsOtherNodes(const Comparison& comparison, std::uint32_t index, ValueErrors& errors, double limit) {
    constexpr std::size_t reach = 4;
    const PairedDumps& pair = *comparison.pair;
    const ComparedCall& call = comparison.calls[index];
    const model::DumpCall& source = pair.target->calls[call.target];
    if (source.pass != model::Pass::Backward || source.kind == model::CallKind::Module)
        return false;
    const std::span<const ComparedCall> rest = std::span(comparison.calls).subspan(index + 1);
    const std::span<const ComparedCall> later = rest.first(std::min(rest.size(), reach));
    // After the last call, nothing would show that its gradients were wrong.
    if (outputsDifferInForm(comparison, call, errors))
        return !later.empty() || returnsItsInput(*pair.target, source) ||
               returnsItsInput(*pair.golden, pair.golden->calls[call.golden]);
    return std::ranges::any_of(comparison.rowsOf(call), [&](const ComparedRow& row) {
        return row.verdict != Verdict::Unmatched && comparison.sourceOf(row).role == ValueRole::Output &&
               errors.of(row.target).error > limit &&
               reappearsAgreeing(comparison, call, row, later, errors, limit);
    });
}

} // namespace analysis
