#include "analysis/accuracy/call_meter.h"

#include "analysis/accuracy/backward_entries.h"
#include "analysis/accuracy/non_finite_calls.h"

#include <algorithm>
#include <cmath>

namespace analysis {
namespace {

using model::CallKind;
using model::noIndex;

bool holdsAnyWord(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [text](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

Response responseOfStem(std::string_view stem) {
    const std::string name = plainOperation(stem);
    if (name == "exp" || holdsAnyWord(name, {"softmax", "crossentropy", "logsumexp"}))
        return Response::Exponential;
    if (holdsAnyWord(name, {"linear", "matmul", "einsum", "dense"}))
        return Response::Product;
    if (holdsAnyWord(name, {"relu", "maxpool", "clamp", "hardtanh", "topk"}) || name == "max" ||
        name == "min" || name == "amax" || name == "amin" || name == "maximum" || name == "minimum" ||
        name == "clip")
        return Response::Switching;
    return name.size() <= 4 && holdsAnyWord(name, {"add", "sub", "sum"}) ? Response::Cancelling
                                                                         : Response::Even;
}

bool isVector(const model::Dump& dump, const model::DumpValue& value) {
    return dump.strings[value.shape].find(',') == std::string_view::npos;
}

// What is left when terms cancel is rounding alone, so it is measured against the terms. Those of a
// parameter's gradient are summed over the batch, and their errors add up like a random walk.
double shareOfTerms(const ValueError& error, const CallInputs& inputs, model::Pass pass, Response response) {
    const bool reduces = error.elements * 8 <= inputs.elements;
    const double terms =
        inputs.magnitude * (reduces && (pass != model::Pass::Forward || response == Response::Cancelling)
                                ? std::sqrt(inputs.elements / std::max(1.0, error.elements))
                                : 1);
    return (reduces || error.masked || response == Response::Cancelling) && std::isfinite(error.error) &&
                   terms > error.magnitude
               ? error.magnitude / terms
               : 1;
}

bool mostDtypesDiffer(const Comparison& comparison, ValueErrors& errors) {
    std::int64_t floats = 0;
    std::int64_t differing = 0;
    for (std::size_t i = 0; i < comparison.rows.size(); i += comparison.rows.size() / 5000 + 1) {
        const ComparedRow& row = comparison.rows[i];
        if (row.verdict == Verdict::Unmatched ||
            comparison.pair->target->values[row.target].role != model::ValueRole::Output)
            continue;
        const ValueError error = errors.of(row.target);
        floats += error.noise > 0 ? 1 : 0;
        differing += error.noise > 0 && error.dtypesDiffer ? 1 : 0;
    }
    return differing * 3 > floats;
}

} // namespace

void WorstValue::offer(std::uint32_t ownRow, double ownError, double ownLimit) {
    error = std::max(error, ownError);
    if (const double own = ownError / std::max(ownLimit, 1e-300); own > 1 && own > excess)
        std::tie(excess, limit, row) = std::tuple(own, ownLimit, ownRow);
}

CallMeter::CallMeter(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
                     const History& before)
    : m_out(comparison), m_target(*comparison.pair->target), m_errors(errors), m_thresholds(thresholds),
      m_responses(m_target, responseOfStem), m_forwards(m_target.calls.size()), m_ambient(before.ambient),
      m_earlier(before.ambient), m_dtypesDifferThroughout(mostDtypesDiffer(comparison, errors)) {}

CallMeasure CallMeter::measure(std::uint32_t index, bool afterFault) {
    ComparedCall& call = m_out.calls[index];
    const model::DumpCall& source = m_target.calls[call.target];
    // Level L0 does not show the calls between modules. The share of the elements that turn is the error of
    // what is compared.
    m_reroutes = source.pass != model::Pass::Forward &&
                 (m_responses(source.stem) == Response::Switching || m_target.level == "L0");
    if (m_reroutes && !afterFault && m_out.after.ambient > 0)
        m_rerouted = 2 * std::sqrt(std::max<double>(m_out.after.ambient, m_coarsest / 2));
    m_pastForward = m_pastForward || source.pass != model::Pass::Forward;
    if (source.pass == model::Pass::Forward)
        m_ambient = std::max(m_ambient, m_ofGradients);
    CallMeasure measure{measureInputs(call, afterFault)};
    CallInputs& inputs = measure.inputs;
    CarriedError& own = measure.carried;
    if (source.pass == model::Pass::Gradients)
        std::tie(inputs.magnitude, inputs.elements) = m_lastBackward;
    else if (source.pass == model::Pass::Backward)
        m_lastBackward = {inputs.magnitude, inputs.elements};
    own = {static_cast<float>(std::max(0.0, inputs.worst.error)), 1, inputs.byIndexes};
    if (m_responses(source.stem) == Response::Exponential && source.pass == model::Pass::Forward)
        own.gain = static_cast<float>(std::max(1.0, inputs.peak / 4));
    if (source.forward != noIndex) // a backward call also reads what its forward call saved
        own = {std::max(own.error, m_forwards[source.forward].error),
               m_forwards[source.forward].gain * (m_responses(source.stem) == Response::Exponential ? 2 : 1),
               m_forwards[source.forward].byIndexes};

    measure.otherNodes =
        source.pass == model::Pass::Backward && recordsOtherNodes(m_out, index, m_errors, ambientLimit());
    if (!measure.otherNodes)
        measureOutputs(call, measure, afterFault);
    call.inputError = static_cast<float>(inputs.worst.error);
    call.outputError = static_cast<float>(measure.outputs.error);
    m_forwards[call.target] = {std::max(own.error, call.outputError), own.gain, own.byIndexes};
    return measure;
}

void CallMeter::accept(const CallMeasure& measure) {

    m_ambient = std::max({m_ambient, measure.inputs.worst.error, measure.handedOn});
    m_ofGradients = std::max(m_ofGradients, measure.outputs.error);
    if (!m_pastForward)
        m_out.after.ambient = std::max(m_out.after.ambient, measure.outputs.error);
    else if (m_ofGradients > 0) // the next step must know that the gradients were not the same
        m_out.after.ambient = std::max(m_out.after.ambient, std::min(m_ofGradients, 1e-9));
}

// Statistics can agree where elements do not, so they may hide the rounding of a coarser dtype before.
double CallMeter::noiseFor(float lastPlace, bool complete) const {
    return roundingNoise(std::max(lastPlace, complete ? 0 : m_coarsest / 2), m_thresholds);
}

bool CallMeter::isMeaningless(const model::DumpValue& value) const {
    return !m_meaningless.empty() && m_meaningless.contains(fingerprintOf(value));
}

// A vector after the backward pass may hold a gradient that was all rounding, from this step or an earlier
// one.
bool CallMeter::isOptimiserState(const model::DumpValue& value, const ValueError& error) const {
    return m_pastForward && m_ofGradients > 0 && error.noise > 0 && error.error > m_ambient &&
           std::isfinite(error.error) && m_target.calls[value.call].pass == model::Pass::Forward &&
           isVector(m_target, value) && !isWeight(m_target, value);
}

// Whether it is made of what means nothing.
bool CallMeter::isLitter(const model::DumpValue& output, const ValueError& error,
                         const CallInputs& inputs) const {
    const model::DumpCall& call = m_target.calls[output.call];
    if (call.kind == CallKind::Uninitialised)
        return true;
    if (!inputs.anyMeaningless || (std::isinf(error.error) && !inputs.mayOverflow))
        return false;
    return (inputs.meaningless && (inputs.tensors == 1 || call.kind == CallKind::PartialWrite)) ||
           (m_pastForward && call.pass == model::Pass::Forward && isVector(m_target, output));
}

// Adam moves an element by the learning rate however small its gradient, so where that is rounding alone
// the runs move different ways. It shows in vectors, and in matrices that began as zeros.
bool CallMeter::hasDrifted(const model::DumpValue& value, const ValueError& error) const {
    constexpr double longestMove = 0.01;
    constexpr double opposite = 2;
    return m_earlier > 0 && error.error <= opposite &&
           (isVector(m_target, value) ? error.error * error.magnitude : error.magnitude * 2) <= longestMove &&
           isWeight(m_target, value);
}

// A few elements that went another way hardly move the norm and the mean, as a wrong scale would. Tensors
// show their error at once, and later calls carry it. Statistics show it now and then, in an extreme.
void CallMeter::excuseRerouting(std::uint32_t value, ValueError& error, double& limit) {
    if (m_rerouted == 0 || error.error <= limit || error.noise == 0 || !std::isfinite(error.error))
        return;
    const double share = 1 / std::sqrt(std::max(1.0, error.elements));
    const double bulk = m_errors.inBulk(value);
    if (!error.complete) {
        error.error = std::max(error.error - m_rerouted, bulk);
        limit += m_rerouted * std::max(2 * share, 0.2);
    } else if (m_reroutes && bulk <= limit + error.error * (error.error + 2 * share)) {
        limit += 2 * m_rerouted + 3 * share;
    }
}

CallInputs CallMeter::measureInputs(const ComparedCall& call, bool afterFault) {
    const model::DumpCall& source = m_target.calls[call.target];
    CallInputs inputs;
    for (std::uint32_t index = call.firstRow; index < call.endRow; ++index) {
        ComparedRow& row = m_out.rows[index];
        if (row.verdict == Verdict::Unmatched || m_target.values[row.target].role == model::ValueRole::Output)
            continue;
        const model::DumpValue& value = m_target.values[row.target];
        ValueError error = m_errors.of(row.target);
        row.error = error.known ? static_cast<float>(error.error) : noError;
        if (!value.isTensor()) {
            if (error.error > m_thresholds.growth * m_ambient && inputs.argument == noIndex)
                inputs.argument = index;
            continue;
        }
        if (const bool first = inputs.tensors++ == 0; isMeaningless(value) ||
                                                      source.kind == CallKind::Uninitialised ||
                                                      isOptimiserState(value, error)) {
            inputs.meaningless = inputs.meaningless || (first && !error.masked);
            inputs.anyMeaningless = true;
            inputs.mayOverflow = inputs.mayOverflow || error.masked || !(error.error * error.magnitude < 1e4);
            inputs.complete = false;
            continue;
        }
        inputs.complete = inputs.complete && error.complete;
        inputs.byIndexes =
            inputs.byIndexes || (error.noise == 0 && value.kinds[0] == model::Statistic::Kind::Integer &&
                                 !error.complete && error.elements > 1);
        inputs.lastPlace = std::max(inputs.lastPlace, error.known ? error.noise : 0);
        if (error.noise > 0 && error.elements > inputs.elements)
            std::tie(inputs.elements, inputs.magnitude, inputs.peak) = std::tuple(
                error.elements, error.magnitude, std::abs(value[model::Stat::Max].number().value_or(0)));
        // A collective's inputs may be the buffers that it is about to fill.
        double limit = source.kind == CallKind::Collective ? INFINITY
                       : error.noise == 0                  ? 0
                                          : noiseFor(error.noise, false) + m_thresholds.growth * m_ambient;
        // Weights do not take on the error of their own step, unless they are computed in it.
        if (error.error > m_earlier && error.noise > 0 && isWeight(m_target, value))
            limit = noiseFor(error.noise, false) + m_earlier +
                    (value.role == model::ValueRole::Parameter ? 0 : m_ambient);
        excuseRerouting(row.target, error, limit);
        const bool drifted =
            error.error > std::min(m_ambient, limit) && error.noise > 0 && hasDrifted(value, error);
        if (drifted && isVector(m_target, value))
            inputs.drift = std::max(inputs.drift, error.error * error.magnitude);
        else if (error.known && (source.kind != CallKind::Collective || afterFault))
            inputs.worst.offer(index, error.error, drifted ? INFINITY : limit);
    }
    m_coarsest = std::max(m_coarsest, inputs.lastPlace);
    return inputs;
}

void CallMeter::measureOutputs(ComparedCall& call, CallMeasure& measure, bool afterFault) {
    const CallInputs& inputs = measure.inputs;
    const CarriedError& own = measure.carried;
    const model::DumpCall& source = m_target.calls[call.target];
    const bool complete = inputs.complete && inputs.tensors > 0 && source.kind != CallKind::Module &&
                          source.kind != CallKind::Collective && source.pass == model::Pass::Forward;
    const double carried = std::max<double>(own.error, complete ? 0 : m_ambient);
    for (std::uint32_t index = call.firstRow; index < call.endRow; ++index) {
        ComparedRow& row = m_out.rows[index];
        if (row.verdict == Verdict::Unmatched || m_target.values[row.target].role != model::ValueRole::Output)
            continue;
        const model::DumpValue& value = m_target.values[row.target];
        ValueError error = m_errors.of(row.target);
        row.error = error.known ? static_cast<float>(error.error) : noError;
        if (!error.known || !value.isTensor())
            continue;
        if (error.bitsDiffer && measure.bitsDiffer == noIndex && source.kind != CallKind::Uninitialised)
            measure.bitsDiffer = index;
        const double noise = noiseFor(std::max(error.noise, inputs.lastPlace), complete);
        const double shifted = error.magnitude > 0 ? inputs.drift / error.magnitude : 0;
        double limit = error.noise == 0 ? 0 : noise + m_thresholds.growth * (own.gain * carried + shifted);
        m_coarsest = std::max(m_coarsest, error.noise);
        call.noise = std::max(call.noise, static_cast<float>(noise + m_thresholds.growth * m_ambient));
        excuseRerouting(row.target, error, limit);
        const double share = shareOfTerms(error, inputs, source.pass, m_responses(source.stem));
        const double scaled = error.error * share;
        const bool unwritten = isLitter(value, error, inputs);

        const bool flipped =
            error.noise == 0 && carried > 0 && inputs.lastPlace > 0; // as an argmax may, by rounding
        const bool ofParameter = source.pass == model::Pass::Gradients ||
                                 (source.pass == model::Pass::Backward && isVector(m_target, value));
        // Even within the limit, litter must not pass for the error that the run has reached.
        const bool over = error.error > (ofParameter || unwritten ? std::min(m_ambient, limit) : limit);
        // One that is all rounding may agree by chance here, and not on another rank.
        const bool leftOver = ofParameter && m_ambient > 0 && share < std::min(0.25, noise);
        if ((over && (unwritten || flipped || (scaled <= limit && scaled < error.error))) || leftOver)
            ignore(value);
        if (over && (unwritten || flipped || (isMeaningless(value) && !(ofParameter && scaled > limit))))
            continue;

        const bool coarser = error.dtypesDiffer && !m_dtypesDifferThroughout && !afterFault &&
                             error.error > 0 && !m_sawOtherDtype;
        m_sawOtherDtype = m_sawOtherDtype || coarser;
        measure.outputs.offer(index, over ? scaled : error.error, coarser ? 0 : limit);
        if (!ofParameter)
            measure.handedOn = std::max(measure.handedOn, over ? scaled : error.error);
    }
}

double roundingNoise(float lastPlace, const Thresholds& thresholds) {
    constexpr double longSums = 2e-5; // what the order of a sum is worth in float32
    return thresholds.noise * std::max(2.0 * lastPlace, longSums);
}

bool isWeight(const model::Dump& dump, const model::DumpValue& value) {
    const model::DumpCall& call = dump.calls[value.call];
    if (value.role != model::ValueRole::Input || !value.isTensor() || call.kind == CallKind::Module ||
        call.pass != model::Pass::Forward)
        return value.role == model::ValueRole::Parameter;
    return !dump.strings[value.path].starts_with("input.0") &&
           holdsAnyWord(plainOperation(dump.strings[call.stem]),
                        {"linear", "dense", "conv", "embedding", "norm"});
}

} // namespace analysis
