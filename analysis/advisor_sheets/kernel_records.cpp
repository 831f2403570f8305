#include "analysis/advisor_sheets/kernel_records.h"

#include "analysis/advice/operators/kernel_groups.h"
#include "analysis/advisor_sheets/sheet_parts.h"
#include "analysis/compare_sheets/call_texts.h"
#include "model/text_tests.h"

#include <cmath>

namespace analysis::sheets::advisor {

using model::SliceId;

KernelRecords::KernelRecords(const model::Rank& rank, std::vector<SliceId> ids,
                             model::Diagnostics& diagnostics)
    : m_rank(rank) {
    for (const SliceId id : ids)
        m_records.try_emplace(id);
    const auto table = std::ranges::find_if(rank.recordedTables, [](const model::RecordedTable& one) {
        return model::isAnyOf(one.name, {"kernel_details", "op_summary"});
    });
    numberByStart();
    if (model::Diagnostics toldBefore; table != rank.recordedTables.end())
        readTable(table->read(toldBefore));
    if (!m_fromTable)
        readArguments(std::move(ids), diagnostics);
    if (!rank.hardwareCounters)
        return;
    const std::vector<SliceId>& kernels = rank.hardwareCounters->of(rank).kernels;
    for (std::size_t row = 0; row < kernels.size(); ++row) {
        if (m_records.contains(kernels[row]))
            m_counterRows.emplace(kernels[row], row);
    }
}

void KernelRecords::numberByStart() {
    const model::Slices& slices = m_rank.slices;
    std::vector<model::Nanos> startsNs;
    for (SliceId id = 0; id < m_rank.recordedSlices().end; ++id) {
        if (slices.kind[id] == model::SliceKind::Kernel || slices.kind[id] == model::SliceKind::Collective)
            startsNs.push_back(slices.startNs[id]);
    }
    std::ranges::sort(startsNs);
    for (auto& [id, record] : m_records)
        record.row = static_cast<std::size_t>(std::ranges::lower_bound(startsNs, slices.startNs[id]) -
                                              startsNs.begin());
}

// A kernel's row is that of its name which starts nearest, as a spreadsheet may have rounded the starts.
void KernelRecords::readTable(const model::Table& table) {
    const auto either = [&](const char* id, const char* other) {
        return table.column(id) ? table.column(id) : table.column(other);
    };
    const model::Column* name = either("name", "op_name");
    const model::Column* start = either("start_time_ns", "task_start_time_ns");
    if (m_fromTable = name && start; !m_fromTable)
        return;
    std::map<std::string, std::map<model::Nanos, std::size_t>, std::less<>> rows;
    for (const auto& [id, record] : m_records)
        rows.try_emplace(std::string(m_rank.name(id)));
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        const model::Cell startNs = start->value(row);
        if (const auto own = rows.find(model::exactText(name->value(row)));
            own != rows.end() && std::holds_alternative<std::int64_t>(startNs))
            own->second.emplace(std::get<std::int64_t>(startNs), row);
    }
    for (auto& [id, record] : m_records) {
        const std::map<model::Nanos, std::size_t>& own = rows.find(m_rank.name(id))->second;
        if (own.empty())
            continue;
        const model::Nanos startNs = m_rank.slices.startNs[id];
        auto nearest = own.lower_bound(startNs);
        if (nearest == own.end() ||
            (nearest != own.begin() && startNs - std::prev(nearest)->first < nearest->first - startNs))
            --nearest;
        const std::size_t row = nearest->second;
        record = {row,
                  model::exactText(
                      cellAt(table, table.column("mix_block_num") ? "mix_block_num" : "mix_block_dim", row)),
                  cellAt(table, "output_data_types", row), cellAt(table, "output_formats", row)};
    }
}

void KernelRecords::readArguments(std::vector<SliceId> ids, model::Diagnostics& diagnostics) {
    forEachArgument(m_rank, std::move(ids), diagnostics, [this](SliceId id, const model::Argument& argument) {
        Record& record = m_records[id];
        if (argument.key == "outputDataTypes")
            record.outputDtypes = argument.value;
        else if (argument.key == "outputFormats")
            record.outputFormats = argument.value;
        else if (model::isAnyOf(argument.key, {"mixBlockDim", "mixBlockNum"}))
            record.mixBlocks = model::toCell(model::parseScaledDecimal(argument.value, 0));
    });
}

std::optional<double> KernelRecords::counter(SliceId id, std::string_view name) const {
    const model::HardwareCounter* found = advice::tuning::counterNamed(m_rank, name);
    const auto row = m_counterRows.find(id);
    if (!found || row == m_counterRows.end() || std::isnan(found->value[row->second]))
        return std::nullopt;
    return roundedTo(found->value[row->second], 6); // a float has no more
}

model::Cell KernelRecords::amount(std::optional<double> value) const {
    return value && m_fromTable ? floatText(*value) : model::toCell(value);
}

model::Cell KernelRecords::count(std::optional<double> value) const {
    return value && m_fromTable ? fixedText(*value, 0) : model::toCell(value);
}

} // namespace analysis::sheets::advisor
