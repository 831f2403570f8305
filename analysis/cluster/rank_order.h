// Where a rank stands on the axes of a parallel layout.
#pragma once

#include "analysis/cluster/cluster.h"

#include <array>

namespace analysis {

// By RankOrder, as --order takes them.
constexpr std::array<std::string_view, 5> rankOrderNames{"tp-cp-ep-dp-pp", "tp-cp-pp-ep-dp", "mindspeed",
                                                         "mindie", "vllm"};

struct LayoutPlace {
    int tensor = 0;
    int context = 0;
    int data = 0;
    int stage = 0;
    int expert = 0;
};

// The ranks that it has room for; experts share theirs with the other axes.
std::int64_t ranksOfLayout(const model::ParallelSizes& sizes);
// Why these sizes cannot be arranged in this order; or empty.
std::string layoutFault(const TypedLayout& layout);
// Of a layout without a fault.
LayoutPlace placeInLayout(const TypedLayout& layout, int number);
// The axes along which these ranks differ, as a role: "tp_dp". "exp " comes first if they are one of each
// expert.
std::string roleInLayout(const TypedLayout& layout, std::span<const int> ranks);
// "tp", "cp", "dp", "pp" or "exp" for Megatron's, MindSpeed's and DeviceMesh's names of that axis; or empty.
std::string axisOfRole(const std::string& role);
// "TP 2 × DP 4 × PP 2"
std::string layoutText(const model::ParallelSizes& sizes);

} // namespace analysis
