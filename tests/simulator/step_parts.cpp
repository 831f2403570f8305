// See step_parts.h.
#include "tests/simulator/step_parts.h"

#include <utility>

namespace simulator {
namespace {

constexpr std::int64_t bucketCapacityBytes = std::int64_t{25} << 20; // PyTorch's default

// The node runs, then its saved activation and the gradients it was given are dropped.
void addNodeBackward(ProgramBuilder& builder, const TapeEntry& entry, Gradients& gradients) {
    const std::string& name = entry.node.backwardName;
    const auto engine = builder.range(
        {RangeKind::Operator, "autograd::engine::evaluate_function: " + name, {}, entry.sequence});
    const Blocks incoming = std::exchange(gradients.flowing, {});
    {
        const auto node =
            builder.range({RangeKind::Operator, name, {}, entry.sequence, AutogradLink::Backward});
        for (const OperatorCall& call : entry.node.backward) {
            const bool kept = call.parameterGradient && builder.detailedMemory();
            (kept ? gradients.ofParameters : gradients.flowing).push_back(addCall(builder, call));
        }
    }
    releaseAll(builder, incoming);
    builder.release(entry.activation);
}

// Moves a weight's gradient into the open bucket, and reduces the bucket once it is full.
void addAccumulation(ProgramBuilder& builder, const Model& model, Role role, const Tensor& weight, bool last,
                     std::vector<Tensor>& buckets) {
    const auto engine = builder.op("autograd::engine::evaluate_function: torch::autograd::AccumulateGrad");
    addCall(builder, {"torch::autograd::AccumulateGrad", {weight}});
    {
        const auto reducer = builder.op("torch::distributed::reducer::mul_out");
        builder.launchFrom("aten::mul", {weight}, {TaskKind::Kernel, Kernel::Scale, 2 * weight.bytes()});
    }
    if (buckets.empty() || buckets.back().bytes() >= bucketCapacityBytes)
        buckets.push_back({{0}});
    buckets.back().shape[0] += weight.elements();
    if (last || buckets.back().bytes() >= bucketCapacityBytes)
        addCall(builder, exchangeCall(model, exchangeTask(Exchange::AllReduce, role), buckets.back(), false));
}

void addBucketCopyBack(ProgramBuilder& builder, Role role, const std::vector<Tensor>& buckets) {
    {
        const auto wait = builder.op("c10d::wait");
        builder.launch({.kind = TaskKind::RecordEvent, .stream = Stream::Communication, .role = role});
        builder.launch({.kind = TaskKind::WaitEvent, .stream = Stream::Compute});
    }
    for (const Tensor& bucket : buckets) {
        const auto reducer = builder.op("torch.distributed.ddp.reducer::copy_bucket_to_grad");
        builder.launchFrom("aten::copy_", {bucket, bucket},
                           {.kind = TaskKind::CopyOnDevice, .bytes = bucket.bytes()});
    }
}

} // namespace

void releaseAll(ProgramBuilder& builder, const Blocks& blocks) {
    for (const ProgramBuilder::Block& block : blocks)
        builder.release(block);
}

void addBatchFetch(ProgramBuilder& builder, const Model& model, std::int64_t delayNs) {
    const auto next = builder.frame("torch/utils/data/dataloader.py(626): __next__");
    const auto range = builder.annotation("enumerate(DataLoader)#_MultiProcessingDataLoaderIter.__next__");
    const auto wait = builder.frame("torch/utils/data/dataloader.py(1120): _try_get_data");
    builder.work(3'600'000);
    builder.stall(delayNs);
    for (int tensor = 0; tensor < 2; ++tensor) {
        const auto pin = builder.op("aten::pin_memory", {model.tokenBatch()});
        builder.work(90'000);
    }
}

ProgramBuilder::Block addUpload(ProgramBuilder& builder, const Tensor& tensor) {
    const auto to = builder.op("aten::to", {tensor});
    const auto copy = builder.op("aten::_to_copy", {tensor});
    const ProgramBuilder::Block block = builder.allocate(tensor.bytes());
    builder.launchFrom("aten::copy_", {tensor, tensor},
                       {.kind = TaskKind::CopyToDevice, .bytes = block.bytes});
    return block;
}

Gradients addBackward(ProgramBuilder& builder, const Model& model, const Tape& tape,
                      std::optional<Role> reducedOver) {
    const auto backward = builder.frame("torch/_tensor.py(465): backward");
    const Tensor loss{{}, DataType::Float};
    if (model.lastStage)
        builder.launchFrom("aten::fill_", {loss}, {TaskKind::Kernel, Kernel::Fill, loss.bytes()});
    const auto engine = builder.frame("torch/autograd/graph.py(739): _engine_run_backward");
    builder.work(120'000);

    builder.switchTo(Thread::Backward);
    Gradients gradients;
    for (auto entry = tape.rbegin(); entry != tape.rend(); ++entry) {
        addNodeBackward(builder, *entry, gradients);
        if (reducedOver && entry->node.weight.elements() > 0)
            addAccumulation(builder, model, *reducedOver, entry->node.weight, entry + 1 == tape.rend(),
                            gradients.buckets);
    }
    if (reducedOver)
        addBucketCopyBack(builder, *reducedOver, gradients.buckets);
    builder.switchTo(Thread::Main);

    builder.work(80'000);
    releaseAll(builder, std::exchange(gradients.flowing, {}));
    return gradients;
}

void addGradientNorm(ProgramBuilder& builder, const Model& model) {
    const Tensor gradients{{model.parameterCount()}}, norm{{}, DataType::Float};
    const auto clip = builder.frame("torch/nn/utils/clip_grad.py(30): clip_grad_norm_");
    builder.launchFrom("aten::linalg_vector_norm", {gradients},
                       {TaskKind::Kernel, Kernel::Norm, gradients.bytes()});
    if (model.layout.tensor * model.layout.pipeline > 1)
        addCall(builder, exchangeCall(model, exchangeTask(Exchange::AllReduce, Role::Model), norm));
    const auto item = builder.op("aten::item", {norm});
    const auto read = builder.op("aten::_local_scalar_dense", {norm});
    builder.launch({.kind = TaskKind::CopyToHost, .bytes = norm.bytes()});
    builder.launch({TaskKind::Synchronize});
}

void addOptimizer(ProgramBuilder& builder, const Gradients& gradients) {
    {
        const auto wrapper = builder.frame("torch/optim/optimizer.py(374): wrapper");
        const auto range = builder.annotation("Optimizer.step#AdamW.step");
        const auto step = builder.frame("torch/optim/adamw.py(161): step");
        builder.work(260'000);
        for (const Tensor& bucket : gradients.buckets)
            builder.launchFrom("aten::_fused_adamw_", {bucket, bucket},
                               {TaskKind::Kernel, Kernel::AdamW, 7 * bucket.bytes()});
    }
    const auto zero = builder.frame("torch/optim/optimizer.py(795): zero_grad");
    const auto range = builder.annotation("Optimizer.zero_grad#AdamW.zero_grad");
    builder.work(110'000);
    releaseAll(builder, gradients.ofParameters);
}

void addLeak(ProgramBuilder& builder, std::int64_t bytes) {
    const Tensor kept{{(bytes + 1) / 2}};
    const auto log = builder.frame("train.py(58): log_outputs");
    const auto clone = builder.op("aten::clone", {kept});
    builder.leak(bytes);
    builder.launchFrom("aten::copy_", {kept, kept}, {.kind = TaskKind::CopyOnDevice, .bytes = kept.bytes()});
}

} // namespace simulator
