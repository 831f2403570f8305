// What each file of the profiler/ folder adds to a capture. An empty path is a file that the rank lacks.
#pragma once

#include "importers/capture.h"
#include "importers/mindspore/device_clock.h"

namespace importers::mindspore {

// Gives the timeline's lanes the names of other profilers' lanes, which say what their slices are.
void sortLanes(File timeline, trace::TraceData& data);
// Types, shapes and activities, for the labels of kernels and operators.
void describeOperators(const RankFiles& files, Capture& capture, model::Rank& rank);
// "Default/network/Conv2D-op1" gives "Conv2D-op1".
std::string_view shortName(std::string_view name);

void addOperatorTables(const RankFiles& files, Capture& capture);
// "us" or "ms": that of run_start and run_end in aicpu_intermediate_N.csv, which its header does not give.
std::string_view aiCpuClockUnit(const QString& path);

// Adds its table, and returns the steps on the device's clock.
std::vector<model::Step> readStepTrace(const QString& path, Capture& capture);
void placeSteps(const std::vector<model::Step>& steps, const DeviceClock& clock, const QString& path,
                Capture& capture, model::Rank& rank);

// Adds its tables, and returns how many batches GetNext found waiting, on the device's clock.
std::vector<model::CounterSample> readDataPreparation(const RankFiles& files, Capture& capture);
void addQueueCounter(const std::vector<model::CounterSample>& sizes, const DeviceClock& clock,
                     model::Rank& rank);

// Without `withPools`, only the tables.
void readMemory(const RankFiles& files, bool withPools, Capture& capture);

} // namespace importers::mindspore
