#include "analysis/accuracy/fault_search.h"

#include "analysis/accuracy/non_finite_calls.h"

#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace analysis {
namespace {

using model::CallKind;
using model::noIndex;

bool holdsAnyWord(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [text](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

enum class Response : std::uint8_t {
    Even,
    Exponential, // a relative error comes out times the size of the input
    Cancelling,  // it comes out times the ratio of input to output
    Product,
};

Response responseOf(std::string_view stem) {
    const std::string name = plainOperation(stem);
    if (name == "exp" || holdsAnyWord(name, {"softmax", "crossentropy", "logsumexp"}))
        return Response::Exponential;
    if (holdsAnyWord(name, {"linear", "matmul", "einsum", "dense"}))
        return Response::Product;
    return name.size() <= 4 && holdsAnyWord(name, {"add", "sub"}) ? Response::Cancelling : Response::Even;
}

// The worst of a call's inputs, or of its outputs.
struct Worst {
    double error = noError;
    double excess = 0; // over its limit
    double limit = 0;
    std::uint32_t row = noIndex;

    void offer(std::uint32_t ownRow, double ownError, double ownLimit) {
        error = std::max(error, ownError);
        if (const double own = ownError / std::max(ownLimit, 1e-300); own > 1 && own > excess)
            std::tie(excess, limit, row) = std::tuple(own, ownLimit, ownRow);
    }
};

struct CallInputs {
    Worst worst;
    double magnitude = 0;
    double elements = 0; // of the largest
    double peak = 0;
    float lastPlace = 0;
    std::uint32_t argument = noIndex; // a number or a flag that differs
    bool complete = true;
    bool byIndexes = false;
    bool meaningless = false; // its first tensor is
    int tensors = 0;
};

class FaultSearch {
public:
    FaultSearch(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
                const History& before)
        : m_out(comparison), m_target(*comparison.pair->target), m_errors(errors), m_thresholds(thresholds),
          m_responses(m_target, responseOf), m_forwards(m_target.calls.size()), m_ambient(before.ambient),
          m_faulted(before.faulted) {
        m_out.after = {before.ambient, before.faulted, true};
    }

    void run() {
        m_dtypesDifferThroughout = dtypesDifferThroughout();
        for (std::uint32_t index = 0; index < m_out.calls.size(); ++index) {
            // A module's gradients are written before the backward call that made them.
            const model::DumpCall& call = m_out.sourceOf(m_out.calls[index]);
            const bool early = call.pass == model::Pass::Gradients && index + 1 < m_out.calls.size() &&
                               m_out.sourceOf(m_out.calls[index + 1]).stem == call.stem;
            if (early)
                visit(index + 1);
            visit(index);
            index += early ? 1 : 0;
        }
        blameFirstBits();
        m_out.after.faulted = m_faulted;
    }

private:
    struct Forward {
        float error = 0;
        float gain = 1;
        bool byIndexes = false;
    };

    bool dtypesDifferThroughout() {
        std::int64_t floats = 0;
        std::int64_t differing = 0;
        for (std::size_t i = 0; i < m_out.rows.size(); i += m_out.rows.size() / 5000 + 1) {
            const ComparedRow& row = m_out.rows[i];
            if (row.verdict == Verdict::Unmatched ||
                m_target.values[row.target].role != model::ValueRole::Output)
                continue;
            const ValueError error = m_errors.of(row.target);
            floats += error.noise > 0 ? 1 : 0;
            differing += error.noise > 0 && error.dtypesDiffer ? 1 : 0;
        }
        return differing * 3 > floats;
    }

    // Statistics can agree where elements do not, so they may hide the rounding of a coarser dtype before.
    double noiseFor(float lastPlace, bool complete) const {
        return roundingNoise(std::max(lastPlace, complete ? 0 : m_coarsest / 2), m_thresholds);
    }

    bool isMeaningless(const model::DumpValue& value) const {
        return !m_meaningless.empty() && m_meaningless.contains(fingerprintOf(value));
    }

    void visit(std::uint32_t index) {
        ComparedCall& call = m_out.calls[index];
        const model::DumpCall& source = m_out.sourceOf(call);
        if (call.target == noIndex || call.golden == noIndex)
            return noteUnmatched(index);
        CallInputs inputs = measureInputs(call);
        if (source.pass == model::Pass::Gradients)
            std::tie(inputs.magnitude, inputs.elements) = m_lastBackward;
        else if (source.pass == model::Pass::Backward)
            m_lastBackward = {inputs.magnitude, inputs.elements};
        Forward own{static_cast<float>(std::max(0.0, inputs.worst.error)), 1, inputs.byIndexes};
        if (m_responses(source.stem) == Response::Exponential && source.pass == model::Pass::Forward)
            own.gain = static_cast<float>(std::max(1.0, inputs.peak / 4));
        if (source.forward != noIndex) // a backward call also reads what its forward call saved
            own = {std::max(own.error, m_forwards[source.forward].error),
                   m_forwards[source.forward].gain *
                       (m_responses(source.stem) == Response::Exponential ? 2 : 1),
                   m_forwards[source.forward].byIndexes};
        const Worst outputs = measureOutputs(index, inputs, own);
        call.inputError = static_cast<float>(inputs.worst.error);
        call.outputError = static_cast<float>(outputs.error);
        m_forwards[call.target] = {std::max(own.error, call.outputError), own.gain, own.byIndexes};
        // Two calls that do nothing may have been paired by chance, so what they are given proves nothing.
        if (!m_faulted && outputs.row == noIndex && inputs.worst.row != noIndex && returnsItsInput(source))
            return;
        m_faulted ? lookForAnother(index, inputs, outputs, own) : lookForFirst(index, inputs, outputs);
        if (m_faulted) {
            blameConsequences(call);
        } else {
            m_ambient = std::max({m_ambient, inputs.worst.error, outputs.error});
            m_out.after.ambient = source.pass == model::Pass::Forward
                                      ? std::min(m_ambient, std::max(m_out.after.ambient, outputs.error))
                                      : m_out.after.ambient;
        }
        m_collectives += source.kind == CallKind::Collective ? 1 : 0;
        // With a batch dimension, the backward entry of a matrix product holds only the gradient that
        // arrives.
        if (!m_faulted && source.pass == model::Pass::Backward && source.kind != CallKind::Module &&
            m_responses(source.stem) == Response::Product && returnsItsInput(source))
            m_hiding = index;
    }

    bool returnsItsInput(const model::DumpCall& call) const {
        const std::span<const model::DumpValue> values = m_target.valuesOf(call);
        return values.back().role == model::ValueRole::Output &&
               std::ranges::all_of(values, [&](const model::DumpValue& value) {
                   return !value.isTensor() || (value.bits[0] == values.front().bits[0] &&
                                                value.bits[1] == values.front().bits[1]);
               });
    }

    void noteUnmatched(std::uint32_t index) {
        const ComparedCall& call = m_out.calls[index];
        const model::DumpCall& source = m_out.sourceOf(call);
        const std::span<const model::DumpValue> values = m_out.dumpOf(call).valuesOf(source);
        for (const model::DumpValue& value : values) {
            if (m_faulted || !value.isTensor() || value.role != model::ValueRole::Output)
                continue;
            const auto isSource = [&](const model::DumpValue& input) {
                return input.role == model::ValueRole::Input && input.bits == value.bits;
            };
            if (source.kind == CallKind::Uninitialised)
                m_meaningless.insert(fingerprintOf(value));
            else if (std::ranges::none_of(values.first(std::min<std::size_t>(values.size(), 8)), isSource))
                m_unmatched.try_emplace(fingerprintOf(value), index);
        }
    }

    CallInputs measureInputs(const ComparedCall& call) {
        const model::DumpCall& source = m_target.calls[call.target];
        CallInputs inputs;
        for (std::uint32_t index = call.firstRow; index < call.endRow; ++index) {
            ComparedRow& row = m_out.rows[index];
            if (row.verdict == Verdict::Unmatched ||
                m_target.values[row.target].role == model::ValueRole::Output)
                continue;
            const model::DumpValue& value = m_target.values[row.target];
            const ValueError error = m_errors.of(row.target);
            row.error = error.known ? static_cast<float>(error.error) : noError;
            if (!value.isTensor()) {
                if (error.error > m_thresholds.growth * m_ambient && inputs.argument == noIndex)
                    inputs.argument = index;
                continue;
            }
            if (const bool first = inputs.tensors++ == 0;
                isMeaningless(value) || source.kind == CallKind::Uninitialised) {
                inputs.meaningless = inputs.meaningless || (first && !error.masked);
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
            const double limit = source.kind == CallKind::Collective ? INFINITY
                                 : error.noise == 0
                                     ? 0
                                     : noiseFor(error.noise, false) + m_thresholds.growth * m_ambient;
            if (error.known && (source.kind != CallKind::Collective || m_faulted))
                inputs.worst.offer(index, error.error, limit);
        }
        m_coarsest = std::max(m_coarsest, inputs.lastPlace);
        return inputs;
    }

    Worst measureOutputs(std::uint32_t callIndex, const CallInputs& inputs, const Forward& own) {
        ComparedCall& call = m_out.calls[callIndex];
        const model::DumpCall& source = m_target.calls[call.target];
        const bool complete = inputs.complete && inputs.tensors > 0 && source.kind != CallKind::Module &&
                              source.kind != CallKind::Collective && source.pass == model::Pass::Forward;
        const double carried = std::max<double>(own.error, complete ? 0 : m_ambient);
        Worst worst;
        for (std::uint32_t index = call.firstRow; index < call.endRow; ++index) {
            ComparedRow& row = m_out.rows[index];
            if (row.verdict == Verdict::Unmatched ||
                m_target.values[row.target].role != model::ValueRole::Output)
                continue;
            const model::DumpValue& value = m_target.values[row.target];
            const ValueError error = m_errors.of(row.target);
            row.error = error.known ? static_cast<float>(error.error) : noError;
            if (!error.known || !value.isTensor())
                continue;
            if (error.bitsDiffer && m_out.firstBitDifference == noIndex &&
                source.kind != CallKind::Uninitialised)
                std::tie(m_out.firstBitDifference, m_firstBitRow) = std::pair(callIndex, index);
            const double noise = noiseFor(std::max(error.noise, inputs.lastPlace), complete);
            const double limit = error.noise == 0 ? 0 : noise + m_thresholds.growth * own.gain * carried;
            m_coarsest = std::max(m_coarsest, error.noise);
            call.noise = std::max(call.noise, static_cast<float>(noise + m_thresholds.growth * m_ambient));
            // What is left when terms cancel is rounding alone, so it is measured against the terms.
            const bool cancels = error.masked || error.elements * 8 <= inputs.elements ||
                                 m_responses(source.stem) == Response::Cancelling;
            const double scaled = cancels && std::isfinite(error.error) && inputs.magnitude > error.magnitude
                                      ? error.error * error.magnitude / inputs.magnitude
                                      : error.error;
            const bool unwritten =
                source.kind == CallKind::Uninitialised ||
                (inputs.meaningless && (inputs.tensors == 1 || source.kind == CallKind::PartialWrite));
            const bool flipped =
                error.noise == 0 && carried > 0 && inputs.lastPlace > 0; // as an argmax may, by rounding
            if (error.error > limit && (unwritten || flipped || scaled <= limit))
                m_meaningless.insert(fingerprintOf(value));
            if (error.error > limit && (unwritten || flipped || isMeaningless(value)))
                continue;
            const bool coarser = error.dtypesDiffer && !m_dtypesDifferThroughout && !m_faulted &&
                                 error.error > 0 && !m_sawOtherDtype;
            m_sawOtherDtype = m_sawOtherDtype || coarser;
            worst.offer(index, error.error > limit ? scaled : error.error, coarser ? 0 : limit);
        }
        return worst;
    }

    void lookForFirst(std::uint32_t index, const CallInputs& inputs, const Worst& outputs) {
        if (inputs.worst.row != noIndex)
            return blameInput(index, inputs);
        if (outputs.row == noIndex)
            return;
        const ValueError error = m_errors.of(m_out.rows[outputs.row].target);
        const CauseKind kind = m_out.sourceOf(m_out.calls[index]).kind == CallKind::Collective
                                   ? CauseKind::Received
                               : inputs.argument != noIndex                      ? CauseKind::Argument
                               : error.shapesDiffer                              ? CauseKind::Shape
                               : error.dtypesDiffer && !m_dtypesDifferThroughout ? CauseKind::Dtype
                                                                                 : CauseKind::Operation;
        addCause({kind, index, outputs.row, error.error, std::max(0.0, inputs.worst.error), outputs.limit,
                  m_collectives, true, inputs.byIndexes, inputs.argument});
    }

    void blameInput(std::uint32_t index, const CallInputs& inputs) {
        const ComparedRow& row = m_out.rows[inputs.worst.row];
        const model::DumpValue& value = m_target.values[row.target];
        Cause cause{isWeight(m_target, value) ? CauseKind::Weights : CauseKind::Input,
                    index,
                    inputs.worst.row,
                    row.error,
                    m_ambient,
                    inputs.worst.limit,
                    m_collectives};
        const auto extra = m_unmatched.find(fingerprintOf(value));
        const auto missing = m_unmatched.find(fingerprintOf(m_out.pair->golden->values[row.golden]));
        cause.other = missing != m_unmatched.end() ? missing->second : noIndex;
        if (extra != m_unmatched.end() && m_out.calls[extra->second].target != noIndex) {
            cause.kind = CauseKind::ExtraCall;
            cause.call = extra->second;
            cause.row = m_out.calls[cause.call].endRow - 1;
        } else if (cause.other != noIndex) {
            cause.kind = CauseKind::MissingCall;
        }
        addCause(cause);
    }

    // After a fault, equal statistics are weaker proof of equal inputs, so more is asked of a further cause.
    void lookForAnother(std::uint32_t index, const CallInputs& inputs, const Worst& outputs,
                        const Forward& own) {
        constexpr std::size_t mostCauses = 20;
        constexpr double clearExcess = 4;
        constexpr double clearError = 0.01;
        const model::DumpCall& call = m_out.sourceOf(m_out.calls[index]);
        const bool hasParts = index > 0 && m_out.calls[index - 1].target != noIndex &&
                              m_out.sourceOf(m_out.calls[index - 1]).parent == call.name;
        const bool seenWhole = call.pass == model::Pass::Forward ||
                               (call.pass == model::Pass::Backward && call.forward != noIndex);
        if (outputs.excess < clearExcess || outputs.error < clearError || own.error > m_ambient ||
            own.byIndexes || inputs.tensors == 0 || inputs.meaningless || inputs.argument != noIndex ||
            !seenWhole || call.kind == CallKind::Collective || m_out.causes.size() >= mostCauses ||
            (call.kind == CallKind::Module && (hasParts || m_target.level != "L0")))
            return;
        addCause({CauseKind::Operation, index, outputs.row, m_out.rows[outputs.row].error, own.error,
                  outputs.limit, m_collectives, false});
    }

    void addCause(Cause cause) {
        constexpr std::uint32_t reach = 8;
        const model::DumpCall& call = m_out.sourceOf(m_out.calls[cause.call]);
        if (cause.first && m_hiding != noIndex && cause.call <= m_hiding + reach &&
            call.pass != model::Pass::Forward &&
            (cause.kind == CauseKind::Input ||
             (cause.kind == CauseKind::Operation && call.kind == CallKind::Module))) {
            m_out.calls[m_hiding].blame = Blame::Cause;
            m_out.calls[m_hiding].verdict = m_out.rows[cause.row].verdict = Verdict::Error;
            cause.other = std::exchange(cause.call, m_hiding);
            cause.kind = CauseKind::HiddenGradient;
        }
        const Blame blame = cause.kind == CauseKind::Received ? Blame::Received : Blame::Cause;
        m_out.calls[cause.call].blame = m_out.rows[cause.row].blame = blame;
        if (blame == Blame::Cause && cause.kind != CauseKind::ExtraCall)
            m_out.rows[cause.row].verdict = Verdict::Error;
        m_out.causes.push_back(cause);
        m_faulted = true;
    }

    void blameConsequences(ComparedCall& call) {
        for (std::uint32_t index = call.firstRow; index < call.endRow; ++index) {
            ComparedRow& row = m_out.rows[index];
            const double noise =
                call.noise > 0 ? call.noise : noiseFor(0, false) + m_thresholds.growth * m_ambient;
            if (row.blame == Blame::None && (row.error > noise || row.verdict >= Verdict::Warning))
                row.blame = Blame::Consequence;
            call.blame = std::max(call.blame, row.blame);
        }
    }

    // A fault that only moves elements about shows in the statistics of the call that reads them. If the runs
    // were the same to the bit until then, the checksums tell where it was.
    void blameFirstBits() {
        const std::uint32_t first = m_out.firstBitDifference;
        if (m_out.causes.empty() || first == noIndex || first == 0 || first >= m_out.causes.front().call)
            return;
        const Cause later = m_out.causes.front();
        const model::DumpValue& a = m_target.values[m_out.rows[m_firstBitRow].target];
        const model::DumpValue& b = m_out.pair->golden->values[m_out.rows[m_firstBitRow].golden];
        const auto isModule = [&](const ComparedCall& call) {
            return m_out.sourceOf(call).kind == CallKind::Module;
        };
        // Devices differ in the last bit of these as a matter of course.
        const bool rounds = m_responses(m_target.calls[a.call].stem) == Response::Exponential ||
                            m_target.calls[a.call].kind == CallKind::Collective;
        if (!later.first || later.kind != CauseKind::Operation || !std::isfinite(later.error) ||
            m_ambient > roundingNoise(0, m_thresholds) || rounds || a.bits[0] != b.bits[0] ||
            a.bits[1] != b.bits[1] ||
            !std::all_of(m_out.calls.begin() + first + 1, m_out.calls.begin() + later.call, isModule))
            return;
        m_out.calls[later.call].blame = m_out.rows[later.row].blame = Blame::Consequence;
        m_out.calls[first].blame = m_out.rows[m_firstBitRow].blame = Blame::Cause;
        m_out.causes.front() = {
            CauseKind::Operation,   first, m_firstBitRow, m_out.rows[m_firstBitRow].error, 0, INFINITY,
            later.collectivesBefore};
    }

    Comparison& m_out;
    const model::Dump& m_target;
    ValueErrors& m_errors;
    const Thresholds& m_thresholds;
    ByString<Response> m_responses;
    std::vector<Forward> m_forwards;
    std::unordered_set<std::uint64_t> m_meaningless;              // unwritten memory, or what cancelling left
    std::unordered_map<std::uint64_t, std::uint32_t> m_unmatched; // outputs, and their calls
    std::pair<double, double> m_lastBackward;                     // the magnitude and size of its input
    double m_ambient;                                             // the largest error before the first fault
    bool m_faulted;
    float m_coarsest = 0;
    bool m_dtypesDifferThroughout = false;
    bool m_sawOtherDtype = false;
    std::uint32_t m_firstBitRow = noIndex;
    std::uint32_t m_hiding = noIndex; // the latest call that hides its gradients
    std::int64_t m_collectives = 0;
};

} // namespace

double roundingNoise(float lastPlace, const Thresholds& thresholds) {
    constexpr double longSums = 2e-5; // what the order of a sum is worth in float32
    return thresholds.noise * std::max(2.0 * lastPlace, longSums);
}

bool isWeight(const model::Dump& dump, const model::DumpValue& value) {
    const model::DumpCall& call = dump.calls[value.call];
    if (value.role != model::ValueRole::Input || !value.isTensor() || call.kind == CallKind::Module ||
        call.pass != model::Pass::Forward)
        return value.role == model::ValueRole::Parameter;
    return dump.strings[value.path] != "input.0" &&
           holdsAnyWord(plainOperation(dump.strings[call.stem]),
                        {"linear", "dense", "conv", "embedding", "norm"});
}

void searchFaults(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
                  const History& before) {
    FaultSearch(comparison, errors, thresholds, before).run();
}

} // namespace analysis
