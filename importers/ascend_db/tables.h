// What each table of the database contributes to a rank.
#pragma once

#include "importers/ascend_db/lane_writer.h"
#include "importers/capture.h"

namespace importers::ascend_db {

// `progress` gets the share that is done.
void readSlices(Database& database, LaneWriter& lanes, const std::function<void(double)>& progress);
void readCounters(Database& database, LaneWriter& lanes);
void readMemory(Database& database, MemoryRecords& memory);
// With the columns "type" and "index", which only msprof-analyze's table has.
using VisitRecordedStep = std::function<void(const model::RecordedStep&, std::string_view, std::string_view)>;
void readStepTimes(Database& database, const QString& table, const VisitRecordedStep& visit);
void readAnalysisTables(Database& database, Capture& capture);

} // namespace importers::ascend_db
