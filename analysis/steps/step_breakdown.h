// Where a device's time goes: computing, communicating, or neither.
#pragma once

#include "model/table.h"

namespace analysis {

// computing + exposed communication + free = span.
struct DeviceTime {
    model::TimeRange span;
    model::Nanos computingNs = 0; // also while communication runs
    model::Nanos communicationNs = 0;
    model::Nanos exposedCommunicationNs = 0;
    model::Nanos freeNs = 0;
    model::Nanos exposedCopyNs = 0; // a part of free
    model::Nanos bubbleNs = 0;      // in point-to-point receives
};

struct Breakdown {
    model::RankPtr rank;
    std::optional<int> device;
    std::optional<model::Step> step;
    std::optional<DeviceTime> time; // none if the device did nothing
    std::optional<model::Nanos> preparingNs;
    bool recorded = false; // these are the profiler's own figures
};

// For each step and device; a rank without steps gives one for each device. Work counts for the step that
// launched it, and the span runs from its first kernel or collective to its last. Where the profiler wrote
// figures of its own, they stand.
std::vector<Breakdown> breakDownSteps(const model::RankPtr& rank);
// For each device, over the whole capture or one step. Here the span takes in the copies too.
std::vector<Breakdown> breakDownRank(const model::RankPtr& rank, std::optional<int> step = {});

model::Table stepsTable(std::vector<Breakdown> rows);
model::Table totalsTable(std::vector<Breakdown> rows);

} // namespace analysis
