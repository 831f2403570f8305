// The type of a collective, whichever library named it.
#pragma once

#include "model/text_tests.h"

namespace model {

// "allreduce" for hcom_allReduce__271_0_1, nccl:all_reduce and ncclDevKernel_AllReduce_Sum_f32_RING_LL.
inline std::string typeInName(std::string_view name) {
    name = name.substr(0, name.find('('));
    std::string letters = lowerAscii(name.substr(name.rfind('/') + 1)); // without MindSpore's scope
    std::erase(letters, '_');
    std::string_view rest = letters;
    for (const std::string_view prefix :
         {"hcom", "hccl", "nccl", "rccl", "gloo", ":", "dev", "kernel", "sparse"})
        rest.remove_prefix(rest.starts_with(prefix) ? prefix.size() : 0);
    // One that starts with another comes before it.
    for (const std::string_view type :
         {"allreduce", "allgatherv", "allgather", "reducescatterv", "reducescatter", "reduce", "alltoallvc",
          "alltoallv", "alltoall", "broadcast", "scatter", "gather", "barrier", "batchsendrecv", "sendrecv",
          "send", "receive"}) {
        if (rest.starts_with(type))
            return std::string(type);
    }
    if (rest.starts_with("recv"))
        return "receive";
    return std::string(rest.substr(0, rest.find_first_of("0123456789-<: ")));
}

} // namespace model
