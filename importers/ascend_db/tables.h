// What each table of the database contributes to the timeline.
#pragma once

#include "importers/ascend_db/lane_writer.h"

namespace importers::ascend_db {

// `progress` gets the share that is done.
void readSlices(Database& database, LaneWriter& lanes, const std::function<void(double)>& progress);
void readCounters(Database& database, LaneWriter& lanes);

} // namespace importers::ascend_db
