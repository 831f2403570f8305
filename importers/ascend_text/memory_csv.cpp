// memory_record.csv, operator_memory.csv and npu_module_mem.csv, of the framework and of msprof.
#include "importers/ascend_text/readers.h"
#include "importers/memory/ascend_memory.h"
#include "importers/tables/csv_reader.h"
#include "model/units.h"

namespace importers::ascend_text {
namespace {

// From "NPU:3" or "3".
class DeviceCell {
public:
    DeviceCell(CsvReader& csv, const Source& source)
        : m_csv(csv), m_column(csv.column({"Device Type", "Device", "Device_id"})),
          m_fallback(source.device.value_or(0)) {}

    std::int64_t read() {
        const std::string_view text = m_csv.text(m_column);
        return model::parseScaledDecimal(text.substr(text.find(':') + 1), 0).value_or(m_fallback);
    }

private:
    CsvReader& m_csv;
    CsvColumn m_column;
    int m_fallback;
};

void readLevelRows(CsvReader& csv, bool ofDriver, Capture& capture) {
    const CsvColumn component = csv.column({"Component"});
    const CsvColumn time = csv.column({"Timestamp"});
    const CsvColumn allocated = csv.column({"Total Allocated"});
    const CsvColumn reserved = csv.column({"Total Reserved"});
    DeviceCell device(csv, capture.source);
    if (!csv.require(component, "Component") || !csv.require(time, "Timestamp(us)") ||
        !csv.require(ofDriver ? reserved : allocated,
                     ofDriver ? "Total Reserved(MB)" : "Total Allocated(MB)"))
        return;
    while (csv.next()) {
        const std::optional<model::Nanos> timeNs = csv.timestamp(time);
        if (!timeNs || csv.text(component).empty()) {
            csv.drop(timeNs ? component : time);
            continue;
        }
        const std::int64_t number = device.read();
        PoolRecords& records =
            (ofDriver ? ascendDriverPool : ascendPool)(capture.memory, csv.text(component), number);
        records.addLevels(*timeNs, csv.bytes(allocated), csv.bytes(reserved));
    }
}

void readBlockRows(CsvReader& csv, bool withLevels, Capture& capture) {
    using EndColumns = std::array<CsvColumn, 3>;
    const CsvColumn name = csv.column({"Name"});
    const CsvColumn size = csv.column({"Size"});
    const CsvColumn duration = csv.column({"Duration"});
    const CsvColumn activeRelease = csv.column({"Active Release Time"});
    const EndColumns allocation{csv.column({"Allocation Time"}), csv.column({"Allocation Total Allocated"}),
                                csv.column({"Allocation Total Reserved"})};
    const EndColumns release{csv.column({"Release Time"}), csv.column({"Release Total Allocated"}),
                             csv.column({"Release Total Reserved"})};
    const auto endAt = [&](const EndColumns& columns) {
        return withLevels
                   ? AscendBlock::End{csv.timestamp(columns[0]), csv.bytes(columns[1]), csv.bytes(columns[2])}
                   : AscendBlock::End{csv.timestamp(columns[0])};
    };
    DeviceCell device(csv, capture.source);
    if (!csv.require(name, "Name") || !csv.require(size, "Size(KB)") ||
        !csv.require(allocation[0], "Allocation Time(us)"))
        return;
    while (csv.next()) {
        const std::optional<std::int64_t> bytes = csv.bytes(size);
        if (!bytes) {
            csv.drop(size);
            continue;
        }
        // msprof's own file has no release time, and holds only CANN's blocks.
        AscendBlock block{{},
                          std::abs(*bytes),
                          device.read(),
                          !release[0],
                          endAt(allocation),
                          endAt(release),
                          csv.timestamp(activeRelease)};
        if (const std::optional<model::Nanos> lifeNs = release[0] ? std::nullopt : csv.duration(duration);
            lifeNs && block.allocation.timeNs)
            block.release.timeNs = std::min(model::maxTimeNs, *block.allocation.timeNs + *lifeNs);
        block.name = csv.text(name);
        addAscendBlock(capture.memory, block, withLevels);
    }
}

} // namespace

void readMemoryTable(const TableFiles& table, Capture& capture) {
    using PoolKind = model::MemoryPool::Kind;
    const bool hasCurve = capture.memory.hasLevels(PoolKind::Allocator);
    if (table.kind == TableKind::MemoryBlocks   ? capture.memory.hasAllocations()
        : table.kind == TableKind::DriverMemory ? capture.memory.hasLevels(PoolKind::Driver)
                                                : hasCurve)
        return;
    for (const QString& path : table.files) {
        CsvReader csv(path, table.expected, capture.context.stop);
        if (table.kind == TableKind::MemoryBlocks)
            readBlockRows(csv, !hasCurve, capture);
        else
            readLevelRows(csv, table.kind == TableKind::DriverMemory, capture);
        capture.report(csv.diagnostics());
        if (!csv.usable())
            capture.damagedFiles[static_cast<std::size_t>(model::Topic::Memory)] = path;
    }
}

} // namespace importers::ascend_text
