// What slices of one name, shape and type have in common. Keeping it here costs a slice nothing.
#pragma once

#include "model/string_pool.h"

#include <optional>

namespace model {

// What a slice is there for, where its kind does not say it.
enum class Activity : std::uint8_t {
    None,
    Module,   // the Python frame of an nn.Module
    UserCode, // a Python frame outside the framework and the standard library
    Backward,
    Optimiser,
    DataLoading,
    Sync, // the host waits for the device
    GarbageCollection,
    Compilation,
};

enum class ComputeClass : std::uint8_t { Matmul, Attention, Convolution, Vector, Other };
constexpr std::size_t computeClassCount = 5;

// A text that was not recorded is 0, the empty one.
struct Label {
    StringId name = 0;
    StringId category = 0;
    StringId type = 0;   // "MatMulV2", "allreduce"; for a module's frame, the module
    StringId core = 0;   // "AI_CORE", "Tensor Core"
    StringId shapes = 0; // of the inputs: "32,1000;;32"
    StringId dtypes = 0;
    StringId formats = 0;
    StringId outputShapes = 0;
    StringId group = 0;                // of a collective
    std::optional<std::int64_t> bytes; // that a collective takes in
    std::optional<float> occupancy;    // 0 to 1
    Activity activity = Activity::None;
    ComputeClass computeClass = ComputeClass::Vector;
    bool matrixCore = false; // runs on Tensor Cores or Ascend's cube
    bool dispatched = false; // an operator of the framework, as against a range that someone named
    bool receives = false;   // a point-to-point receive, in which a pipeline stage waits for its input
};

} // namespace model
