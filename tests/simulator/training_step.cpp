// See training_step.h.
#include "tests/simulator/training_step.h"

#include "tests/simulator/transformer.h"

#include <utility>

namespace simulator {
namespace {

using Blocks = std::vector<ProgramBuilder::Block>;

constexpr std::int64_t bucketCapacityBytes = std::int64_t{25} << 20; // PyTorch's default
// A weight, its master copy, two moments and its place in a bucket.
constexpr std::int64_t residentBytesPerParameter = 16;

struct Gradients {
    std::vector<Tensor> buckets;
    Blocks flowing;      // from the node that ran last to the next
    Blocks ofParameters; // until zero_grad
};

void releaseAll(ProgramBuilder& builder, const Blocks& blocks) {
    for (const ProgramBuilder::Block& block : blocks)
        builder.release(block);
}

void addBatchFetch(ProgramBuilder& builder) {
    const auto next = builder.frame("torch/utils/data/dataloader.py(626): __next__");
    const auto range = builder.annotation("enumerate(DataLoader)#_MultiProcessingDataLoaderIter.__next__");
    const auto wait = builder.frame("torch/utils/data/dataloader.py(1120): _try_get_data");
    builder.work(3'600'000);
    for (int tensor = 0; tensor < 2; ++tensor) {
        const auto pin = builder.op("aten::pin_memory", {tokenBatch()});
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

Tape addForward(ProgramBuilder& builder, int layers, const Platform& platform) {
    const auto call = builder.moduleCall("DistributedDataParallel", "torch/nn/parallel/distributed.py(1589)");
    const auto range = builder.annotation("DistributedDataParallel.forward");
    builder.work(60'000);
    return addModelForward(builder, layers, platform);
}

void addStreamWait(ProgramBuilder& builder, Stream waiting, Stream awaited) {
    builder.launch({.kind = TaskKind::RecordEvent, .stream = awaited});
    builder.launch({.kind = TaskKind::WaitEvent, .stream = waiting});
}

void addAllReduce(ProgramBuilder& builder, const Tensor& bucket) {
    const auto call = builder.op("c10d::allreduce_", {bucket});
    addStreamWait(builder, Stream::Communication, Stream::Compute);
    builder.launch({.kind = TaskKind::AllReduce, .bytes = bucket.bytes(), .stream = Stream::Communication});
}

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
void addAccumulation(ProgramBuilder& builder, const Tensor& weight, bool last, std::vector<Tensor>& buckets) {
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
        addAllReduce(builder, buckets.back());
}

void addBucketCopyBack(ProgramBuilder& builder, const std::vector<Tensor>& buckets) {
    {
        const auto wait = builder.op("c10d::wait");
        addStreamWait(builder, Stream::Compute, Stream::Communication);
    }
    for (const Tensor& bucket : buckets) {
        const auto reducer = builder.op("torch.distributed.ddp.reducer::copy_bucket_to_grad");
        builder.launchFrom("aten::copy_", {bucket, bucket},
                           {.kind = TaskKind::CopyOnDevice, .bytes = bucket.bytes()});
    }
}

Gradients addBackward(ProgramBuilder& builder, const Tape& tape) {
    const auto backward = builder.frame("torch/_tensor.py(465): backward");
    const Tensor loss{{}, DataType::Float};
    builder.launchFrom("aten::fill_", {loss}, {TaskKind::Kernel, Kernel::Fill, loss.bytes()});
    const auto engine = builder.frame("torch/autograd/graph.py(739): _engine_run_backward");
    builder.work(120'000);

    builder.switchTo(Thread::Backward);
    Gradients gradients;
    for (auto entry = tape.rbegin(); entry != tape.rend(); ++entry) {
        addNodeBackward(builder, *entry, gradients);
        if (entry->node.weight.elements() > 0)
            addAccumulation(builder, entry->node.weight, entry + 1 == tape.rend(), gradients.buckets);
    }
    addBucketCopyBack(builder, gradients.buckets);
    builder.switchTo(Thread::Main);

    builder.work(80'000);
    releaseAll(builder, std::exchange(gradients.flowing, {}));
    return gradients;
}

// Reading the norm is the step's only synchronisation, so the optimiser's kernels outlast the host's step.
void addGradientNorm(ProgramBuilder& builder, std::int64_t parameters) {
    const Tensor gradients{{parameters}}, norm{{}, DataType::Float};
    const auto clip = builder.frame("torch/nn/utils/clip_grad.py(30): clip_grad_norm_");
    builder.launchFrom("aten::linalg_vector_norm", {gradients},
                       {TaskKind::Kernel, Kernel::Norm, gradients.bytes()});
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

// A common mistake: the script appends a tensor to a list that it never empties.
void addLeak(ProgramBuilder& builder, std::int64_t bytes) {
    const Tensor kept{{(bytes + 1) / 2}};
    const auto log = builder.frame("train.py(58): log_outputs");
    const auto clone = builder.op("aten::clone", {kept});
    builder.leak(bytes);
    builder.launchFrom("aten::copy_", {kept, kept}, {.kind = TaskKind::CopyOnDevice, .bytes = kept.bytes()});
}

void addStep(ProgramBuilder& builder, const JobSpec& spec, const Platform& platform) {
    const auto step = builder.range({RangeKind::Step, "ProfilerStep#"});
    addBatchFetch(builder);
    const auto function = builder.frame("train.py(74): train_step");
    const Blocks batch{addUpload(builder, tokenBatch()), addUpload(builder, tokenBatch())};
    Tape tape = addForward(builder, spec.layers, platform);
    addLoss(builder, tape);
    if (spec.leakBytes > 0)
        addLeak(builder, spec.leakBytes);
    const Gradients gradients = addBackward(builder, tape);
    addGradientNorm(builder, parameterCount(spec.layers));
    addOptimizer(builder, gradients);
    releaseAll(builder, batch);
}

} // namespace

Program buildTrainingStep(const JobSpec& spec, const Platform& platform) {
    ProgramBuilder builder(parameterCount(spec.layers) * residentBytesPerParameter, spec.memory);
    addStep(builder, spec, platform);
    builder.work(40'000);
    return builder.finish();
}

} // namespace simulator
