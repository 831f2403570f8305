#include "importers/ascend_db/tables.h"
#include "importers/memory/ascend_memory.h"
#include "importers/memory/block_pairing.h"
#include "importers/messages.h"

namespace importers::ascend_db {
namespace {

using MemoryKind = model::MemoryPool::Kind;

class MemoryReader {
public:
    MemoryReader(Database& database, MemoryRecords& memory) : m_database(database), m_memory(memory) {}

    void readLevels() {
        std::map<std::pair<std::int64_t, std::int64_t>, PoolRecords*> pools; // by component and device
        forEach("MEMORY_RECORD",
                {"timestamp", "component", "deviceId", "totalAllocated", "totalReserved", "totalActive"},
                [&](const IntegerRow& row, model::Nanos timeNs) {
                    PoolRecords*& records = pools[{row.integer(1).value_or(-1), row.integer(2).value_or(0)}];
                    if (!records && !text(row, 1).empty())
                        records = &ascendPool(m_memory, text(row, 1), row.integer(2).value_or(0));
                    if (records)
                        records->addLevels(timeNs, size(row, 3), size(row, 4), size(row, 5));
                    else
                        ++m_dropped["MEMORY_RECORD"];
                });
    }

    void readBlocks() {
        const bool withLevels = !m_memory.hasLevels(MemoryKind::Allocator);
        m_database.scan(
            "OP_MEMORY",
            {"name", "size", "deviceId", "streamPtr", "activeReleaseTime", "allocationTime",
             "allocationTotalAllocated", "allocationTotalReserved", "releaseTime", "releaseTotalAllocated",
             "releaseTotalReserved"},
            [&, hasStreams = m_database.file().hasColumn("OP_MEMORY", "streamPtr")](const IntegerRow& row) {
                const auto end = [&](int first) {
                    return AscendBlock::End{time(row, first), size(row, first + 1), size(row, first + 2)};
                };
                if (const std::optional<std::int64_t> bytes = size(row, 1))
                    addAscendBlock(m_memory,
                                   {text(row, 0), std::abs(*bytes), row.integer(2).value_or(0),
                                    hasStreams && !row.integer(3), end(5), end(8), time(row, 4),
                                    row.integer(3).value_or(0)},
                                   withLevels);
                else
                    ++m_dropped["OP_MEMORY"];
            });
    }

    // All that a plain msprof database has. In a framework's, it repeats the rows of GE.
    void readCannEvents() {
        const std::map<std::int64_t, std::string> types = m_database.enumeration("ENUM_MEMORY");
        std::vector<std::array<std::int64_t, 8>> events;
        forEach("NPU_OP_MEM",
                {"timestampNs", "operatorName", "addr", "type", "size", "totalAllocate", "totalReserve",
                 "deviceId"},
                [&](const IntegerRow& row, model::Nanos timeNs) {
                    const auto type = types.find(row.integer(3).value_or(-1));
                    const bool releases = (type != types.end() ? type->second : text(row, 3)) == "release" ||
                                          size(row, 4).value_or(0) < 0;
                    events.push_back({timeNs, row.integer(1).value_or(-1), row.integer(2).value_or(0),
                                      releases ? 1 : 0, std::abs(size(row, 4).value_or(0)),
                                      size(row, 5).value_or(0), size(row, 6).value_or(0),
                                      row.integer(7).value_or(0)});
                });
        std::ranges::stable_sort(events, {}, [](const auto& event) { return event[0]; });
        std::map<std::int64_t, BlockPairing> pairings;
        for (const auto& [timeNs, name, address, releases, bytes, allocated, reserved, device] : events) {
            PoolRecords& records = ascendPool(m_memory, "GE", device);
            BlockPairing& pairing = pairings.try_emplace(device, records.pool.allocations).first->second;
            records.addLevels(timeNs, allocated, reserved);
            if (releases != 0)
                pairing.release(address, bytes, timeNs);
            else
                pairing.allocate(address, {timeNs, model::Allocation::never, bytes,
                                           m_memory.names.intern(m_database.text(name))});
        }
    }

    void readProcessAndDriver() {
        const std::map<std::int64_t, std::string> types = m_database.enumeration("ENUM_MEMORY");
        forEach("NPU_MEM", {"timestampNs", "type", "deviceId", "hbm"},
                [&](const IntegerRow& row, model::Nanos timeNs) {
                    const auto type = types.find(row.integer(1).value_or(-1));
                    if ((type != types.end() ? type->second : text(row, 1)) == "app")
                        ascendPool(m_memory, "APP", row.integer(2).value_or(0))
                            .addLevels(timeNs, {}, size(row, 3));
                });
        std::map<std::int64_t, std::string> modules = m_database.enumeration("ENUM_MODULE");
        forEach("NPU_MODULE_MEM", {"timestampNs", "moduleId", "deviceId", "totalReserved"},
                [&](const IntegerRow& row, model::Nanos timeNs) {
                    const std::int64_t id = row.integer(1).value_or(-1);
                    ascendDriverPool(m_memory, modules.try_emplace(id, std::to_string(id)).first->second,
                                     row.integer(2).value_or(0))
                        .addLevels(timeNs, {}, size(row, 3));
                });
    }

    void reportDropped() {
        for (const auto& [table, count] : m_dropped)
            m_database.warn(Messages::tr("A row of table %1 was dropped because its time, size or component "
                                         "is missing or not valid.")
                                .arg(table),
                            count);
    }

private:
    static std::optional<std::int64_t> within(std::optional<std::int64_t> value, std::int64_t least,
                                              std::int64_t most) {
        return value >= least && value <= most ? value : std::nullopt;
    }
    static std::optional<std::int64_t> size(const IntegerRow& row, int column) {
        return within(row.integer(column), -model::maxBytes, model::maxBytes);
    }
    static std::optional<model::Nanos> time(const IntegerRow& row, int column) {
        return within(row.integer(column), 0, model::maxTimeNs);
    }
    std::string_view text(const IntegerRow& row, int column) const {
        return m_database.text(row.integer(column));
    }

    // The first column is the time.
    void forEach(const QString& table, const QStringList& columns,
                 const std::function<void(const IntegerRow&, model::Nanos)>& visit) {
        m_database.scan(table, columns, [&](const IntegerRow& row) {
            if (const std::optional<model::Nanos> timeNs = time(row, 0))
                visit(row, *timeNs);
            else
                ++m_dropped[table];
        });
    }

    Database& m_database;
    MemoryRecords& m_memory;
    std::map<QString, std::int64_t> m_dropped;
};

} // namespace

void readMemory(Database& database, MemoryRecords& memory) {
    MemoryReader reader(database, memory);
    reader.readLevels();
    const bool hasCurve = memory.hasLevels(MemoryKind::Allocator);
    reader.readBlocks();
    memory.provisional = !hasCurve && memory.hasAllocations();
    if (memory.empty())
        reader.readCannEvents();
    reader.readProcessAndDriver();
    reader.reportDropped();
    memory.provisional = memory.provisional || !database.diagnostics.empty();
}

} // namespace importers::ascend_db
