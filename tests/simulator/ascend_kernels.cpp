// See ascend_kernels.h. The counters follow from the arithmetic and the bytes that set a kernel's duration.
#include "tests/simulator/ascend_kernels.h"

#include "tests/simulator/kernel_names.h"
#include "tests/simulator/platform.h"

#include <algorithm>

namespace simulator {
namespace {

constexpr int cubeCores = 24, vectorCores = 48;

std::vector<Tensor> outputsOf(Kernel kernel, const std::vector<Tensor>& inputs) {
    const Tensor &first = inputs.front(), &last = inputs.back();
    switch (kernel) {
    case Kernel::Gather: return {{{last.shape[0], last.shape[1], first.shape[1]}}};
    case Kernel::Linear:
    case Kernel::LinearInputGradient:
    case Kernel::LinearWeightGradient: return {{{inputs[inputs.size() - 2].shape[0], last.shape[1]}}};
    case Kernel::AttentionGradient: return {first, first, first};
    case Kernel::LayerNormWeightGradient: return {{{first.shape.back()}}, {{first.shape.back()}}};
    case Kernel::Sum: return {{{first.shape.back()}}};
    case Kernel::NllLoss:
    case Kernel::Norm: return {{{}, DataType::Float}};
    default: return {first};
    }
}

TensorTexts tensorTexts(const std::vector<Tensor>& tensors) {
    TensorTexts texts{"\""};
    for (const Tensor& tensor : tensors) {
        const std::string_view separator = &tensor == tensors.data() ? "" : ";";
        texts.shapes.append(separator).append(tensor.extents(","));
        texts.dataTypes.append(separator).append(tensor.type == DataType::BFloat16 ? "DT_BF16"
                                                 : tensor.type == DataType::Float  ? "FLOAT"
                                                                                   : "INT64");
        texts.formats.append(separator).append("FORMAT_ND");
    }
    texts.shapes += '"';
    return texts;
}

std::vector<PipeMetric> listPipeMetrics() {
    using Unit = PipeMetric::Unit;
    std::vector<PipeMetric> metrics;
    const auto addCore = [&](const std::string& core, const char* timeColumn,
                             std::initializer_list<const char*> pipes) {
        const auto add = [&](const std::string& name, Unit unit) {
            metrics.push_back({core + name + (unit == Unit::Nanoseconds ? "(us)" : ""), core + name, unit});
        };
        metrics.push_back({timeColumn, core + "total_time", Unit::Nanoseconds});
        add("total_cycles", Unit::Cycles);
        for (const std::string pipe : pipes) {
            add(pipe + "_time", Unit::Nanoseconds);
            add(pipe + "_ratio", Unit::Permille);
        }
        add("icache_miss_rate", Unit::Permille);
    };
    addCore("aic_", "aicore_time(us)", {"mac", "scalar", "mte1", "mte2", "fixpipe"});
    addCore("aiv_", "aiv_time(us)", {"vec", "scalar", "mte2", "mte3"});
    return metrics;
}

} // namespace

const std::vector<PipeMetric>& pipeMetrics() {
    static const std::vector<PipeMetric> metrics = listPipeMetrics();
    return metrics;
}

KernelDescription describeKernel(const Task& task, const std::vector<Tensor>& inputs) {
    constexpr std::int64_t bytesPerCore = 16'384;
    const AscendKernel names = ascendKernel(task.kernel);
    const bool cube = task.flops > 0;
    return {.type = names.name.substr(names.name.rfind('_') + 1),
            .core = cube || names.taskType != "AI_CORE" ? names.taskType : "AI_VECTOR_CORE",
            .blockDim =
                cube ? cubeCores
                     : static_cast<int>(std::clamp<std::int64_t>(task.bytes / bytesPerCore, 1, vectorCores)),
            .mixBlockDim = names.taskType == "MIX_AIC" ? vectorCores : 0,
            .inputs = tensorTexts(inputs),
            .outputs = tensorTexts(outputsOf(task.kernel, inputs))};
}

PipeCounters measurePipes(const TimedTask& timed, const KernelDescription& kernel, std::int64_t megahertz,
                          Random& random) {
    constexpr std::int64_t startUpNs = 1'100; // less than any kernel takes
    const std::int64_t durationNs = timed.device.durationNs();
    // Thousandths of the duration that the arithmetic alone, or the bytes alone, would take.
    const std::int64_t arithmetic = timed.task->flops / ascendPlatform.flopsPerNs * 1000 / durationNs;
    const std::int64_t traffic = timed.task->bytes / ascendPlatform.memoryBytesPerNs * 1000 / durationNs;

    PipeCounters counters{};
    std::size_t next = 0;
    const auto addCore = [&](bool used, int cores, std::initializer_list<std::int64_t> pipeShares) {
        const std::int64_t busyNs = used ? durationNs - startUpNs : 0;
        counters[next++] = busyNs;
        counters[next++] = busyNs * megahertz * cores / 1000;
        for (const std::int64_t typical : pipeShares) {
            const std::int64_t share = used ? std::min<std::int64_t>(random.around(typical, 4), 995) : 0;
            counters[next++] = busyNs * share / 1000;
            counters[next++] = share;
        }
        counters[next++] = used ? 1 + 200'000 / durationNs : 0; // a short kernel never warms the cache
    };
    const bool mixed = kernel.mixBlockDim > 0;
    addCore(kernel.usesCube(), kernel.blockDim,
            {arithmetic * (mixed ? 52 : 88) / 100, 310, arithmetic * 45 / 100, 480 + traffic / 2, 90});
    addCore(kernel.usesVector(), mixed ? kernel.mixBlockDim : kernel.blockDim,
            {mixed ? 690 : 40 + traffic / 4, 60 + std::max<std::int64_t>(0, 900 - traffic) / 2,
             30 + traffic * 78 / 100, 20 + traffic * 35 / 100});
    return counters;
}

std::int64_t cubeUtilisation(const PipeCounters& counters, Span time) {
    const std::int64_t cubeCycles = counters[1];
    return cubeCycles * 100'000 / (time.durationNs() * coreMegahertz * cubeCores / 1000);
}

} // namespace simulator
