// memory_record.csv, operator_memory.csv and npu_module_mem.csv, of the framework and of msprof.
#include "importers/ascend_text/readers.h"
#include "importers/memory/ascend_memory.h"
#include "importers/tables/csv_reader.h"
#include "model/units.h"

#include <utility>

namespace importers::ascend_text {
namespace {

// From "NPU:3" or "3". A row that does not say is on the device of the row before.
class DeviceCell {
public:
    DeviceCell(CsvReader& csv, const Source& source)
        : m_csv(csv), m_column(csv.column({"Device Type", "Device", "Device_id"})),
          m_latest(source.device.value_or(0)) {}

    // Nothing if the row had to be dropped.
    std::optional<std::int64_t> read() {
        const std::string_view text = m_csv.text(m_column);
        if (text.empty() || text == "host")
            return m_latest;
        const std::optional<std::int64_t> number = model::parseScaledDecimal(
            text.substr(std::min(text.find_first_of("0123456789"), text.size())), 0);
        if (!number)
            m_csv.drop(m_column);
        m_latest = number.value_or(m_latest);
        return number;
    }

private:
    CsvReader& m_csv;
    CsvColumn m_column;
    std::int64_t m_latest;
};

// By device and component: the pools that the table has written to.
using WrittenPools = std::map<std::pair<std::int64_t, std::string>, PoolRecords*>;

void readLevelRows(CsvReader& csv, bool ofDriver, WrittenPools& pools, Capture& capture) {
    const CsvColumn component = csv.column({"Component"});
    const CsvColumn time = csv.column({"Timestamp"});
    const CsvColumn allocated = csv.column({"Total Allocated"});
    const CsvColumn reserved = csv.column({"Total Reserved"});
    const CsvColumn active = csv.column({"Total Active"});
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
        const std::optional<std::int64_t> number = device.read();
        if (!number)
            continue;
        PoolRecords*& records = pools[{*number, std::string(csv.text(component))}];
        if (!records) { // its curve replaces the database's
            records =
                &(ofDriver ? ascendDriverPool : ascendPool)(capture.memory, csv.text(component), *number);
            records->allocated.clear();
            records->reserved.clear();
            records->active.clear();
        }
        records->addLevels(*timeNs, csv.bytes(allocated), csv.bytes(reserved), csv.bytes(active));
    }
}

void readBlockRows(CsvReader& csv, bool withLevels, bool& replaces, Capture& capture) {
    using EndColumns = std::array<CsvColumn, 3>;
    const CsvColumn name = csv.column({"Name"});
    const CsvColumn size = csv.column({"Size"});
    const CsvColumn duration = csv.column({"Duration"});
    const CsvColumn activeRelease = csv.column({"Active Release Time"});
    const CsvColumn stream = csv.column({"Stream Ptr"});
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
    // msprof's own file has no release time, and holds only CANN's blocks.
    const bool ofCann = !release[0] && !csv.column({"Device Type"});
    while (csv.next()) {
        const std::optional<std::int64_t> bytes = csv.bytes(size);
        if (!bytes) {
            csv.drop(size);
            continue;
        }
        const std::optional<std::int64_t> number = device.read();
        if (!number)
            continue;
        AscendBlock block{{},
                          std::abs(*bytes),
                          *number,
                          ofCann,
                          endAt(allocation),
                          endAt(release),
                          csv.timestamp(activeRelease),
                          model::parseScaledDecimal(csv.numberText(stream, false), 0).value_or(0)};
        if (!block.allocation.timeNs && !block.release.timeNs) { // such as a row of sums that someone added
            csv.drop(allocation[0]);
            continue;
        }
        if (std::exchange(replaces, false))
            capture.memory.forgetAllocations();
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
    const bool known = table.kind == TableKind::MemoryBlocks   ? capture.memory.hasAllocations()
                       : table.kind == TableKind::DriverMemory ? capture.memory.hasLevels(PoolKind::Driver)
                                                               : hasCurve;
    if (known && !capture.memory.provisional)
        return;
    WrittenPools pools;
    bool replaces = known;
    for (const QString& path : table.files) {
        CsvReader csv(path, table.expected, capture.context.stop);
        if (table.kind == TableKind::MemoryBlocks)
            readBlockRows(csv, !hasCurve, replaces, capture);
        else
            readLevelRows(csv, table.kind == TableKind::DriverMemory, pools, capture);
        capture.report(csv.diagnostics());
        if (!csv.usable())
            markDamaged(table.kind, path, capture);
    }
    // Older kernel tables do not name the device.
    if (!pools.empty() && pools.begin()->first.first == pools.rbegin()->first.first &&
        std::in_range<int>(pools.begin()->first.first))
        capture.afterLayout.emplace_back(
            [device = static_cast<int>(pools.begin()->first.first)](model::Rank& rank) {
                if (std::ranges::none_of(rank.processes,
                                         [](const model::Process& p) { return p.device.has_value(); }))
                    rank.device = rank.device.value_or(device);
            });
}

} // namespace importers::ascend_text
