// The machines a job runs on: their speeds, and where each rank sits. The figures are plausible, not
// measured.
#pragma once

#include "tests/simulator/simulator.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace simulator {

// A byte per nanosecond is a GB/s.
struct Platform {
    std::int64_t flopsPerNs;
    std::int64_t memoryBytesPerNs;
    std::int64_t hostCopyBytesPerNs;
    std::int64_t linkBytesPerNs;    // between the devices of a host
    std::int64_t networkBytesPerNs; // between hosts
    // In a cluster, where each pair of devices has a link of its own.
    std::int64_t pairBytesPerNs, remotePairBytesPerNs;
    std::int64_t launchNs;   // on the calling thread
    std::int64_t dispatchNs; // on the thread that drains the launch queue; 0 when there is no queue
    // Attention is the one operator for which PyTorch has no name common to all devices.
    std::string_view attentionOperator, attentionNode, attentionGradientOperator;
};

inline constexpr Platform ascendPlatform{
    .flopsPerNs = 250'000,
    .memoryBytesPerNs = 1'100,
    .hostCopyBytesPerNs = 22,
    .linkBytesPerNs = 48,
    .networkBytesPerNs = 36,
    .pairBytesPerNs = 27,
    .remotePairBytesPerNs = 22,
    .launchNs = 28'000,
    .dispatchNs = 42'000,
    .attentionOperator = "npu::npu_fusion_attention",
    .attentionNode = "NpuFusionAttentionBackward0",
    .attentionGradientOperator = "npu::npu_fusion_attention_grad",
};

inline constexpr Platform cudaPlatform{
    .flopsPerNs = 230'000,
    .memoryBytesPerNs = 1'400,
    .hostCopyBytesPerNs = 24,
    .linkBytesPerNs = 64,
    .networkBytesPerNs = 40,
    .pairBytesPerNs = 60,
    .remotePairBytesPerNs = 24,
    .launchNs = 20'000,
    .dispatchNs = 0,
    .attentionOperator = "aten::_scaled_dot_product_flash_attention",
    .attentionNode = "ScaledDotProductFlashAttentionBackward0",
    .attentionGradientOperator = "aten::_scaled_dot_product_flash_attention_backward",
};

inline constexpr int devicesPerHost = 8;

inline int ranksPerHostOf(const JobSpec& spec) {
    return spec.cluster ? spec.cluster->ranksPerHost : devicesPerHost;
}

struct Placement {
    Placement(const JobSpec& spec, int rank)
        : rank(rank), host(rank / ranksPerHostOf(spec)), device(rank % ranksPerHostOf(spec)),
          pid(3'104'200 + host % 64 * 811 + device) {}

    std::string hostName() const { return "simulated-host-" + std::to_string(host); }
    std::int64_t queueTid() const { return pid + 1'460; }
    std::int64_t backwardTid() const { return pid + 2'930; }

    int rank;
    int host;
    int device;
    std::int64_t pid; // also the main thread's id
};

} // namespace simulator
