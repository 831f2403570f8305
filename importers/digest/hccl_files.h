// Reads HCCL's analysis of a rank from its database or its JSON files.
#pragma once

#include "importers/ascend_db/database.h"
#include "importers/digest/hccl_records.h"
#include "importers/importer.h"

namespace importers::communication {

// Each part comes from one file: the first that is whole, or else the one that has most left.
struct HcclFiles {
    HcclRecords calls;
    HcclRecords links;
    bool callsAreWhole = false;
};

HcclFiles readHcclFiles(const Source& source, model::Diagnostics& diagnostics, const std::stop_token& stop);

// The rows of a table that has the columns of `spec`. `renamed` has the names that differ in it.
void readCommunicationTable(ascend_db::Database& database, const QString& table,
                            const CommunicationTable& spec, const VisitCommunicationRow& visit,
                            const std::map<QString, QString>& renamed = {});

} // namespace importers::communication
