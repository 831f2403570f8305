// How large a collective is and how much of it crosses each link, by the conventions of nccl-tests.
#pragma once

#include "analysis/cluster/cluster.h"

#include <algorithm>

namespace analysis {

// A collective's size is its whole buffer, which an all-gather only has after. 0 where that is unknown.
inline std::int64_t wholeBufferBytes(const ClusterGroup& group, std::string_view type, std::int64_t takenIn) {
    const auto ranks = static_cast<std::int64_t>(std::max<std::size_t>(group.size, 1));
    if (!type.starts_with("allgather"))
        return takenIn;
    return group.sizeKnown ? std::min(takenIn, model::maxTimeNs / ranks) * ranks : 0;
}

// What crosses each link, for each byte of the buffer.
inline std::optional<double> busFactorOf(const ClusterGroup& group, std::string_view type) {
    const auto ranks = static_cast<double>(group.size);
    if (ranks < 2 || !group.sizeKnown)
        return std::nullopt;
    const auto has = [&](const char* word) { return type.find(word) != std::string_view::npos; };
    if (has("allreduce"))
        return 2 * (ranks - 1) / ranks;
    return has("alltoall") || has("gather") || has("scatter") ? (ranks - 1) / ranks : 1;
}

} // namespace analysis
