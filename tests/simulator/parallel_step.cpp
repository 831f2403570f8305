// See parallel_step.h.
#include "tests/simulator/parallel_step.h"

#include "tests/simulator/step_parts.h"

#include <algorithm>
#include <deque>

namespace simulator {
namespace {

Model modelOfStage(const JobSpec& spec, const ClusterSpec& cluster, const Platform& platform, int stage,
                   int longerPercent) {
    constexpr std::int64_t sequenceLength = 4096;
    const Layout& layout = cluster.layout;
    const std::int64_t length = sequenceLength / layout.context;
    // The batch grows with the ranks that share it, so that the device stays busier than the host.
    return {.platform = platform,
            .layers = spec.layers,
            .batchSize = (layout.tensor * layout.context + 1) / 2,
            .contextLength = length * (100 + longerPercent) / 100,
            .hiddenSize = 4096,
            .vocabularySize = cluster.brief ? 4096 : 8192,
            .exchangedLength = length,
            .layout = layout,
            .firstStage = stage == 0,
            .lastStage = stage == layout.pipeline - 1,
            .brief = cluster.brief};
}

class StageStep {
public:
    StageStep(const JobSpec& spec, const ClusterSpec& cluster, const Platform& platform, int stage,
              const Fault& fault)
        : m_spec(spec), m_layout(cluster.layout), m_stage(stage), m_fault(fault),
          m_dataSize(spec.ranks / (m_layout.tensor * m_layout.context * m_layout.pipeline)),
          m_model(modelOfStage(spec, cluster, platform, stage, percentOf(FaultKind::LargerShapes))),
          m_builder(m_model.parameterCount() * residentBytesPerParameter, spec.memory) {}

    Program build() {
        m_builder.repeatCalls(percentOf(FaultKind::MoreKernels));
        addStep();
        m_builder.work(40'000);
        Program program = m_builder.finish();
        program.clockPercent += percentOf(FaultKind::Frequency);
        program.kernelPercent = program.clockPercent + percentOf(FaultKind::SlowerKernels);
        return program;
    }

private:
    int percentOf(FaultKind kind) const { return m_fault.kind == kind ? m_fault.percent : 0; }
    std::int64_t delayOf(FaultKind kind) const { return m_fault.kind == kind ? m_fault.delayNs : 0; }
    // Only where no other exchange would queue up behind the buckets.
    bool overlapsReduction() const {
        return m_dataSize == m_spec.ranks && m_dataSize > 1 && m_layout.expert == 1;
    }

    void addStep() {
        const auto step = m_builder.range({RangeKind::Step, "ProfilerStep#"});
        addBatchFetch(m_builder, m_model, delayOf(FaultKind::DataLoading));
        const auto function = m_builder.frame("train.py(74): train_step");
        const Blocks batch{addUpload(m_builder, m_model.tokenBatch())};
        {
            const auto prepare = m_builder.frame("train.py(41): prepare_batch");
            m_builder.work(150'000);
            m_builder.stall(delayOf(FaultKind::Host));
        }
        addMicroBatches();
        if (m_spec.leakBytes > 0)
            addLeak(m_builder, m_spec.leakBytes);
        if (!overlapsReduction())
            addReduction();
        if (m_model.lastStage && m_dataSize > 1) // the loss, for the log
            exchange(Exchange::AllReduce, Role::Data, {{}, DataType::Float});
        addGradientNorm(m_builder, m_model);
        addOptimizer(m_builder, m_gradients);
        releaseAll(m_builder, batch);
    }

    // A send waits for its receive. So where two stages trade, the activations always go before the
    // gradients.
    void addMicroBatches() {
        const auto schedule = m_builder.frame("schedules.py(1271): forward_backward");
        const int count = m_layout.microBatches, warmUp = std::min(m_layout.pipeline - m_stage - 1, count);
        pass(Exchange::Receive, -1);
        for (int turn = 0; turn < count + warmUp; ++turn) {
            if (turn < count) {
                addForwardPass(turn == 0);
                pass(Exchange::Send, 1);
            }
            if (turn >= warmUp) {
                pass(Exchange::Receive, 1);
                addBackwardPass(turn == count + warmUp - 1);
            }
            if (turn + 1 < count)
                pass(Exchange::Receive, -1);
            if (turn >= warmUp)
                pass(Exchange::Send, -1);
        }
    }

    void addForwardPass(bool first) {
        const auto frame = m_builder.frame("schedules.py(168): forward_step");
        m_builder.restartModules();
        Tape& tape = m_tapes.emplace_back(addModelForward(m_builder, m_model));
        if (m_model.lastStage)
            addLoss(m_builder, m_model, tape);
        if (!first)
            return;
        const auto collection = m_builder.range({RangeKind::GarbageCollection, "Python GC"});
        m_builder.work(200'000);
        m_builder.stall(delayOf(FaultKind::GarbageCollection));
    }

    void addBackwardPass(bool last) {
        const auto frame = m_builder.frame("schedules.py(291): backward_step");
        const auto reducedOver =
            last && overlapsReduction() ? std::optional(Role::DataContext) : std::nullopt;
        Gradients gradients = addBackward(m_builder, m_model, m_tapes.front(), reducedOver);
        m_tapes.pop_front();
        releaseAll(m_builder, m_gradients.ofParameters); // added to the new ones
        m_gradients = std::move(gradients);
    }

    // With the stage at `offset`, if there is one.
    void pass(Exchange direction, int offset) {
        if (m_stage + offset >= 0 && m_stage + offset < m_layout.pipeline)
            exchange(direction, Role::Pipeline, m_model.exchanged(m_model.hiddenSize), offset);
    }

    void addReduction() {
        const auto frame = m_builder.frame("finalize_model_grads.py(112): finalize_model_grads");
        const std::int64_t hidden = m_model.hiddenSize;
        const Tensor experts{{m_layout.expert > 1 ? m_model.layers * m_model.split(8 * hidden) * hidden : 0}};
        const Tensor dense{{m_model.parameterCount() - experts.elements()}};
        m_gradients.buckets = {dense};
        if (m_dataSize * m_layout.context > 1)
            exchange(Exchange::AllReduce, Role::DataContext, dense);
        if (m_layout.expert > 1)
            m_gradients.buckets.push_back(experts);
        if (m_layout.expert > 1 && m_dataSize > m_layout.expert)
            exchange(Exchange::AllReduce, Role::ExpertData, experts);
        if (m_model.firstStage != m_model.lastStage) // they share the table of embeddings
            exchange(Exchange::AllReduce, Role::Embedding, {{m_model.split(m_model.vocabularySize), hidden}});
    }

    void exchange(Exchange kind, Role role, const Tensor& tensor, int peerOffset = 0) {
        addCall(m_builder, exchangeCall(m_model, exchangeTask(kind, role, peerOffset), tensor));
    }

    const JobSpec& m_spec;
    const Layout& m_layout;
    int m_stage;
    const Fault& m_fault;
    int m_dataSize;
    Model m_model;
    ProgramBuilder m_builder;
    std::deque<Tape> m_tapes; // of the micro-batches that await their backward pass
    Gradients m_gradients;
};

} // namespace

Program buildParallelStep(const JobSpec& spec, const ClusterSpec& cluster, const Platform& platform,
                          int stage, const Fault& fault) {
    return StageStep(spec, cluster, platform, stage, fault).build();
}

} // namespace simulator
