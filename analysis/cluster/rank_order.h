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
// "TP 2 × DP 4 × PP 2"
std::string layoutText(const model::ParallelSizes& sizes);

} // namespace analysis
