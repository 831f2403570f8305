// One step of one pipeline, stage by stage. Times are from the step's start, on the job's common clock.
#pragma once

#include "model/nanos.h"

#include <optional>
#include <vector>

namespace model {

struct PipelineLane {
    int stage = 0;
    int rank = 0; // its number
    TimeRange time;
    std::vector<TimeRange> bubbles;     // in a send or receive with nothing computed; in order, and apart
    std::vector<TimeRange> collectives; // likewise
    std::vector<TimeRange> transfers;   // of the sends and receives
    Nanos bubbleNs = 0;
};

// From the start of a send to the end of its receive.
struct PipelineMessage {
    std::size_t from = 0; // among the lanes
    std::size_t to = 0;
    TimeRange time;
};

struct Pipeline {
    std::optional<int> step;
    Nanos durationNs = 0;
    std::vector<PipelineLane> lanes;
    std::vector<PipelineMessage> messages;
};

} // namespace model
