#include "analysis/accuracy/fault_search.h"

#include "analysis/accuracy/backward_entries.h"
#include "analysis/accuracy/call_meter.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace analysis {
namespace {

using model::CallKind;
using model::noIndex;

// These outlast a cast to a finer dtype, which is not dumped. Zeros and integers say too little.
std::uint64_t extremesOf(model::DumpValue value) {
    if (value.kinds[0] == model::Statistic::Kind::Float && value.bits[0] != 0 && value.bits[1] != 0)
        value.bits[2] = value.bits[3] = 0;
    return fingerprintOf(value);
}

class FaultSearch {
public:
    FaultSearch(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
                const History& before)
        : m_out(comparison), m_target(*comparison.pair->target), m_errors(errors), m_thresholds(thresholds),
          m_meter(comparison, errors, thresholds, before), m_faulted(before.faulted) {
        m_out.after = {before.ambient, before.faulted, true};
    }

    void run() {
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
    void visit(std::uint32_t index) {
        ComparedCall& call = m_out.calls[index];
        const model::DumpCall& source = m_out.sourceOf(call);
        if (call.target == noIndex || call.golden == noIndex)
            return noteUnmatched(index);
        const CallMeasure measure = m_meter.measure(index, m_faulted);
        if (measure.bitsDiffer != noIndex && m_out.firstBitDifference == noIndex)
            std::tie(m_out.firstBitDifference, m_firstBitRow) = std::pair(index, measure.bitsDiffer);
        // Two calls that do nothing may have been paired by chance, so what they are given proves nothing.
        if (!m_faulted && measure.outputs.row == noIndex && measure.inputs.worst.row != noIndex &&
            returnsItsInput(m_target, source))
            return;
        m_faulted ? lookForAnother(index, measure) : lookForFirst(index, measure);
        m_faulted ? blameConsequences(call) : m_meter.accept(measure);
        m_collectives += source.kind == CallKind::Collective ? 1 : 0;
        // With a batch dimension, the backward entry of a matrix product holds only the gradient that
        // arrives.
        if (!m_faulted &&
            (measure.otherNodes ||
             (source.pass == model::Pass::Backward && source.kind != CallKind::Module &&
              m_meter.responseOf(source) == Response::Product && returnsItsInput(m_target, source))))
            m_hiding = index;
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
                m_meter.ignore(value);
            else if (std::ranges::none_of(values.first(std::min<std::size_t>(values.size(), 8)), isSource))
                m_unmatched.try_emplace(extremesOf(value), index);
        }
    }

    void lookForFirst(std::uint32_t index, const CallMeasure& measure) {
        const CallInputs& inputs = measure.inputs;
        const WorstValue& outputs = measure.outputs;
        if (inputs.worst.row != noIndex)
            return blameInput(index, inputs);
        if (outputs.row == noIndex)
            return;
        const ValueError error = m_errors.of(m_out.rows[outputs.row].target);
        const CauseKind kind =
            m_out.sourceOf(m_out.calls[index]).kind == CallKind::Collective ? CauseKind::Received
            : inputs.argument != noIndex                                    ? CauseKind::Argument
            : error.shapesDiffer                                            ? CauseKind::Shape
            : error.dtypesDiffer && !m_meter.dtypesDifferThroughout()       ? CauseKind::Dtype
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
                    m_meter.ambient(),
                    inputs.worst.limit,
                    m_collectives};
        const auto extra = m_unmatched.find(extremesOf(value));
        const auto missing = m_unmatched.find(extremesOf(m_out.pair->golden->values[row.golden]));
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
    void lookForAnother(std::uint32_t index, const CallMeasure& measure) {
        const CallInputs& inputs = measure.inputs;
        const WorstValue& outputs = measure.outputs;
        const CarriedError& own = measure.carried;
        constexpr std::size_t mostCauses = 20;
        constexpr double clearExcess = 4;
        constexpr double clearError = 0.01;
        const model::DumpCall& call = m_out.sourceOf(m_out.calls[index]);
        const bool hasParts = index > 0 && m_out.calls[index - 1].target != noIndex &&
                              m_out.sourceOf(m_out.calls[index - 1]).parent == call.name;
        const bool seenWhole = call.pass == model::Pass::Forward ||
                               (call.pass == model::Pass::Backward && call.forward != noIndex);
        if (outputs.excess < clearExcess || outputs.error < clearError || own.error > m_meter.ambient() ||
            own.byIndexes || inputs.tensors == 0 || inputs.anyMeaningless || inputs.argument != noIndex ||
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
            const double noise = call.noise > 0 ? call.noise : m_meter.ambientLimit();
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
        const bool rounds = m_meter.responseOf(m_target.calls[a.call]) == Response::Exponential ||
                            m_target.calls[a.call].kind == CallKind::Collective;
        if (!later.first || later.kind != CauseKind::Operation || !std::isfinite(later.error) ||
            m_meter.ambient() > roundingNoise(0, m_thresholds) || rounds || a.bits[0] != b.bits[0] ||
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
    CallMeter m_meter;
    std::unordered_map<std::uint64_t, std::uint32_t> m_unmatched; // outputs, and their calls
    bool m_faulted;
    std::uint32_t m_firstBitRow = noIndex;
    std::uint32_t m_hiding = noIndex; // the latest call that hides its gradients
    std::int64_t m_collectives = 0;
};

} // namespace

void searchFaults(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
                  const History& before) {
    FaultSearch(comparison, errors, thresholds, before).run();
}

} // namespace analysis
