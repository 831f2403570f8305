#include "analysis/accuracy/dump_summary.h"

#include "analysis/accuracy/accuracy_words.h"
#include "analysis/accuracy/call_meter.h"
#include "analysis/words.h"

#include <cmath>

namespace analysis {
namespace {

using model::noIndex;

std::vector<LayerError> layerErrors(const Comparison& comparison) {
    std::vector<LayerError> layers;
    std::array<model::StringPool, 2> names;
    std::array<std::vector<std::size_t>, 2> places;
    for (std::uint32_t index = 0; index < comparison.calls.size(); ++index) {
        const ComparedCall& call = comparison.calls[index];
        const float error = comparison.pair->golden ? call.outputError : outputMagnitude(comparison, call);
        if (error == noError)
            continue;
        const auto [backward, name] = layerOf(comparison.dumpOf(call), comparison.sourceOf(call));
        const std::size_t side = backward ? 1 : 0;
        const model::StringId id = names[side].intern(name);
        if (id == places[side].size()) {
            places[side].push_back(layers.size());
            layers.push_back({std::string(name), backward, error, index});
        }
        LayerError& layer = layers[places[side][id]];
        if (comparison.calls[layer.call].blame < Blame::Received &&
            (error > layer.error || call.blame >= Blame::Received))
            layer.call = index;
        layer.error = std::max(layer.error, error);
    }
    return layers;
}

class StartCheck {
public:
    StartCheck(const Comparison& comparison, const Thresholds& thresholds)
        : m_comparison(comparison), m_target(*comparison.pair->target), m_errors(*comparison.pair),
          m_thresholds(thresholds),
          m_hasParameters(std::ranges::count(m_target.values, model::ValueRole::Parameter,
                                             &model::DumpValue::role) > 0) {}

    std::array<StartFact, 4> run() {
        const std::vector<Cause>& causes = m_comparison.causes;
        const std::uint32_t firstFault = causes.empty() ? noIndex : causes.front().row;
        for (std::uint32_t index = 0; index < m_comparison.rows.size(); ++index) {
            const ComparedRow& row = m_comparison.rows[index];
            if (row.verdict == Verdict::Unmatched || !m_target.values[row.target].isTensor())
                continue;
            const model::DumpValue& value = m_target.values[row.target];
            // A fault may change dtypes, shapes and inputs, but not the weights of its own step. Those of
            // a backward entry also depend on which autograd node it recorded.
            if (index <= firstFault && m_target.calls[value.call].pass != model::Pass::Backward)
                checkForm(row);
            if (m_hasParameters ? value.role == model::ValueRole::Parameter : isWeight(m_target, value))
                note(StartTopic::Weights, row,
                     row.error > 0 && row.error > roundingNoise(m_errors.of(row.target).noise, m_thresholds));
            else if (value.role == model::ValueRole::Input && index == firstFault)
                note(StartTopic::Inputs, row,
                     causes.front().kind == CauseKind::Input && causes.front().carried == 0);
            else if (value.role == model::ValueRole::Input && fact(StartTopic::Inputs).compared == 0)
                note(StartTopic::Inputs, row, false);
        }
        return m_facts;
    }

private:
    StartFact& fact(StartTopic topic) { return m_facts[static_cast<std::size_t>(topic)]; }

    void checkForm(const ComparedRow& row) {
        const bool maybe = (row.rules & (bitOf(Rule::Dtype) | bitOf(Rule::Shape))) != 0 ||
                           m_comparison.pair->mode == model::DumpMode::Checksums;
        const ValueError error = maybe ? m_errors.of(row.target) : ValueError{};
        note(StartTopic::Dtypes, row, error.dtypesDiffer);
        note(StartTopic::Shapes, row, error.shapesDiffer);
    }

    void note(StartTopic topic, const ComparedRow& row, bool differs) {
        StartFact& own = fact(topic);
        ++own.compared;
        if (!differs || own.differing++ > 0)
            return;
        const model::DumpValue& a = m_target.values[row.target];
        own.op = m_target.strings[m_target.calls[a.call].name];
        own.detail = topic == StartTopic::Dtypes || topic == StartTopic::Shapes
                         ? contrastOf(m_comparison, row,
                                      topic == StartTopic::Dtypes ? &model::DumpValue::dtype
                                                                  : &model::DumpValue::shape)
                         : differenceOf(m_comparison, row);
    }

    const Comparison& m_comparison;
    const model::Dump& m_target;
    ValueErrors m_errors;
    const Thresholds& m_thresholds;
    bool m_hasParameters;
    std::array<StartFact, 4> m_facts;
};

} // namespace

float outputMagnitude(const model::Dump& dump, const model::DumpCall& call) {
    double largest = noError;
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        for (const model::Stat stat : {model::Stat::Max, model::Stat::Min}) {
            if (const std::optional<double> extreme = value[stat].number();
                extreme && value.isTensor() && value.role == model::ValueRole::Output)
                largest = std::max(largest,
                                   std::isfinite(*extreme) ? std::min(std::abs(*extreme), 3e38) : INFINITY);
        }
    }
    return static_cast<float>(largest);
}

DumpSummary summariseComparison(const Comparison& comparison, const Thresholds& thresholds,
                                const History& before) {
    const model::Dump& target = *comparison.pair->target;
    DumpSummary summary{
        .before = before, .mode = comparison.pair->mode, .compared = comparison.pair->golden != nullptr};
    for (const ComparedCall& call : comparison.calls) {
        ++(call.target != noIndex ? summary.calls : summary.goldenOnlyCalls);
        summary.matchedCalls += call.target != noIndex && call.golden != noIndex ? 1 : 0;
        summary.consequences += call.blame == Blame::Consequence || call.blame == Blame::Received ? 1 : 0;
        summary.worstError = std::max<double>(summary.worstError, call.outputError);
        summary.noise = std::max<double>(summary.noise, call.noise);
    }
    for (const ComparedRow& row : comparison.rows)
        ++summary.rows[static_cast<std::size_t>(row.verdict)];
    if (comparison.firstBitDifference != noIndex)
        summary.firstBitDifference = comparison.nameOf(comparison.calls[comparison.firstBitDifference]);
    if (summary.compared && !before.hasSteps)
        summary.start = StartCheck(comparison, thresholds).run();
    summary.layers = layerErrors(comparison);
    for (const Cause& cause : comparison.causes) {
        const model::DumpCall& call = comparison.sourceOf(comparison.calls[cause.call]);
        summary.causes.push_back(
            {0, target.step, target.rank, cause, std::string(target.strings[call.name]),
             modulePathOf(target, call), ownLineOf(target, call), reasonFor(comparison, cause, before),
             static_cast<double>(cause.call) / static_cast<double>(comparison.calls.size())});
    }
    return summary;
}

} // namespace analysis
