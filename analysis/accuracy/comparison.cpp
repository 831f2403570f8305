#include "analysis/accuracy/comparison.h"

#include "analysis/accuracy/fault_search.h"
#include "analysis/accuracy/value_error.h"

#include <cmath>

namespace analysis {
namespace {

using model::noIndex;

// The target's calls in their order. What only the golden has follows the call that it followed there.
class RowLayout {
public:
    explicit RowLayout(Comparison& comparison)
        : m_out(comparison), m_pair(*comparison.pair),
          m_usedValues(m_pair.golden ? m_pair.golden->values.size() : 0),
          m_usedCalls(m_pair.golden ? m_pair.golden->calls.size() : 0) {
        for (const std::uint32_t partner : m_pair.partners) {
            if (partner != noIndex)
                m_usedValues[partner] = m_usedCalls[m_pair.golden->values[partner].call] = true;
        }
    }

    void run() {
        m_out.rows.reserve(m_pair.target->values.size() +
                           static_cast<std::size_t>(std::ranges::count(m_usedValues, false)));
        m_out.calls.reserve(m_pair.target->calls.size() +
                            static_cast<std::size_t>(std::ranges::count(m_usedCalls, false)));
        addGoldenCallsFrom(0);
        for (std::uint32_t index = 0; index < m_pair.target->calls.size(); ++index) {
            const model::DumpCall& call = m_pair.target->calls[index];
            const auto firstRow = static_cast<std::uint32_t>(m_out.rows.size());
            std::uint32_t golden = noIndex;
            for (std::uint32_t value = call.firstValue; value < call.endValue; ++value) {
                m_out.rows.push_back({value, m_pair.partners[value]});
                golden =
                    golden == noIndex && m_pair.partnerOf(value) ? m_pair.partnerOf(value)->call : golden;
            }
            addCall(index, golden, firstRow);
            if (golden != noIndex)
                addGoldenCallsFrom(golden + 1);
        }
    }

private:
    void addCall(std::uint32_t target, std::uint32_t golden, std::uint32_t firstRow) {
        if (golden != noIndex)
            addGoldenValues(golden);
        if (m_out.rows.size() > firstRow)
            m_out.calls.push_back({target, golden, firstRow, static_cast<std::uint32_t>(m_out.rows.size())});
    }

    void addGoldenValues(std::uint32_t golden) {
        const model::DumpCall& call = m_pair.golden->calls[golden];
        for (std::uint32_t value = call.firstValue; value < call.endValue; ++value) {
            if (!m_usedValues[value])
                m_out.rows.push_back({noIndex, value});
            m_usedValues[value] = true;
        }
    }

    void addGoldenCallsFrom(std::uint32_t golden) {
        for (; golden < m_usedCalls.size() && !m_usedCalls[golden]; ++golden) {
            m_usedCalls[golden] = true;
            addCall(noIndex, golden, static_cast<std::uint32_t>(m_out.rows.size()));
        }
    }

    Comparison& m_out;
    const PairedDumps& m_pair;
    std::vector<bool> m_usedValues;
    std::vector<bool> m_usedCalls;
};

bool namesDevice(const model::Dump& dump, const model::DumpValue& value) {
    const std::string_view text = value.kinds[0] == model::Statistic::Kind::Text
                                      ? dump.strings[static_cast<model::StringId>(value.bits[0])]
                                      : "";
    return text.starts_with("npu") || text.starts_with("cuda") || text.starts_with("cpu");
}

// Without those that only object to how two frameworks or devices spell the same thing.
BrokenRules rulesThatHold(const PairedDumps& pair, const ComparedRow& row, BrokenRules rules,
                          ValueErrors& errors) {
    if (rules == 0)
        return 0;
    const model::DumpValue& a = pair.target->values[row.target];
    const model::DumpValue& b = pair.golden->values[row.golden];
    const BrokenRules mistaken =
        (errors.of(row.target).dtypesDiffer ? 0 : bitOf(Rule::Dtype)) |
        (a.gradient == model::Gradient::Unknown || b.gradient == model::Gradient::Unknown
             ? bitOf(Rule::RequiresGrad)
             : 0) |
        (namesDevice(*pair.target, a) && namesDevice(*pair.golden, b)
             ? bitOf(Rule::Scalar) | bitOf(Rule::Checksum)
             : 0);
    return rules & ~mistaken;
}

void judgeRows(Comparison& comparison, const RuleThresholds& thresholds, ValueErrors& errors) {
    using State = model::TensorMetrics::State;
    const PairedDumps& pair = *comparison.pair;
    const std::vector<BrokenRules> broken = applyRules(pair, thresholds);
    for (ComparedRow& row : comparison.rows) {
        if (row.target == noIndex || row.golden == noIndex) {
            row.verdict = Verdict::Unmatched;
            continue;
        }
        row.rules = rulesThatHold(pair, row, broken[row.target], errors);
        const model::TensorMetrics* metrics = pair.metrics.empty() ? nullptr : &pair.metrics[row.target];
        const State state = metrics ? metrics->state : State::NoFile;
        if ((row.rules & ~warningRules) != 0 || state == State::NonFiniteDiffer ||
            state == State::ShapesDiffer || (metrics && metrics->infinitySignsDiffer))
            row.verdict = Verdict::Error;
        else if (row.rules != 0 || state == State::Unreadable)
            row.verdict = Verdict::Warning;
    }
}

// With nothing to compare with, a value can only be wrong by not being finite.
void judgeAlone(Comparison& comparison) {
    for (ComparedRow& row : comparison.rows) {
        const model::DumpValue& value = comparison.sourceOf(row);
        const bool finite = std::isfinite(value[model::Stat::Max].number().value_or(0)) &&
                            std::isfinite(value[model::Stat::Min].number().value_or(0));
        row.verdict = finite || !value.isTensor() ? Verdict::Pass : Verdict::Warning;
    }
}

} // namespace

std::uint32_t Comparison::placeOf(std::uint32_t targetCall) const {
    const auto found = std::ranges::find(calls, targetCall, &ComparedCall::target);
    return found != calls.end() ? static_cast<std::uint32_t>(found - calls.begin()) : noIndex;
}

Comparison judgePair(std::shared_ptr<const PairedDumps> pair, const Thresholds& thresholds,
                     const History& before) {
    Comparison comparison{std::move(pair)};
    RowLayout(comparison).run();
    if (comparison.pair->golden) {
        ValueErrors errors(*comparison.pair);
        judgeRows(comparison, thresholds.rules, errors);
        searchFaults(comparison, errors, thresholds, before);
    } else {
        judgeAlone(comparison);
    }
    for (ComparedCall& call : comparison.calls) {
        const bool paired = call.target != noIndex && call.golden != noIndex;
        for (const ComparedRow& row : comparison.rowsOf(call)) {
            // A default that only one side spells out is no problem of the call's.
            if (!paired || row.verdict != Verdict::Unmatched || comparison.sourceOf(row).isTensor())
                call.verdict = std::max(call.verdict, row.verdict);
        }
    }
    return comparison;
}

} // namespace analysis
