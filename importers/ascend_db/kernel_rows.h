// What the database says of each kernel: its type, core and shapes, and its hardware counters.
#pragma once

#include "importers/ascend_db/database.h"
#include "importers/labels/kernel_table.h"

namespace importers::ascend_db {

// COMPUTE_TASK_INFO, by global task id.
class KernelInfo {
public:
    // The labels, of a name and packed details each, go into that pool.
    KernelInfo(Database& database, trace::KeyPool<2>& labels);

    // Quickest for ids that come in order.
    std::optional<std::uint32_t> labelOf(std::int64_t globalTaskId);

private:
    ValuesById<std::uint32_t> m_labels;
};

// The packed details of COMMUNICATION_OP's rows.
class CollectiveDetails {
public:
    static QStringList columns() { return {"opType", "count", "dataType"}; }

    explicit CollectiveDetails(Database& database)
        : m_database(database), m_dataTypes(database.enumeration("ENUM_HCCL_DATA_TYPE")) {}

    // `first` is where columns() start in the row.
    std::string of(const IntegerRow& row, int first) const;

private:
    const Database& m_database;
    std::map<std::int64_t, std::string> m_dataTypes;
};

// Kernels and collectives. `globalTaskIds` gets one for each kernel; those rows come first.
KernelTable readKernelRows(Database& database, std::vector<std::int64_t>* globalTaskIds = nullptr);

// Null if the database has none.
std::shared_ptr<model::HardwareCounterSource> databaseCounters(const Database& database);

} // namespace importers::ascend_db
