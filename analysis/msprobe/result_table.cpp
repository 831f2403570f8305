#include "analysis/msprobe/result_table.h"

#include "analysis/msprobe/json_text.h"
#include "analysis/msprobe/name_parts.h"
#include "analysis/msprobe/row_figures.h"

#include <cmath>

namespace analysis {
namespace {

constexpr const char* absentCell = "N/A";

std::string figureCell(double value) {
    return std::isnan(value) ? "Nan" : model::pythonText(value);
}

// In a column of numbers msprobe puts a space before an infinity, so that a spreadsheet leaves it alone.
std::string spacedFigureCell(double value) {
    return (std::isinf(value) ? " " : "") + figureCell(value);
}

std::string statisticCell(model::Statistic value, const model::StringPool& strings) {
    if (value.kind == model::Statistic::Kind::Float)
        return spacedFigureCell(*value.number());
    return std::isnan(msprobeNumber(value, strings).value_or(0)) ? "Nan" : model::pythonText(value, strings);
}

std::string errorCell(const StatisticError& error, bool relative) {
    switch (error.kind) {
    case StatisticError::Kind::Same: return "0";
    case StatisticError::Kind::Unknown: return absentCell;
    case StatisticError::Kind::Differs: return "Diff";
    case StatisticError::Kind::NonFinite: return figureCell(error.difference);
    case StatisticError::Kind::OverZero: return relative ? "inf" : figureCell(error.difference);
    case StatisticError::Kind::Relative: break;
    }
    return relative ? figureCell(error.percent) + '%' : figureCell(error.difference);
}

std::string tensorCell(const model::TensorMetrics& metrics, double model::TensorMetrics::*figure) {
    using Metrics = model::TensorMetrics;
    const bool ofOneElement = figure == &Metrics::maxAbsError || figure == &Metrics::maxRelativeError;
    if (metrics.state == Metrics::State::ShapesDiffer)
        return "shape unmatched";
    if (metrics.state == Metrics::State::NonFiniteDiffer)
        return absentCell;
    if (metrics.state != Metrics::State::Compared &&
        !(metrics.state == Metrics::State::OneElement && ofOneElement))
        return "unsupported";
    return spacedFigureCell(figure == &Metrics::cosine     ? roundedCosine(metrics.cosine)
                            : figure == &Metrics::distance ? metrics.distance
                                                           : roundedFigure(metrics.*figure));
}

std::string pythonList(const std::vector<std::string_view>& texts) {
    constexpr std::string_view special = "\\\n\r\t";
    std::string list = "[";
    for (const std::string_view text : texts) {
        const char quote = nameHolds(text, {"'"}) && !nameHolds(text, {"\""}) ? '"' : '\'';
        list.append(list.size() > 1 ? ", " : "").push_back(quote);
        for (const char character : text) {
            const std::size_t at = special.find(character);
            if (at != std::string_view::npos || character == quote)
                list += '\\';
            list += at != std::string_view::npos ? "\\nrt"[at] : character;
        }
        list += quote;
    }
    return list + ']';
}

std::string messagesCell(BrokenRules broken) {
    std::string list = "[";
    for (unsigned index = 0; broken >> index != 0; ++index) {
        const auto rule = static_cast<Rule>(index);
        if ((broken & bitOf(rule)) != 0)
            list.append(list.size() > 1 ? ", " : "")
                .append(jsonString(((bitOf(rule) & warningRules) != 0 ? "warning: " : "error: ") +
                                   describeRule(rule)));
    }
    return list + ']';
}

const char* gradientCell(const model::DumpValue* value) {
    return !value || value->gradient == model::Gradient::Unknown ? absentCell
           : value->gradient == model::Gradient::Required        ? "True"
                                                                 : "False";
}

class ResultColumns {
public:
    ResultColumns(std::shared_ptr<const PairedDumps> pair, std::size_t lostRows) : m_pair(std::move(pair)) {
        const model::Dump& target = *m_pair->target;
        std::vector<std::uint32_t> rows;
        for (std::uint32_t row = 0; row + lostRows < target.values.size(); ++row) {
            if (target.calls[target.values[row].call].pass != model::Pass::Other)
                rows.push_back(row);
        }
        table = {.name = "compare_result", .rowCount = rows.size()};
        m_rows = std::make_shared<const std::vector<std::uint32_t>>(std::move(rows));
    }

    // `cell` takes the pair and the number of a target's value.
    template <typename Get>
    void add(const std::string& id, const Get& cell, model::Unit unit = model::Unit::Text) {
        table.columns.push_back({id, id, unit, [pair = m_pair, rows = m_rows, cell](std::size_t row) {
                                     return model::Cell(std::string(cell(*pair, (*rows)[row])));
                                 }});
    }

    // `cell` takes a dump and one of its values.
    template <typename Get>
    void addSide(const std::string& id, Get cell, model::Unit unit = model::Unit::Text) {
        const auto ofSide = [cell, ours = id.starts_with("NPU")](const PairedDumps& pair, std::uint32_t row) {
            const model::DumpValue* value = ours ? &pair.target->values[row] : pair.partnerOf(row);
            return value ? std::string(cell(ours ? *pair.target : *pair.golden, *value)) : absentCell;
        };
        add(id, ofSide, unit);
    }

    template <typename Get>
    void addSides(const std::string& name, Get cell) {
        addSide("NPU " + name, cell);
        addSide("Bench " + name, cell);
    }

    model::Table table;

private:
    std::shared_ptr<const PairedDumps> m_pair;
    std::shared_ptr<const std::vector<std::uint32_t>> m_rows;
};

void addStatisticErrorColumns(ResultColumns& columns) {
    constexpr std::array ids{"Max diff",       "Min diff",       "Mean diff",       "L2norm diff",
                             "MaxRelativeErr", "MinRelativeErr", "MeanRelativeErr", "NormRelativeErr"};
    for (std::size_t index = 0; index < ids.size(); ++index) {
        columns.add(ids[index], [index](const PairedDumps& pair, std::uint32_t row) {
            return errorCell(statisticError(pair, row, model::allStats[index % 4]), index >= 4);
        });
    }
}

void addTensorFigureColumns(ResultColumns& columns) {
    using Metrics = model::TensorMetrics;
    const auto add = [&](const char* id, double Metrics::*figure) {
        const auto cell = [figure](const PairedDumps& pair, std::uint32_t row) {
            return tensorCell(
                row < pair.metrics.size() && pair.partnerOf(row) ? pair.metrics[row] : Metrics{}, figure);
        };
        columns.add(id, cell, model::Unit::Number);
    };
    add("Cosine", &Metrics::cosine);
    add("EucDist", &Metrics::distance);
    add("MaxAbsErr", &Metrics::maxAbsError);
    add("MaxRelativeErr", &Metrics::maxRelativeError);
    add("One Thousandth Err Ratio", &Metrics::withinThousandth);
    add("Five Thousandths Err Ratio", &Metrics::withinFiveThousandths);
}

void addStatisticValueColumns(ResultColumns& columns) {
    for (const std::string side : {"NPU ", "Bench "}) {
        for (const model::Stat stat : model::allStats) {
            const auto cell = [stat](const model::Dump& dump, const model::DumpValue& value) {
                return statisticCell(value[stat], dump.strings);
            };
            columns.addSide(side + statisticColumnName(stat), cell, model::Unit::Number);
        }
    }
}

void addVerdictColumns(ResultColumns& columns, std::vector<BrokenRules> rules) {
    const auto broken = std::make_shared<const std::vector<BrokenRules>>(std::move(rules));
    columns.add("Requires_grad Consistent", [](const PairedDumps& pair, std::uint32_t row) {
        const bool same =
            std::string_view(gradientCell(&pair.target->values[row])) == gradientCell(pair.partnerOf(row));
        return same ? "True" : "False";
    });
    columns.add("Result", [broken](const PairedDumps&, std::uint32_t row) {
        return (*broken)[row] == 0 ? "pass" : ((*broken)[row] & ~warningRules) != 0 ? "error" : "warning";
    });
    columns.add("Err_message",
                [broken](const PairedDumps&, std::uint32_t row) { return messagesCell((*broken)[row]); });
}

std::string stackCell(const PairedDumps& pair, std::uint32_t row) {
    const model::Dump& dump = *pair.target;
    const model::DumpCall& call = dump.calls[dump.values[row].call];
    if (row != call.firstValue || call.stack == model::noIndex)
        return absentCell;
    std::vector<std::string_view> frames;
    for (const model::StringId frame : dump.stacks[call.stack])
        frames.push_back(dump.strings[frame]);
    return pythonList(frames);
}

std::string filesCell(const PairedDumps& pair, std::uint32_t row) {
    const auto fileOf = [](const model::Dump& dump, const model::DumpValue* value) -> std::string_view {
        return !value ? absentCell : value->file == 0 ? "-1" : dump.strings[value->file];
    };
    return pythonList(
        {fileOf(*pair.target, &pair.target->values[row]), fileOf(*pair.golden, pair.partnerOf(row))});
}

} // namespace

model::Table msprobeResult(std::shared_ptr<const PairedDumps> pair, const RuleThresholds& thresholds,
                           std::size_t lostRows) {
    using model::Dump;
    using model::DumpValue;
    const model::DumpMode mode = pair->mode;
    const bool hasStacks = !pair->target->stacks.empty();
    std::vector<BrokenRules> broken = applyRules(*pair, thresholds);
    ResultColumns columns(std::move(pair), lostRows);
    columns.addSides("Name", [](const Dump& dump, const DumpValue& value) { return dump.rowName(value); });
    columns.addSides("Dtype",
                     [](const Dump& dump, const DumpValue& value) { return dump.strings[value.dtype]; });
    columns.addSides("Tensor Shape",
                     [](const Dump& dump, const DumpValue& value) { return dump.strings[value.shape]; });
    columns.addSides("Requires_grad",
                     [](const Dump&, const DumpValue& value) { return gradientCell(&value); });
    if (mode == model::DumpMode::Checksums) {
        const auto checksum = [](const Dump& dump, const DumpValue& value) {
            const std::string_view text = checksumCell(dump, &value);
            return text.empty() ? absentCell : text;
        };
        columns.addSide("NPU MD5", checksum);
        columns.addSide("BENCH MD5", checksum);
    } else {
        (mode == model::DumpMode::Tensors ? addTensorFigureColumns : addStatisticErrorColumns)(columns);
        addStatisticValueColumns(columns);
    }
    addVerdictColumns(columns, std::move(broken));
    if (hasStacks)
        columns.add("NPU_Stack_Info", stackCell);
    if (mode == model::DumpMode::Tensors)
        columns.add("Data_name", filesCell);
    return std::move(columns.table);
}

model::Table msprobeResult(const PairedDumps& pair, const RuleThresholds& thresholds, std::size_t lostRows) {
    return msprobeResult(std::make_shared<const PairedDumps>(pair), thresholds, lostRows);
}

} // namespace analysis
