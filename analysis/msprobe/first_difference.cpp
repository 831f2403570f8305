#include "analysis/msprobe/first_difference.h"

#include "analysis/msprobe/json_text.h"
#include "analysis/msprobe/name_parts.h"
#include "analysis/msprobe/rank_search.h"
#include "analysis/msprobe/result_table.h"
#include "analysis/msprobe/row_figures.h"
#include "analysis/words.h"

#include <cmath>

namespace analysis {
namespace {

constexpr double differingPercent = 50;

bool hasComparedRows(const model::Dump& dump, const model::DumpCall& call) {
    return call.pass != model::Pass::Other && call.endValue > call.firstValue &&
           std::ranges::count(dump.strings[call.name], '.') >= 3;
}

std::string_view rowState(const model::DumpCall& call, const model::DumpValue& value) {
    return call.pass == model::Pass::Gradients         ? "parameters_grad"
           : value.role == model::ValueRole::Output    ? "output"
           : value.role == model::ValueRole::Parameter ? "parameters"
                                                       : "input";
}

bool rowDiffers(const PairedDumps& pair, std::uint32_t row) {
    if (pair.mode == model::DumpMode::Checksums)
        return pair.partnerOf(row) && checksumCell(*pair.target, &pair.target->values[row]) !=
                                          checksumCell(*pair.golden, pair.partnerOf(row));
    return std::ranges::any_of(model::allStats, [&](model::Stat stat) {
        return statisticError(pair, row, stat).percent > differingPercent;
    });
}

bool callDiffers(const PairedDumps& pair, const model::DumpCall& call) {
    // Its fifth and sixth outputs are the seed and offset of its dropout.
    const bool attention = pair.target->strings[call.stem].ends_with(".npu_fusion_attention");
    int outputs = 0;
    for (std::uint32_t row = call.firstValue; row < call.endValue; ++row) {
        if (rowState(call, pair.target->values[row]) != "output")
            continue;
        ++outputs;
        if (!(attention && (outputs == 5 || outputs == 6)) && rowDiffers(pair, row))
            return true;
    }
    return false;
}

// msprobe reads less into the arguments here than in overflow_check: a call with a source always receives,
// one with a destination always sends, and a peer of 0 counts as none.
Exchange comparedExchange(const model::Dump& dump, const model::DumpCall& call) {
    Exchange exchange;
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        const std::string_view path = dump.strings[value.path];
        const bool peer = nameHolds(path, {"src", "dst"});
        if (value.role != model::ValueRole::Input || (!peer && !path.ends_with(".group")))
            continue;
        if (peer && exchange.role != Exchange::Role::Destination)
            exchange.role = nameHolds(path, {"src"}) ? Exchange::Role::Destination : Exchange::Role::Source;
        for (const std::int64_t rank : ranksIn(model::pythonText(value[model::Stat::Max], dump.strings))) {
            if (!peer || rank != 0)
                exchange.peers.insert(rank);
        }
    }
    return exchange;
}

std::string statisticJson(const model::Dump& dump, const model::DumpValue& value, model::Stat stat) {
    const model::Statistic statistic = value[stat];
    const std::string text = model::pythonText(statistic, dump.strings);
    const double number = msprobeNumber(statistic, dump.strings).value_or(0);
    if (std::isnan(number))
        return jsonString("Nan");
    if (statistic.kind == model::Statistic::Kind::Bool && !value.isTensor())
        return statistic.bits != 0 ? "true" : "false";
    if (statistic.kind != model::Statistic::Kind::Float && statistic.kind != model::Statistic::Kind::Integer)
        return jsonString(text);
    return std::isfinite(number) ? text : number > 0 ? "Infinity" : "-Infinity";
}

// The cells of a row in the result table, with those that differ in this file put right.
std::string comparedRowJson(const PairedDumps& pair, const model::Table& table, std::size_t tableRow,
                            std::uint32_t row) {
    const model::Dump& dump = *pair.target;
    const model::DumpValue& value = dump.values[row];
    const model::DumpCall& call = dump.calls[value.call];
    const model::DumpValue* partner = pair.partnerOf(row);
    const bool checksums = pair.mode == model::DumpMode::Checksums;
    JsonFields fields;
    std::size_t statistics = 0;
    for (const model::Column& column : table.columns) {
        const auto cell = [&] { return std::get<std::string>(column.value(tableRow)); };
        std::string json;
        if (column.unit == model::Unit::Number && (statistics < 4 || partner)) {
            const bool ours = statistics < 4;
            json = statisticJson(ours ? dump : *pair.golden, ours ? value : *partner,
                                 model::allStats[statistics++ % 4]);
        } else if (column.id == "Requires_grad Consistent") {
            json = cell() == "True" ? "true" : "false";
        } else if (column.id == "Result") {
            json = jsonString(!partner                ? "N/A"
                              : !checksums            ? ""
                              : rowDiffers(pair, row) ? "Different"
                                                      : "pass");
        } else if (column.id == "Err_message") {
            json = jsonString(!partner ? Words::tr("The golden has no such value.")
                              : partner->gradient != value.gradient ? describeRule(Rule::RequiresGrad)
                                                                    : "");
        } else if (column.id == "NPU_Stack_Info" && row == call.firstValue && call.stack != model::noIndex) {
            json = jsonStack(dump, call.stack);
        } else {
            json = jsonString(cell());
        }
        fields.emplace_back(column.id, std::move(json));
    }
    fields.emplace_back("state", jsonString(rowState(call, value)));
    fields.emplace_back("api_origin_name", jsonString(dump.strings[call.name]));
    for (const char* id : {"NPU P2POp op", "Bench P2POp op", "NPU P2POp peer", "Bench P2POp peer"})
        fields.emplace_back(id, jsonString("None"));
    return jsonObject(fields);
}

std::string differingCallJson(const PairedDumps& pair, const model::DumpCall& call) {
    const model::Dump& dump = *pair.target;
    JsonFields inputs;
    JsonFields outputs;
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        JsonFields figures;
        if (pair.mode == model::DumpMode::Checksums) {
            const std::string_view checksum = checksumCell(dump, &value);
            figures.emplace_back("NPU MD5", jsonString(checksum.empty() ? "N/A" : checksum));
        } else {
            for (const model::Stat stat : model::allStats)
                figures.emplace_back(std::string("NPU ") + statisticColumnName(stat),
                                     statisticJson(dump, value, stat));
        }
        figures.emplace_back("NPU P2POp peer", jsonString("None"));
        if (const std::string_view state = rowState(call, value); state == "input" || state == "output")
            (state == "input" ? inputs : outputs).emplace_back(dump.rowName(value), jsonObject(figures));
    }
    return jsonObject(
        {{"op_name", jsonString(dump.strings[call.name])},
         {"data_info", jsonObject({{"input", jsonObject(inputs)}, {"output", jsonObject(outputs)}})},
         {"stack_info", call.stack != model::noIndex ? jsonStack(dump, call.stack) : "null"}});
}

} // namespace

void writeCallComparison(QIODevice& out, const PairedDumps& pair) {
    const bool checksums = pair.mode == model::DumpMode::Checksums;
    const model::Table table = msprobeResult(PairedDumps{
        pair.target, pair.golden, checksums ? pair.mode : model::DumpMode::Statistics, pair.partners});
    const model::Dump& dump = *pair.target;
    std::size_t tableRow = 0;
    bool first = true;
    for (const model::DumpCall& call : dump.calls) {
        const std::size_t firstRow = tableRow;
        tableRow += call.pass != model::Pass::Other ? call.endValue - call.firstValue : 0;
        if (!hasComparedRows(dump, call))
            continue;
        std::vector<std::string> rows;
        for (std::uint32_t row = call.firstValue; row < call.endValue; ++row)
            rows.push_back(comparedRowJson(pair, table, firstRow + rows.size(), row));
        const std::string json = jsonObject(
            {{"is_same", callDiffers(pair, call) ? "false" : "true"}, {"op_items", jsonList(rows)}});
        out.write(first ? "{\n    " : ",\n    ");
        out.write(
            QByteArray::fromStdString(jsonString(dump.strings[call.name]) + ": " + indentedJson(json, 4, 1)));
        first = false;
    }
    out.write(first ? "{}" : "\n}");
}

MsprobeFindings findFirstDifference(std::span<const PairedDumps> ranks) {
    std::vector<SearchedRank> searched;
    for (const PairedDumps& pair : ranks) {
        const model::Dump& dump = *pair.target;
        std::vector<SearchedCall>& calls = searched.emplace_back(SearchedRank{&dump}).calls;
        for (std::uint32_t index = 0; index < dump.calls.size(); ++index) {
            const model::DumpCall& call = dump.calls[index];
            const std::string_view name = dump.strings[call.name];
            if (!hasComparedRows(dump, call) ||
                nameHolds(name, {"Torch.empty", "Torch.fill", "Tensor.__setitem__"}))
                continue;
            calls.push_back({index, callDiffers(pair, call)});
            if (call.kind == model::CallKind::Collective && communicates(name))
                calls.back().exchange = comparedExchange(dump, call);
        }
    }
    return describeFindings(
        searched, searchRanks(searched, SearchFor::Difference), [&](const FoundCall& found) {
            return differingCallJson(ranks[found.dump], ranks[found.dump].target->calls[found.call]);
        });
}

} // namespace analysis
