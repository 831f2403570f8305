// Why a device had nothing to run, and which host code ran meanwhile.
#pragma once

#include "model/step_walls.h"
#include "model/table.h"

namespace analysis {

enum class IdleCause : std::uint8_t {
    LateLaunch,
    Sync, // the host waited for the device, and so let its queue run dry
    DataLoading,
    GarbageCollection,
    Compilation,
    StreamWait, // the work had been launched long before
    BetweenKernels,
    Unknown, // the next work has no recorded launch
};
constexpr std::size_t idleCauseCount = 8;

std::string causeName(IdleCause cause, bool onHost = false);
std::string causeId(IdleCause cause);

// The share of one gap that falls to a group.
struct IdlePiece {
    model::Nanos gapStartNs = 0;
    model::Nanos durationNs = 0;
    model::SliceId next = model::noSlice; // the work that ends the gap
    model::SliceId host = model::noSlice; // what ran meanwhile
};

struct IdleGroup {
    IdleCause cause = IdleCause::Unknown;
    std::string code; // the operator or range that the host ran; empty between them
    std::string line; // the innermost frame of the user's own code
    model::Nanos totalNs = 0;
    std::vector<IdlePiece> pieces; // the longest is first
};

struct IdleTime {
    model::RankPtr rank;
    std::optional<int> step;
    bool onHost = false;
    std::array<model::Nanos, idleCauseCount> byCauseNs{}; // adds up to the step's idle time, as do the groups
    std::vector<IdleGroup> groups;                        // largest first
};

IdleTime explainIdleTime(const model::StepWalls& walls, const model::StepWall& step);

// Table "idle": a row for each group, with its gaps as children. The evidence is the work that ends a gap.
model::Table idleTable(const std::vector<std::shared_ptr<const IdleTime>>& all,
                       std::optional<IdleCause> only = {});

} // namespace analysis
