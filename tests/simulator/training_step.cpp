// See training_step.h.
#include "tests/simulator/training_step.h"

#include "tests/simulator/step_parts.h"

namespace simulator {
namespace {

Tape addForward(ProgramBuilder& builder, const Model& model) {
    const auto call = builder.moduleCall("DistributedDataParallel", "torch/nn/parallel/distributed.py(1589)");
    const auto range = builder.annotation("DistributedDataParallel.forward");
    builder.work(60'000);
    return addModelForward(builder, model);
}

void addStep(ProgramBuilder& builder, const JobSpec& spec, const Model& model) {
    const auto step = builder.range({RangeKind::Step, "ProfilerStep#"});
    addBatchFetch(builder, model);
    const auto function = builder.frame("train.py(74): train_step");
    const Blocks batch{addUpload(builder, model.tokenBatch()), addUpload(builder, model.tokenBatch())};
    Tape tape = addForward(builder, model);
    addLoss(builder, model, tape);
    if (spec.leakBytes > 0)
        addLeak(builder, spec.leakBytes);
    const Gradients gradients = addBackward(builder, model, tape, Role::World);
    addGradientNorm(builder, model);
    addOptimizer(builder, gradients);
    releaseAll(builder, batch);
}

} // namespace

Program buildTrainingStep(const JobSpec& spec, const Platform& platform) {
    const Model model{platform, spec.layers};
    ProgramBuilder builder(model.parameterCount() * residentBytesPerParameter, spec.memory);
    addStep(builder, spec, model);
    builder.work(40'000);
    return builder.finish();
}

} // namespace simulator
