// A rank's kernels by name and shapes, and how busy they keep the units of an Ascend core.
#pragma once

#include "analysis/advice/operators/suspects.h"

namespace analysis::advice::tuning {

// "In" is what the counters call mte2, and "out" is fixpipe on the cube and mte3 on the vector core.
enum class Pipe : std::uint8_t {
    Mac,
    CubeIn,
    CubeFeed,
    CubeOut,
    CubeScalar,
    Vector,
    VectorIn,
    VectorOut,
    VectorScalar
};
constexpr std::size_t pipeCount = 9;

// Which rule judges the counters, so that no kernel is in two findings for one reason.
enum class KernelFamily : std::uint8_t { Cube, Attention, Vector, Other };

struct KernelGroup {
    model::LabelId label = 0;
    std::vector<model::SliceId> slices;
    model::Nanos totalNs = 0;
    KernelFamily family = KernelFamily::Other;
    bool measured = false;
    std::array<double, pipeCount> busy{}; // shares of the time on the cores
    double onCores = 1;                   // the share of the duration that is not starting and finishing

    double operator[](Pipe pipe) const { return busy[static_cast<std::size_t>(pipe)]; }
    model::Nanos meanNs() const { return totalNs / std::ssize(slices); }
};

struct KernelGroups {
    std::vector<KernelGroup> groups;
    std::vector<std::uint32_t> byLabel; // the index of its group; past the end for any other label
    model::Nanos totalNs = 0;
    bool measured = false; // some are
};

// Reads the hardware counters, if there are any.
KernelGroups groupKernels(const model::Rank& rank);
// Null if it was not recorded.
const model::HardwareCounter* counterNamed(const model::Rank& rank, std::string_view name);
// As the profiler's column has it: "aic_mte2".
std::string_view pipeName(Pipe pipe);

Suspect suspectOf(const model::Rank& rank, const KernelGroup& group, std::string seen);

} // namespace analysis::advice::tuning
