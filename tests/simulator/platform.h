// The machines a job runs on: their speeds, and where each rank sits. The figures are plausible, not
// measured.
#pragma once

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
    std::int64_t launchNs;          // on the calling thread
    std::int64_t dispatchNs;        // on the thread that drains the launch queue; 0 when there is no queue
    // Attention is the one operator for which PyTorch has no name common to all devices.
    std::string_view attentionOperator, attentionNode, attentionGradientOperator;
};

inline constexpr Platform ascendPlatform{
    .flopsPerNs = 250'000,
    .memoryBytesPerNs = 1'100,
    .hostCopyBytesPerNs = 22,
    .linkBytesPerNs = 48,
    .networkBytesPerNs = 36,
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
    .launchNs = 20'000,
    .dispatchNs = 0,
    .attentionOperator = "aten::_scaled_dot_product_flash_attention",
    .attentionNode = "ScaledDotProductFlashAttentionBackward0",
    .attentionGradientOperator = "aten::_scaled_dot_product_flash_attention_backward",
};

inline constexpr int devicesPerHost = 8;

struct Placement {
    explicit Placement(int rank)
        : rank(rank), host(rank / devicesPerHost), device(rank % devicesPerHost),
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
