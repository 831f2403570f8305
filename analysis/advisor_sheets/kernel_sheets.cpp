// The sheets of findings on kernels.
#include "analysis/advisor_sheets/kernel_records.h"
#include "analysis/advisor_sheets/sheet_parts.h"
#include "analysis/attribution/attribution.h"
#include "analysis/compare_sheets/call_texts.h"
#include "analysis/words.h"

namespace analysis::sheets::advisor {
namespace {

using model::Cell;
using model::SliceId;

// What the sheets with a row for each call can say of one.
class KernelCells {
public:
    explicit KernelCells(const Source& source) : m_rank(source.finding.timeline) {
        for (std::size_t row = 0; row < source.rowCount(); ++row) {
            const double share =
                source.number("shorter_ns", row) / std::max(1.0, source.number("total_ns", row));
            for (const SliceId id : source.calls(row))
                m_calls.emplace_back(id, share);
        }
        std::ranges::sort(m_calls, {}, [&](const std::pair<SliceId, double>& call) {
            return std::pair(-m_rank->slices.durationNs[call.first], m_rank->slices.startNs[call.first]);
        });
        std::vector<SliceId> ids, origins;
        for (const auto& [id, share] : m_calls) {
            ids.push_back(id);
            if (const SliceId origin = originOf(*m_rank, id);
                origin != model::noSlice && source.finding.rule == "aicpu")
                origins.push_back(origin);
        }
        m_records.emplace(*m_rank, std::move(ids), source.diagnostics);
        m_stacks.emplace(m_rank, std::move(origins), source.diagnostics);
    }

    std::size_t size() const { return m_calls.size(); }

    Cell cell(std::size_t row, std::string_view header) const {
        const SliceId id = m_calls[row].first;
        const model::Label& label = m_rank->labelOf(id);
        const double durationUs = inUs(m_rank->slices.durationNs[id]);
        for (const auto& [name, text] :
             {std::pair("op_name", label.name), std::pair("op_type", label.type),
              std::pair("task_type", label.core), std::pair("input_data_types", label.dtypes),
              std::pair("input_formats", label.formats)}) {
            if (header == name)
                return std::string(m_rank->strings[text]);
        }
        if (header.ends_with("_ratio"))
            return m_records->amount(ratio(id, std::string(header)));
        if (header == "stack_info") {
            const std::string stack = m_stacks->of(originOf(*m_rank, id), CallTexts::Stack);
            return stack != CallTexts::unknown ? stack : Cell{};
        }
        return header == "task_duration"   ? m_records->amount(durationUs)
               : header == "income"        ? roundedTo(m_calls[row].second * durationUs, 3)
               : header == "block_dim"     ? m_records->count(m_records->counter(id, model::blockDimCounter))
               : header == "mix_block_dim" ? m_records->of(id).mixBlocks
               : header == "input_shapes"  ? quotedShapes(*m_rank, label)
               : header == "output_shapes" ? '"' + std::string(m_rank->strings[label.outputShapes]) + '"'
               : header == "output_data_types" ? m_records->of(id).outputDtypes
                                               : m_records->of(id).outputFormats;
    }

private:
    // That tool takes two of them from the vector core, and the others from the cube.
    std::optional<double> ratio(SliceId id, const std::string& name) const {
        const std::optional<double> own =
            m_records->counter(id, (name == "vec_ratio" || name == "mte3_ratio" ? "aiv_" : "aic_") + name);
        return own ? own : m_records->counter(id, name);
    }

    model::RankPtr m_rank;
    std::vector<std::pair<SliceId, double>> m_calls; // the longest first, with the share that could go
    std::optional<KernelRecords> m_records;
    std::optional<CallTexts> m_stacks;
};

Tables sheetOfCalls(const Source& source, std::vector<std::string> headers, const char* last = nullptr) {
    headers.insert(headers.end(), {"input_shapes", "input_data_types", "input_formats", "output_shapes",
                                   "output_data_types", "output_formats"});
    if (last)
        headers.emplace_back(last);
    const auto cells = std::make_shared<const KernelCells>(source);
    model::Table sheet{source.name, cells->size()};
    for (const std::string& header : headers)
        sheet.columns.push_back({header, header, model::Unit::Text,
                                 [cells, header](std::size_t row) { return cells->cell(row, header); }});
    return {sheet};
}

SheetRow sequenceRow(const Source& source, std::size_t row, const KernelRecords& records) {
    const std::vector<SliceId> calls = source.calls(row);
    const std::size_t length = calls.size() / static_cast<std::size_t>(source.number("count", row));
    double busyUs = 0, movingNs = 0;
    for (const SliceId id : calls) {
        const auto longer = [&](const char* onCube, const char* onVector) {
            return std::max(records.counter(id, onCube), records.counter(id, onVector)).value_or(0);
        };
        busyUs += inUs(source.rank().slices.durationNs[id]);
        movingNs += longer("aic_mte2_time_ns", "aiv_mte2_time_ns") +
                    longer("aic_fixpipe_time_ns", "aiv_mte3_time_ns");
    }
    const bool onHost = source.text("limit", row) == "host";
    return {model::toCell(records.of(calls.front()).row),
            model::toCell(records.of(calls[length - 1]).row),
            roundedTo(source.number("total_ns", row) / 1e3, 2),
            roundedTo(busyUs, 2),
            roundedTo(movingNs / 1e3, 2),
            source.cell("count", row),
            model::toCell(!onHost),
            model::toCell(onHost)};
}

// Its first row explains the columns, and scripts skip it.
model::Table sequenceSheet(std::string name, std::vector<SheetRow> rows) {
    std::ranges::stable_sort(rows, std::greater{}, [](const SheetRow& row) { return row[2]; });
    rows.insert(rows.begin(),
                {Words::tr("The row of its first kernel, from 0"), Words::tr("The row of its last kernel"),
                 Words::tr("With the gaps"), Words::tr("Without the gaps"), Words::tr("Moving data"),
                 Words::tr("Count"), Words::tr("It waits for memory"), Words::tr("It waits for the host")});
    model::Table sheet = plainSheet(std::move(name),
                                    {"start index", "end index", "total time(us)", "execution time(us)",
                                     "mte time(us)", "occurrences", "mte bound", "host bound"},
                                    std::move(rows));
    sheet.columns[6].unit = sheet.columns[7].unit = model::Unit::Boolean;
    return sheet;
}

} // namespace

Tables aiCpuSheet(const Source& source) {
    return sheetOfCalls(source, {"op_name", "op_type", "task_duration"}, "stack_info");
}

Tables noBoundSheet(const Source& source) {
    return sheetOfCalls(source, {"op_name", "op_type", "task_type", "task_duration", "vec_ratio", "mac_ratio",
                                 "scalar_ratio", "mte1_ratio", "mte2_ratio", "mte3_ratio", "block_dim"});
}

Tables blockDimSheet(const Source& source) {
    return sheetOfCalls(
        source, {"op_name", "op_type", "task_type", "task_duration", "income", "block_dim", "mix_block_dim"});
}

Tables frequencySheet(const Source& source) {
    struct Clocks {
        double count = 0, totalNs = 0, sum = 0, highest = 0, lowest = std::numeric_limits<double>::max();
    };
    FirstSeen<Clocks> byName; // the details have a row for each shape
    for (std::size_t row = 0; row < source.rowCount(); ++row) {
        Clocks& own = byName[source.text("name", row)];
        own.count += source.number("count", row);
        own.totalNs += source.number("total_ns", row);
        own.sum += source.number("count", row) * source.number("mean_mhz", row);
        own.highest = std::max(own.highest, source.number("max_mhz", row));
        own.lowest = std::min(own.lowest, source.number("min_mhz", row));
    }
    std::vector<SheetRow> rows;
    byName.forEach([&](const std::string& name, const Clocks& own) {
        const double mean = own.sum / own.count;
        rows.push_back({name, own.count, roundedTo(own.totalNs / 1e3, 2),
                        percentCell(1 - mean / source.number("rated_mhz", 0)), roundedTo(mean, 2),
                        roundedTo(own.highest, 2), roundedTo(own.lowest, 2)});
    });
    std::ranges::stable_sort(rows, std::greater{}, [](const SheetRow& row) { return row[2]; });
    return {plainSheet(source.name,
                       {"Operator name", "Count", "Total duration(us)", "AI CORE frequency decreased ratio",
                        "Average frequency", "Max frequency", "Min frequency"},
                       std::move(rows))};
}

Tables pipeSheet(const Source& source) {
    constexpr int mostOfAKind = 5;
    constexpr const char* kinds[][3] = {
        {"headroom", "set of performance optimization operators", "性能优化算子集合"},
        {"bound", "set of bound operators", "bound算子集合"},
        {"unaligned", "set of unaffine operators", "不亲和算子集合"}};
    std::vector<SheetRow> rows;
    for (const auto& [kind, english, chinese] : kinds) {
        std::string lines;
        for (std::size_t row = 0, count = 0; row < source.rowCount() && count < mostOfAKind; ++row) {
            if (source.text("verdict", row) != kind)
                continue;
            const model::Label& label = source.rank().labelOf(source.finding.details->evidence(row).id);
            lines += source.text("name", row) + " shape: " + source.text("shapes", row) + " dtype: ";
            lines.append(source.rank().strings[label.dtypes]).append(' ' + source.text("seen", row) + '\n');
            ++count;
        }
        if (!lines.empty())
            rows.push_back({source.either(english, chinese), lines});
    }
    return {plainSheet(source.name, {"Type", "Description"}, std::move(rows))};
}

// In English that tool gives both sheets one name, so they are one.
Tables sequenceSheets(const Source& source) {
    std::vector<SliceId> ids;
    for (std::size_t row = 0; row < source.rowCount(); ++row)
        std::ranges::copy(source.calls(row), std::back_inserter(ids));
    const KernelRecords records(source.rank(), std::move(ids), source.diagnostics);
    std::vector<SheetRow> first, second;
    for (std::size_t row = 0; row < source.rowCount(); ++row)
        (source.chinese && source.text("limit", row) != "host" ? second : first)
            .push_back(sequenceRow(source, row, records));
    if (!source.chinese)
        return {sequenceSheet("OPERATOR SEQUENCE ANALYSIS BASED ON MTE BOUND", std::move(first))};
    return {sequenceSheet("基于host瓶颈的算子序列分析", std::move(first)),
            sequenceSheet("基于mte瓶颈的算子序列分析", std::move(second))};
}

Tables subgraphsSheet(const Source& source) {
    std::vector<SheetRow> rows;
    for (std::size_t row = 0; row < source.rowCount(); ++row) {
        const model::Table operators = source.finding.details->children(row);
        std::string structure = source.text("structure", row);
        std::erase(structure, ' ');
        for (std::size_t at = 0; at < operators.rowCount; ++at) {
            const std::string graph = model::exactText(cellAt(operators, "graph", at)); // "FILE: NAME"
            SheetRow& cells = rows.emplace_back(
                SheetRow{model::toCell(row), graph.substr(graph.find(": ") + 2),
                         cellAt(operators, "name", at), structure, source.cell("name", row)});
            for (const char* column : {"type", "input_shapes", "input_formats", "input_dtypes",
                                       "output_shapes", "output_formats", "output_dtypes"})
                cells.push_back(cellAt(operators, column, at));
        }
    }
    return {plainSheet("fusion issues",
                       {"issue_id", "graph_name", "op_name", "fusion_structure", "fusion_pattern", "op_type",
                        "input_shape", "input_format", "input_dtype", "output_shape", "output_format",
                        "output_dtype"},
                       std::move(rows))};
}

} // namespace analysis::sheets::advisor
