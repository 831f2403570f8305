#include "analysis/accuracy/msprobe_rules.h"

#include "analysis/msprobe/row_figures.h"
#include "analysis/words.h"

#include <cmath>

namespace analysis {
namespace {

// What the rules read from a stem or a path, found once for each.
class RuleNameFacts {
public:
    enum Fact : std::uint8_t { Known = 1, Output = 2, Fused = 4, Exempt = 8, InputsExempt = 16 };

    explicit RuleNameFacts(const model::StringPool& strings) : m_strings(strings), m_facts(strings.size()) {}

    bool has(model::StringId id, Fact fact) {
        if (m_facts[id] == 0)
            m_facts[id] = factsOf(m_strings[id]);
        return (m_facts[id] & fact) != 0;
    }

private:
    static std::uint8_t factsOf(std::string_view name) {
        constexpr std::array<std::string_view, 9> exempt{
            "empty",     "empty_like", "empty_strided",     "empty_with_format", "to",
            "new_empty", "numpy",      "new_empty_strided", "__setitem__"};
        constexpr std::array<std::string_view, 4> fillsInputs{"_reduce_scatter_base", "_all_gather_base",
                                                              "all_to_all_single", "batch_isend_irecv"};
        const auto holds = [name](std::string_view part) {
            return name.find(part) != std::string_view::npos;
        };
        std::string_view second = name.substr(name.find('.') + 1);
        second = second.substr(0, second.find('.'));
        return Known | (name.starts_with("output.") || holds(".output.") ? Output : 0) |
               (holds("qkv") || holds("gate_up") ? Fused : 0) |
               (std::ranges::count(exempt, second) > 0 ? Exempt : 0) |
               (std::ranges::count(fillsInputs, second) > 0 ? InputsExempt : 0);
    }

    const model::StringPool& m_strings;
    std::vector<std::uint8_t> m_facts;
};

class RuleJudge {
public:
    RuleJudge(const PairedDumps& pair, const RuleThresholds& thresholds)
        : broken(pair.target->values.size()), m_pair(pair), m_target(*pair.target), m_golden(*pair.golden),
          m_limits(thresholds), m_targetNames(m_target.strings), m_goldenNames(m_golden.strings) {}

    void judge(const model::DumpCall& call) {
        // msprobe goes by the row's name, so all rows of a module within one called "output" are outputs.
        const bool allOutputs = m_targetNames.has(call.stem, RuleNameFacts::Output);
        m_inputs.clear();
        m_outputs.clear();
        for (std::uint32_t row = call.firstValue; row < call.endValue; ++row) {
            const bool output =
                allOutputs || m_targetNames.has(m_target.values[row].path, RuleNameFacts::Output);
            (output ? m_outputs : m_inputs).push_back(row);
        }
        if (!m_inputs.empty() && m_targetNames.has(call.stem, RuleNameFacts::Exempt))
            return;
        for (const std::uint32_t row : m_outputs)
            judgeRow(row, false);
        if (!m_inputs.empty() && m_targetNames.has(call.stem, RuleNameFacts::InputsExempt))
            return;
        for (const std::uint32_t row : m_inputs)
            judgeRow(row, true);
        if (m_outputs.empty() || m_pair.mode == model::DumpMode::Checksums)
            return;
        if (m_pair.mode == model::DumpMode::Tensors)
            judgeTensors();
        else
            judgeNorms();
    }

    std::vector<BrokenRules> broken;

private:
    void mark(std::uint32_t row, Rule rule, bool isBroken) { broken[row] |= isBroken ? bitOf(rule) : 0; }

    static bool extremeIsNonFinite(const model::DumpValue& value, const model::Dump& dump) {
        return !std::isfinite(msprobeNumber(value[model::Stat::Max], dump.strings).value_or(0)) ||
               !std::isfinite(msprobeNumber(value[model::Stat::Min], dump.strings).value_or(0));
    }

    void judgeRow(std::uint32_t row, bool isInput) {
        const model::DumpValue& value = m_target.values[row];
        const model::DumpValue* partner = m_pair.partnerOf(row);
        if (m_pair.mode == model::DumpMode::Checksums) {
            const std::string_view ours = checksumCell(m_target, &value);
            const std::string_view theirs = checksumCell(m_golden, partner);
            mark(row, ours.empty() || theirs.empty() ? Rule::ChecksumMissing : Rule::Checksum,
                 ours != theirs);
            return;
        }
        mark(row, Rule::NonFinite,
             extremeIsNonFinite(value, m_target) && !(partner && extremeIsNonFinite(*partner, m_golden)));
        if (!partner)
            return;
        mark(row, Rule::RequiresGrad, value.gradient != partner->gradient);
        if (isInput && value.kind == model::ValueKind::Scalar && partner->kind == model::ValueKind::Scalar) {
            const std::optional<double> number = value[model::Stat::Max].number();
            const bool equal = number && value.kinds[0] != partner->kinds[0] &&
                               number == (*partner)[model::Stat::Max].number(); // such as 1 and 1.0
            mark(row, Rule::Scalar,
                 !equal && statisticError(m_pair, row, model::Stat::Max).kind != StatisticError::Kind::Same);
        }
        mark(row, Rule::Dtype,
             m_target.strings[value.dtype] != m_golden.strings[partner->dtype] &&
                 !m_goldenNames.has(m_golden.calls[partner->call].stem, RuleNameFacts::Fused) &&
                 !m_goldenNames.has(partner->path, RuleNameFacts::Fused));
        mark(row, Rule::Shape, m_target.strings[value.shape] != m_golden.strings[partner->shape]);
    }

    void judgeNorms() {
        double in = 0;
        double out = 0;
        for (const std::uint32_t row : m_inputs)
            in = std::max(in, statisticError(m_pair, row, model::Stat::Norm).percent / 100);
        for (const std::uint32_t row : m_outputs) {
            const StatisticError error = statisticError(m_pair, row, model::Stat::Norm);
            const bool infinite =
                error.kind == StatisticError::Kind::OverZero || std::isinf(error.difference);
            out = std::max(out, error.percent / 100);
            mark(row, Rule::NormError,
                 in < m_limits.inputNormError &&
                     (infinite || error.percent / 100 > m_limits.outputNormError));
        }
        mark(m_outputs.front(), Rule::NormErrorGrew,
             in == 0 ? out > m_limits.freshNormError : out / in > m_limits.normGrowth);
    }

    struct Lowest {
        double close = 1;
        double cosine = 1;
    };

    Lowest lowestOf(const std::vector<std::uint32_t>& rows) const {
        Lowest lowest;
        for (const std::uint32_t row : rows) {
            if (row >= m_pair.metrics.size() || !m_pair.partnerOf(row) ||
                m_pair.metrics[row].state != model::TensorMetrics::State::Compared)
                continue;
            lowest.close = std::fmin(lowest.close, roundedFigure(m_pair.metrics[row].withinThousandth));
            lowest.cosine = std::fmin(lowest.cosine, roundedCosine(m_pair.metrics[row].cosine));
        }
        return lowest;
    }

    void judgeTensors() {
        const Lowest in = lowestOf(m_inputs);
        const Lowest out = lowestOf(m_outputs);
        mark(m_outputs.front(), Rule::FewElementsClose,
             in.close > m_limits.inputsClose && out.close < m_limits.outputsClose);
        mark(m_outputs.front(), Rule::CosineFell,
             in.cosine > m_limits.inputCosine && in.cosine - out.cosine > m_limits.cosineDrop);
    }

    const PairedDumps& m_pair;
    const model::Dump& m_target;
    const model::Dump& m_golden;
    const RuleThresholds& m_limits;
    RuleNameFacts m_targetNames;
    RuleNameFacts m_goldenNames;
    std::vector<std::uint32_t> m_inputs; // of the call at hand
    std::vector<std::uint32_t> m_outputs;
};

} // namespace

std::vector<BrokenRules> applyRules(const PairedDumps& pair, const RuleThresholds& thresholds) {
    RuleJudge judge(pair, thresholds);
    for (const model::DumpCall& call : pair.target->calls)
        judge.judge(call);
    return std::move(judge.broken);
}

std::string describeRule(Rule rule) {
    switch (rule) {
    case Rule::NonFinite: return Words::tr("The target has NaN or Inf, and the golden does not.");
    case Rule::NormError:
        return Words::tr("The output's norm is far off, though the inputs' norms are close.");
    case Rule::FewElementsClose:
        return Words::tr(
            "Few elements of an output are within a thousandth, though most of the inputs' are.");
    case Rule::RequiresGrad: return Words::tr("The two sides differ in requires_grad.");
    case Rule::Scalar: return Words::tr("The argument has another value.");
    case Rule::Dtype: return Words::tr("The dtypes differ.");
    case Rule::Shape: return Words::tr("The shapes differ.");
    case Rule::NormErrorGrew: return Words::tr("The error of the norm grows sharply in this call.");
    case Rule::CosineFell: return Words::tr("The cosine similarity falls sharply in this call.");
    case Rule::Checksum: return Words::tr("The checksums differ.");
    case Rule::ChecksumMissing: break;
    }
    return Words::tr("Only one side has a checksum.");
}

} // namespace analysis
