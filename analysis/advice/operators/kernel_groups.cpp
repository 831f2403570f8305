#include "analysis/advice/operators/kernel_groups.h"

#include "model/shapes.h"

#include <cmath>

namespace analysis::advice::tuning {
namespace {

constexpr std::array<std::string_view, pipeCount> pipeNames{"aic_mac",     "aic_mte2",   "aic_mte1",
                                                            "aic_fixpipe", "aic_scalar", "aiv_vec",
                                                            "aiv_mte2",    "aiv_mte3",   "aiv_scalar"};

// The older chips have one kind of core, and their counters no prefix.
const model::HardwareCounter* pipeCounter(const model::Rank& rank, std::string_view pipe) {
    const std::string name = std::string(pipe) + "_ratio";
    const model::HardwareCounter* counter = counterNamed(rank, name);
    return counter ? counter : counterNamed(rank, std::string_view(name).substr(4));
}

void measureGroups(const model::Rank& rank, KernelGroups& kernels) {
    const std::vector<model::SliceId>& ids = rank.hardwareCounters->of(rank).kernels;
    const std::size_t none = kernels.groups.size();
    std::vector<std::pair<std::uint32_t, float>> rows(ids.size(), {none, 0}); // group and duration
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (const model::SliceId id = ids[row];
            id != model::noSlice && rank.slices.kind[id] == model::SliceKind::Kernel)
            rows[row] = {kernels.byLabel[rank.slices.label[id]],
                         static_cast<float>(rank.slices.durationNs[id])};
    }
    const auto forEachMean = [&](const model::HardwareCounter* counter, const auto& visit) {
        std::vector<std::pair<double, double>> sums(none + 1); // and the durations that they cover
        for (std::size_t row = 0; counter && row < rows.size(); ++row) {
            if (const double value = counter->value[row]; value >= 0) {
                sums[rows[row].first].first += counter->isRate ? value * rows[row].second : value;
                sums[rows[row].first].second += rows[row].second;
            }
        }
        for (std::size_t group = 0; group < none; ++group) {
            if (sums[group].first > 0 && sums[group].second > 0)
                visit(kernels.groups[group], std::min(1.0, sums[group].first / sums[group].second));
        }
    };
    for (std::size_t pipe = 0; pipe < pipeCount; ++pipe) {
        forEachMean(pipeCounter(rank, pipeNames[pipe]), [&](KernelGroup& group, double share) {
            group.busy[pipe] = std::round(share * 1e4) / 1e4; // a float's 0.95 is less than 0.95
            group.measured = kernels.measured = true;
        });
    }
    for (const char* time : {"aiv_time_ns", "aicore_time_ns"})
        forEachMean(counterNamed(rank, time),
                    [](KernelGroup& group, double share) { group.onCores = share; });
}

void findFamilies(const model::Rank& rank, KernelGroups& kernels) {
    constexpr double fewestCubeBytes = 100 << 20; // over all calls, at two bytes an element
    constexpr model::Nanos largeTypeNs = 1'000'000'000;
    std::map<model::StringId, model::Nanos> byType;
    for (const KernelGroup& group : kernels.groups)
        model::addDuration(byType[rank.labels[group.label].type], group.totalNs);
    for (KernelGroup& group : kernels.groups) {
        const model::Label& label = rank.labels[group.label];
        const std::string_view core = rank.strings[label.core];
        const std::string_view type = rank.strings[label.type];
        if (type == "FlashAttentionScore" || type == "FlashAttentionScoreGrad") {
            group.family = KernelFamily::Attention;
        } else if (core == "AI_VECTOR_CORE" || core == "MIX_AIV") {
            if (byType[label.type] >= std::min(largeTypeNs, kernels.totalNs / 100))
                group.family = KernelFamily::Vector;
        } else if ((core == "AI_CORE" || core == "MIX_AIC") &&
                   label.computeClass == model::ComputeClass::Matmul) {
            const double elements = model::elementsIn(rank.strings[label.shapes]) +
                                    model::elementsIn(rank.strings[label.outputShapes]);
            if (2 * elements * static_cast<double>(group.slices.size()) >= fewestCubeBytes)
                group.family = KernelFamily::Cube;
        }
    }
}

} // namespace

const model::HardwareCounter* counterNamed(const model::Rank& rank, std::string_view name) {
    if (!rank.hardwareCounters)
        return nullptr;
    const std::vector<model::HardwareCounter>& all = rank.hardwareCounters->of(rank).counters;
    const auto counter = std::ranges::find(all, name, &model::HardwareCounter::name);
    return counter != all.end() ? &*counter : nullptr;
}

std::string_view pipeName(Pipe pipe) {
    return pipeNames[static_cast<std::size_t>(pipe)];
}

KernelGroups groupKernels(const model::Rank& rank) {
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    KernelGroups kernels;
    kernels.byLabel.assign(rank.labels.size(), none);
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.slices.kind[id] != model::SliceKind::Kernel)
            continue;
        std::uint32_t& index = kernels.byLabel[rank.slices.label[id]];
        if (index == none) {
            index = static_cast<std::uint32_t>(kernels.groups.size());
            kernels.groups.push_back({rank.slices.label[id]});
        }
        kernels.groups[index].slices.push_back(id);
        model::addDuration(kernels.groups[index].totalNs, rank.slices.durationNs[id]);
        model::addDuration(kernels.totalNs, rank.slices.durationNs[id]);
    }
    if (rank.hardwareCounters)
        measureGroups(rank, kernels);
    findFamilies(rank, kernels);
    return kernels;
}

Suspect suspectOf(const model::Rank& rank, const KernelGroup& group, std::string seen) {
    const model::Label& label = rank.labels[group.label];
    return {std::string(rank.strings[label.name]),
            std::string(rank.strings[label.shapes]),
            std::move(seen),
            group.slices,
            std::ssize(group.slices),
            group.totalNs};
}

} // namespace analysis::advice::tuning
