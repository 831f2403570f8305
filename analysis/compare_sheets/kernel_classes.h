// Sorts a rank's kernels into the classes of msprof-analyze's overall sheet.
#pragma once

#include "analysis/compare_sheets/host_tree.h"
#include "analysis/compare_sheets/sheet.h"

namespace analysis::sheets {

// Ascend's Level1 and above record them.
bool hasKernelTypes(const HostTree& tree);

// Each has two parts: on the cube and on the vector unit, or for Vector with and without conversions.
constexpr std::array<std::string_view, 9> kernelClassNames{"Flash Attention (Forward)",
                                                           "Flash Attention (Backward)",
                                                           "Conv (Forward)",
                                                           "Conv (Backward)",
                                                           "Matmul",
                                                           "Page Attention",
                                                           "Vector",
                                                           "Cube",
                                                           "SDMA (Tensor Move)"};
enum class KernelClass : std::uint8_t {
    Attention,
    AttentionBackward,
    Conv,
    ConvBackward,
    Matmul,
    PagedAttention,
    Vector,
    Cube,
    TensorMove,
};

// A kernel that both computes and communicates.
struct FusedCollective {
    Durations own;
    model::Nanos computingNs = 0;
    model::Nanos communicationNs = 0;
};

struct KernelClasses {
    std::array<std::array<Durations, 2>, kernelClassNames.size()> parts;
    FirstSeen<FusedCollective> fused;
};

KernelClasses kernelClassesOf(const HostTree& tree);

} // namespace analysis::sheets
