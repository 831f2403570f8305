#include "analysis/compare_sheets/kernel_classes.h"

#include "analysis/compare/program_calls.h"
#include "model/text_tests.h"

#include <cmath>

namespace analysis::sheets {
namespace {

using model::containsAnyOf;
using model::SliceId;
using model::SliceKind;

// What a label's texts say, before the operator around the launch is heard.
struct KernelNature {
    enum class Rule : std::uint8_t { None, Fused, Own, OperatorFirst };
    Rule rule = Rule::None;
    KernelClass own = KernelClass::Vector;
    bool secondPart = false;
    bool onCube = false;
};

KernelNature kernelNatureOf(const model::Rank& rank, const model::Label& label, bool onNpu) {
    using Rule = KernelNature::Rule;
    const std::string name = model::lowerAscii(rank.strings[label.name]);
    if (!onNpu) {
        const bool cube = containsAnyOf(name, {"gemm", "conv", "cutlass", "wgrad", "gemvx"});
        return {Rule::OperatorFirst, cube ? KernelClass::Cube : KernelClass::Vector, !cube, cube};
    }
    const std::string type = model::lowerAscii(rank.strings[label.type]);
    const std::string_view core = rank.strings[label.core];
    const bool cube = model::isAnyOf(core, {"AI_CORE", "MIX_AIC"});
    if (!cube && !containsAnyOf(core, {"VECTOR", "AIV"}))
        return {};
    if (containsAnyOf(type, {"pagedattention"}))
        return {Rule::Own, KernelClass::PagedAttention};
    if (name.starts_with("aclnninplacecopy") && containsAnyOf(name, {"tensormove"}))
        return {Rule::Own, KernelClass::TensorMove};
    if (model::isAnyOf(name, {"allgathermatmul", "matmulreducescatter", "matmulallreduce"}))
        return {Rule::Fused};
    const bool backward = containsAnyOf(type, {"bwd", "grad", "backprop"});
    const KernelClass own = containsAnyOf(type, {"flashattention", "fusedinferattention"})
                                ? (backward ? KernelClass::AttentionBackward : KernelClass::Attention)
                            : type.starts_with("conv")
                                ? (backward ? KernelClass::ConvBackward : KernelClass::Conv)
                            : containsAnyOf(type, {"matmul"}) ? KernelClass::Matmul
                            : cube                            ? KernelClass::Cube
                                                              : KernelClass::Vector;
    return {Rule::OperatorFirst, own,
            own == KernelClass::Vector && !containsAnyOf(name, {"cast", "transdata", "transpose"}), cube};
}

std::optional<KernelClass> kernelClassOfOperator(std::string_view spelt) {
    const std::string name = model::lowerAscii(spelt);
    const bool backward = containsAnyOf(name, {"bwd", "back", "grad"});
    if (containsAnyOf(name, {"flash_attention", "fusion_attention", "flashattn", "xformers_flash",
                             "efficient_attention", "flash2attn"}))
        return backward ? KernelClass::AttentionBackward : KernelClass::Attention;
    if (containsAnyOf(name, {"aten::conv", "aten::cudnn_convolution"}))
        return backward ? KernelClass::ConvBackward : KernelClass::Conv;
    if (containsAnyOf(name, {"aten::addmm", "aten::bmm", "aten::mm", "aten::matmul"}))
        return KernelClass::Matmul;
    return std::nullopt;
}

// The outermost operator that has a class gives it to all below.
std::vector<std::optional<KernelClass>> kernelClassesOfNodes(const HostTree& tree) {
    std::vector<std::optional<std::optional<KernelClass>>> ofName(tree.rank->strings.size());
    std::vector<std::optional<KernelClass>> classes(tree.nodes.size());
    for (std::uint32_t node = 0; node < classes.size(); ++node) {
        if (const std::uint32_t parent = tree.nodes[node].parent; parent != noNode && classes[parent]) {
            classes[node] = classes[parent];
            continue;
        }
        auto& own = ofName[tree.rank->nameId(tree.nodes[node].slice)];
        if (!own)
            own.emplace(kernelClassOfOperator(tree.name(node)));
        classes[node] =
            *own == KernelClass::Conv && tree.isOnBackwardThread(node) ? KernelClass::ConvBackward : *own;
    }
    return classes;
}

// Their computing is in the hardware counters, and each pair of C_CORE_SQE tasks ends around a transfer.
void addFusedCollectives(KernelClasses& classes, const model::Rank& rank,
                         const std::vector<SliceId>& kernels) {
    std::vector<model::Nanos> endsNs;
    for (SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.slices.kind[id] == SliceKind::DeviceTask && rank.name(id) == "C_CORE_SQE")
            endsNs.push_back(rank.slices.endNs(id));
    }
    std::ranges::sort(endsNs);
    model::SliceSet isFused(rank.slices.size());
    for (const SliceId id : kernels) {
        isFused.insert(id);
        FusedCollective& sums = classes.fused[rank.name(id)];
        sums.own.add(rank.slices.durationNs[id]);
        for (auto at = std::ranges::lower_bound(endsNs, rank.slices.startNs[id]);
             endsNs.end() - at >= 2 && at[1] <= rank.slices.endNs(id); at += 2)
            model::addDuration(sums.communicationNs, at[1] - at[0]);
    }
    if (!rank.hardwareCounters)
        return;
    const model::HardwareCounters& all = rank.hardwareCounters->of(rank);
    for (std::size_t row = 0; row < all.kernels.size(); ++row) {
        const auto timeNs = [&](std::string_view name) -> model::Nanos {
            const auto found = std::ranges::find(all.counters, name, &model::HardwareCounter::name);
            const float value = found != all.counters.end() ? found->value[row] : 0;
            return value > 0 && value < static_cast<float>(model::maxDurationNs) ? std::llround(value) : 0;
        };
        if (const SliceId id = all.kernels[row]; id != model::noSlice && isFused.contains(id))
            model::addDuration(classes.fused[rank.name(id)].computingNs,
                               std::max(timeNs("aic_mac_time_ns"), timeNs("aic_mte2_time_ns")) +
                                   timeNs("aiv_time_ns"));
    }
}

} // namespace

bool hasKernelTypes(const HostTree& tree) {
    return std::ranges::any_of(tree.work, [&](SliceId id) {
        const model::Label& label = tree.rank->labelOf(id);
        return tree.rank->slices.kind[id] == SliceKind::Kernel && label.type != 0 &&
               (label.type != label.name || label.shapes != 0);
    });
}

KernelClasses kernelClassesOf(const HostTree& tree) {
    using Rule = KernelNature::Rule;
    const model::Rank& rank = *tree.rank;
    const bool onNpu = compare::deviceFamilyOf(rank) == compare::DeviceFamily::Npu;
    KernelClasses classes;
    if (onNpu && !hasKernelTypes(tree))
        return classes;
    const std::vector<std::optional<KernelClass>> ofNode = kernelClassesOfNodes(tree);
    std::vector<std::optional<KernelNature>> natures(rank.labels.size());
    std::vector<SliceId> fused;
    for (const SliceId id : tree.work) {
        if (rank.slices.kind[id] != SliceKind::Kernel)
            continue;
        std::optional<KernelNature>& known = natures[rank.slices.label[id]];
        KernelNature nature = known ? *known : known.emplace(kernelNatureOf(rank, rank.labelOf(id), onNpu));
        if (const std::uint32_t node = tree.nodeOf(id);
            nature.rule == Rule::OperatorFirst && node != noNode && ofNode[node])
            nature = {nature.rule, *ofNode[node], !nature.onCube};
        if (nature.rule == Rule::Fused)
            fused.push_back(id);
        else if (nature.rule != Rule::None)
            classes.parts[static_cast<std::size_t>(nature.own)][nature.secondPart ? 1 : 0].add(
                rank.slices.durationNs[id]);
    }
    if (!fused.empty())
        addFusedCollectives(classes, rank, fused);
    return classes;
}

} // namespace analysis::sheets
