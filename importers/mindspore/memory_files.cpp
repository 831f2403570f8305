// Memory: the plan of the compiled graphs, and the allocator's own records in later versions.
#include "importers/io/json_file.h"
#include "importers/io/lenient_json.h"
#include "importers/memory/ascend_memory.h"
#include "importers/mindspore/memory_placement.h"
#include "importers/mindspore/readers.h"
#include "importers/mindspore/table_units.h"
#include "importers/tables/csv_reader.h"
#include "importers/tables/text_table.h"

namespace importers::mindspore {
namespace {

using Plan = std::shared_ptr<const std::vector<PlannedGraph>>;

const std::vector<std::string_view>& memoryColumns() {
    static const std::vector<std::string_view> names{
        "Name", "Size", "Allocation Time", "Timestamp", "Total Allocated", "Total Reserved"};
    return names;
}

model::Table graphTable(const Plan& plan) {
    TextTable table("memory_graphs", {"graph", "operator_count", "tensor_count", "static(B)", "peak(B)"});
    for (const PlannedGraph& graph : *plan) {
        for (const std::int64_t number :
             {graph.id, std::int64_t{std::ssize(graph.operators)}, std::int64_t{std::ssize(graph.tensors)},
              graph.staticBytes, graph.peakBytes()})
            table.add(std::to_string(number));
    }
    return std::move(table).finish();
}

model::Table tensorTable(const Plan& plan) {
    TextTable table("memory_tensors", {"graph", "tensor", "operator_name", "type", "size(B)",
                                       "first_operator", "last_operator"});
    for (const PlannedGraph& graph : *plan) {
        for (const PlannedTensor& tensor : graph.tensors) {
            for (const std::string& cell :
                 {std::to_string(graph.id), std::to_string(tensor.id), graph.operators[tensor.producer],
                  tensor.type, std::to_string(tensor.bytes), std::to_string(tensor.first),
                  std::to_string(tensor.last)})
                table.add(cell);
        }
    }
    return std::move(table).finish();
}

void readSummary(const QString& path, Capture& capture) {
    const std::string text = readJsonObject(path, capture.diagnostics);
    const JsonMembers summary = LenientJson::membersOf(text);
    if (!memberOf(summary, "peak_mem"))
        return capture.report(
            model::Severity::Warning, path,
            Messages::tr("The file was left out because it has no \"%1\".").arg("peak_mem"));
    TextTable table("memory_summary",
                    {"capacity(GB)", "peak(GB)", "static(GB)", "allocations", "deallocations"});
    for (const std::string_view key : {"capacity", "peak_mem", "static_mem", "allocations", "deallocations"})
        table.add(memberOf(summary, key).text());
    addReadTable(capture, path, std::move(table).finish());
}

PoolRecords& poolOf(std::string_view component, Capture& capture, const model::Rank& rank) {
    return ascendPool(capture.memory, component, rank.device.value_or(rank.number.value_or(0)));
}

void placePlan(const Plan& plan, const QString& path, Capture& capture, const model::Rank& rank) {
    Placement placement = placeTensors(*plan, rank, capture.memory.names);
    if (placement.unplaced > 0)
        capture.report(model::Severity::Note, path,
                       Messages::tr("A tensor is only in the table memory_tensors, because no kernel on the "
                                    "timeline ran during its lifetime."),
                       placement.unplaced);
    if (placement.cutShort)
        capture.report(model::Severity::Note, path,
                       Messages::tr("Memory is shown only for the first runs of the graphs. The later ones "
                                    "follow the same plan."));
    if (placement.allocations.empty())
        return;
    for (const PlannedGraph& graph : *plan) {
        const QString name = Messages::tr("Static memory of graph %1").arg(graph.id);
        if (graph.staticBytes > 0)
            placement.allocations.push_back(
                {.bytes = graph.staticBytes, .name = capture.memory.names.intern(name.toStdString())});
    }
    poolOf("Graphs", capture, rank).pool.allocations = std::move(placement.allocations);
}

void readLevels(CsvReader& csv, PoolRecords& records) {
    const CsvColumn time = csv.column({"Timestamp"});
    const CsvColumn allocated = csv.column({"Total Allocated"});
    const CsvColumn reserved = csv.column({"Total Reserved"});
    while (csv.require(time, "Timestamp(ns)") && csv.require(allocated, "Total Allocated(Byte)") &&
           csv.next()) {
        if (const std::optional<model::Nanos> timeNs = csv.timestamp(time))
            records.addLevels(*timeNs, csv.bytes(allocated), csv.bytes(reserved));
        else
            csv.drop(time);
    }
}

// The columns are those of msprof's operator_memory, but the blocks are the framework's and not CANN's.
void readBlocks(CsvReader& csv, PoolRecords& records, model::StringPool& names) {
    const CsvColumn name = csv.column({"Name"});
    const CsvColumn size = csv.column({"Size"});
    const CsvColumn time = csv.column({"Allocation Time"});
    const CsvColumn duration = csv.column({"Duration"});
    while (csv.require(size, "Size(KB)") && csv.require(time, "Allocation Time(us)") && csv.next()) {
        const std::optional<std::int64_t> bytes = csv.bytes(size);
        const std::optional<model::Nanos> timeNs = bytes ? csv.timestamp(time) : std::nullopt;
        if (!bytes || !timeNs) {
            csv.drop(bytes ? time : size);
            continue;
        }
        const model::Nanos lifeNs = csv.duration(duration).value_or(-1);
        records.pool.allocations.push_back(
            {*timeNs, lifeNs >= 0 ? std::min(model::maxTimeNs, *timeNs + lifeNs) : model::Allocation::never,
             std::abs(*bytes), names.intern(csv.text(name))});
    }
}

void readRecords(File file, const QString& path, bool withPools, Capture& capture) {
    const std::size_t tablesBefore = capture.tables.size();
    addCsvTable(capture, file == File::MemoryLevels ? "memory_levels" : "memory_blocks", path,
                memoryColumns());
    if (capture.tables.size() == tablesBefore)
        capture.damagedFiles[static_cast<std::size_t>(model::Topic::Memory)] = path;
    if (capture.tables.size() == tablesBefore || !withPools)
        return;
    capture.afterLayout.emplace_back([&capture, file, path](model::Rank& rank) {
        CsvReader csv(path, memoryColumns(), capture.context.stop);
        PoolRecords& records = poolOf("MindSpore", capture, rank);
        if (file == File::MemoryLevels)
            readLevels(csv, records);
        else
            readBlocks(csv, records, capture.memory.names);
        capture.report(csv.diagnostics());
    });
}

} // namespace

void readMemory(const RankFiles& files, bool withPools, Capture& capture) {
    for (const File file : {File::MemoryLevels, File::MemoryBlocks}) {
        if (!files[file].isEmpty())
            readRecords(file, files[file], withPools, capture);
    }
    if (!files[File::MemorySummary].isEmpty())
        readSummary(files[File::MemorySummary], capture);
    const QString path = files[File::MemoryPlan];
    if (path.isEmpty())
        return;
    const Plan plan = std::make_shared<std::vector<PlannedGraph>>(readMemoryPlan(path, capture.diagnostics));
    if (plan->empty()) {
        capture.damagedFiles[static_cast<std::size_t>(model::Topic::Memory)] = path;
        return;
    }
    addReadTable(capture, path, graphTable(plan));
    capture.addTable({"memory_tensors", QDir::toNativeSeparators(path).toStdString(),
                      [plan](model::Diagnostics&) { return tensorTable(plan); }});
    if (withPools)
        capture.afterLayout.emplace_back(
            [&capture, plan, path](model::Rank& rank) { placePlan(plan, path, capture, rank); });
}

} // namespace importers::mindspore
