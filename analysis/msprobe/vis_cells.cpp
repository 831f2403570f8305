#include "analysis/msprobe/vis_cells.h"

#include "analysis/accuracy/accuracy_words.h"
#include "analysis/msprobe/json_text.h"
#include "analysis/msprobe/row_figures.h"

#include <QByteArray>

#include <cmath>

namespace analysis {
namespace {

using model::noIndex;
using model::Statistic;
using model::ValueKind;

// The plug-in cannot read apostrophes or None.
void addVisCell(std::string& json, std::string_view key, std::string text) {
    std::erase(text, '\'');
    for (std::size_t at = text.find("None"); at != std::string::npos; at = text.find("None", at))
        text.replace(at, 4, "null");
    const bool plain =
        std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
    appendVisItem(json, "\"");
    json.append(key).append("\": ");
    if (plain)
        json.append(1, '"').append(text).append(1, '"');
    else
        json += jsonString(text);
}

std::string visTypeOf(const model::Dump& dump, const model::DumpValue& value) {
    const std::string_view dtype = dump.strings[value.dtype];
    if (value.isTensor())
        return dump.framework == model::Framework::MindSpore ? "mindspore.Tensor" : "torch.Tensor";
    return std::string(dtype.starts_with("<class '") ? dtype.substr(8, dtype.size() - 10) : dtype);
}

void addVisDescription(std::string& json, const model::Dump& dump, const model::DumpValue& value,
                       bool checksum) {
    const auto text = [&](model::StringId id) { return std::string(dump.strings[id]); };
    addVisCell(json, "type", visTypeOf(dump, value));
    if (!value.isTensor() && value[model::Stat::Max].kind != Statistic::Kind::None)
        addVisCell(json, "value", model::pythonText(value[model::Stat::Max], dump.strings));
    addVisCell(json, "dtype", text(value.dtype));
    addVisCell(json, "shape", text(value.shape));
    for (const model::Stat stat : model::allStats)
        addVisCell(json, std::array{"Max", "Min", "Mean", "Norm"}[static_cast<std::size_t>(stat)],
                   model::pythonText(value[stat], dump.strings));
    addVisCell(json, "requires_grad",
               std::array{"null", "False", "True"}[static_cast<std::size_t>(value.gradient)]);
    if (checksum)
        addVisCell(json, "md5", std::string(checksumCell(dump, &value)));
    addVisCell(json, "data_name", value.file != 0 ? text(value.file) : "-1");
}

// A tab follows an infinity.
std::string visFigure(double figure) {
    return std::isnan(figure) ? "Nan" : model::pythonText(figure) + (std::isinf(figure) ? "\t" : "");
}

std::string visPercent(double percent) {
    std::string text = model::pythonText(percent);
    if (const std::size_t dot = text.find('.');
        dot != std::string::npos && text.size() - dot > 7 && text.find('e') == std::string::npos)
        text = QByteArray::number(percent, 'f', 6).toStdString();
    return text + '%';
}

void addVisDifferences(std::string& json, const model::DumpValue& target, const model::DumpValue& golden) {
    constexpr std::array keys{"Max diff",       "Min diff",       "Mean diff",       "L2norm diff",
                              "MaxRelativeErr", "MinRelativeErr", "MeanRelativeErr", "NormRelativeErr"};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Statistic ours = target[model::allStats[index % 4]];
        const Statistic theirs = golden[model::allStats[index % 4]];
        const auto isNumber = [](Statistic value) {
            return value.number() && value.kind != Statistic::Kind::Bool;
        };
        const double difference = ours.number().value_or(0) - theirs.number().value_or(0);
        const bool whole =
            ours.kind == Statistic::Kind::Integer && theirs.kind == ours.kind && std::abs(difference) < 1e18;
        addVisCell(json, keys[index],
                   !isNumber(ours) || !isNumber(theirs)  ? "N/A"
                   : index < 4 && whole                  ? std::to_string(ours.bits - theirs.bits)
                   : index < 4 || std::isnan(difference) ? visFigure(difference)
                   : *theirs.number() == 0               ? "N/A"
                                           : visPercent(std::abs(difference / *theirs.number() * 100)));
    }
}

void addVisMetrics(std::string& json, const model::TensorMetrics& metrics) {
    using enum model::TensorMetrics::State;
    const auto add = [&](const char* key, double figure, bool ofOneElement = false) {
        const bool known = metrics.state == Compared || (ofOneElement && metrics.state == OneElement);
        addVisCell(json, key,
                   known                              ? visFigure(figure)
                   : metrics.state == ShapesDiffer    ? "shape unmatched"
                   : metrics.state == NonFiniteDiffer ? "N/A"
                   : metrics.state == Unreadable      ? "unreadable"
                                                      : "unsupported");
    };
    add("Cosine", roundedCosine(metrics.cosine));
    add("EucDist", metrics.distance);
    add("MaxAbsErr", roundedFigure(metrics.maxAbsError), true);
    add("MaxRelativeErr", roundedFigure(metrics.maxRelativeError), true);
    add("One Thousandth Err Ratio", roundedFigure(metrics.withinThousandth));
    add("Five Thousandths Err Ratio", roundedFigure(metrics.withinFiveThousandths));
}

void addVisVerdict(std::string& json, const Comparison& comparison, const ComparedRow& row) {
    const PairedDumps& pair = *comparison.pair;
    const model::DumpValue& target = pair.target->values[row.target];
    const model::DumpValue& golden = pair.golden->values[row.golden];
    if (pair.mode == model::DumpMode::Statistics)
        addVisDifferences(json, target, golden);
    else if (pair.mode == model::DumpMode::Tensors)
        addVisMetrics(json, pair.metrics[row.target]);
    addVisCell(json, "Requires_grad Consistent", target.gradient == golden.gradient ? "True" : "False");
    const std::string word = row.verdict == Verdict::Pass    ? "pass"
                             : row.verdict == Verdict::Error ? "error"
                                                             : "warning";
    addVisCell(json, "Result", word);
    addVisCell(json, "Err_message",
               row.verdict == Verdict::Pass
                   ? "[]"
                   : '[' + jsonString(word + ": " + reasonFor(comparison, row)) + ']');
}

// A reader pairs the values of two nodes by position, so those with a partner come first and in the
// target's order. The others have only their own side.
std::vector<ComparedRow> visRowsOf(const ComparedGraph& graph, std::size_t side, std::uint32_t node) {
    const GraphSide& own = side == 0 ? graph.target : graph.golden;
    const model::Dump& dump = *own.tree.dump;
    const model::DumpCall& call = dump.calls[own.tree.nodes[node].call];
    const auto valueOf = side == 0 ? &ComparedRow::target : &ComparedRow::golden;
    std::vector<ComparedRow> rows;
    std::vector<bool> listed(call.endValue - call.firstValue);
    if (const std::uint32_t partner = own.facts[node].partner; partner != noIndex) {
        const Comparison& comparison = *graph.comparison;
        const std::uint32_t place = graph.target.facts[side == 0 ? node : partner].place;
        const std::uint32_t golden = graph.golden.tree.nodes[side == 0 ? partner : node].call;
        for (const ComparedRow& row :
             place != noIndex ? comparison.rowsOf(comparison.calls[place]) : std::span<const ComparedRow>()) {
            if (row.target == noIndex || row.golden == noIndex ||
                comparison.pair->golden->values[row.golden].call != golden ||
                listed[row.*valueOf - call.firstValue])
                continue;
            listed[row.*valueOf - call.firstValue] = true;
            rows.push_back(row);
        }
    }
    for (std::uint32_t value = call.firstValue; value < call.endValue; ++value) {
        if (!listed[value - call.firstValue])
            rows.emplace_back().*valueOf = value;
    }
    std::ranges::stable_sort(rows, {},
                             [&](const ComparedRow& row) { return dump.values[row.*valueOf].role; });
    return rows;
}

} // namespace

std::string visValuesJson(const ComparedGraph& graph, std::size_t side, std::uint32_t node, bool outputs) {
    const ModuleTree& tree = (side == 0 ? graph.target : graph.golden).tree;
    if (node >= tree.nodes.size() || tree.nodes[node].call == noIndex)
        return "{}";
    const model::Dump& dump = *tree.dump;
    std::string json = "{";
    for (const ComparedRow& row : visRowsOf(graph, side, node)) {
        const model::DumpValue& value = dump.values[side == 0 ? row.target : row.golden];
        const bool gradient = dump.calls[value.call].pass == model::Pass::Gradients; // an input, to msprobe
        if (outputs != (value.role == model::ValueRole::Output && !gradient))
            continue;
        appendVisItem(json, jsonString(dump.rowName(value)) + ": {");
        if (value.kind == ValueKind::Null) {
            addVisCell(json, "value", "null");
        } else if (dump.strings[value.dtype] == "torch.ProcessGroup") {
            addVisCell(json, "type", "torch.ProcessGroup");
            addVisCell(json, "group_ranks", model::pythonText(value[model::Stat::Max], dump.strings));
            addVisCell(json, "data_name", "-1");
        } else {
            addVisDescription(json, dump, value, graph.comparison->pair->mode == model::DumpMode::Checksums);
            if (side == 0 && row.golden != noIndex)
                addVisVerdict(json, *graph.comparison, row);
        }
        json += '}';
    }
    return json + '}';
}

} // namespace analysis
