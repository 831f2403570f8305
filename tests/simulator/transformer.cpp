// See transformer.h.
#include "tests/simulator/transformer.h"

namespace simulator {
namespace {

void record(ProgramBuilder& builder, const Model& model, Tape& tape, AutogradNode node) {
    const int sequence = builder.newAutogradNode();
    ProgramBuilder::Block activation;
    if (node.function.empty() || model.brief) {
        activation = addCall(builder, node.forward, sequence);
    } else {
        const auto function = builder.op(node.function, node.forward.inputs);
        activation = addCall(builder, node.forward, sequence);
    }
    tape.push_back({std::move(node), sequence, activation});
}

class ForwardPass {
public:
    ForwardPass(ProgramBuilder& builder, const Model& model)
        : m_builder(builder), m_model(model), m_hidden(model.hiddenSize) {}

    Tape run() {
        const auto call = m_builder.moduleCall("Transformer", "model.py(118)");
        if (m_model.firstStage) {
            const auto embedding = m_builder.moduleCall("Embedding", "torch/nn/modules/sparse.py(163)");
            add(embeddingNode(m_model));
            leaveTensorRegion();
        }
        for (int layer = 0; layer < m_model.layers; ++layer) {
            const auto decoder = m_builder.moduleCall("DecoderLayer", "model.py(87)");
            if (m_model.brief)
                addBriefLayer();
            else
                addLayer();
        }
        if (m_model.lastStage) {
            addLayerNorm();
            enterTensorRegion();
            addLinear(m_hidden, m_model.split(m_model.vocabularySize));
        }
        return std::move(m_tape);
    }

private:
    void add(AutogradNode node) { record(m_builder, m_model, m_tape, std::move(node)); }

    // Each rank computes a part of the sums that leave the region, and of the gradients that enter it.
    OperatorCall tensorSum() const {
        return exchangeCall(m_model, exchangeTask(Exchange::AllReduce, Role::Tensor),
                            m_model.exchanged(m_hidden));
    }

    void enterTensorRegion() {
        if (m_model.layout.tensor > 1)
            add({"", {"_CopyToModelParallelRegion"}, "_CopyToModelParallelRegionBackward", {tensorSum()}});
    }

    void leaveTensorRegion() {
        if (m_model.layout.tensor > 1)
            add({"_ReduceFromModelParallelRegion", tensorSum(), "_ReduceFromModelParallelRegionBackward"});
    }

    void addAttention() {
        if (m_model.layout.context > 1) {
            const Tensor keys = m_model.exchanged(m_model.split(2 * m_hidden) * m_model.layout.context);
            add({"_GatherKeysAndValues",
                 exchangeCall(m_model, exchangeTask(Exchange::AllGather, Role::Context), keys),
                 "_GatherKeysAndValuesBackward",
                 {exchangeCall(m_model, exchangeTask(Exchange::ReduceScatter, Role::Context), keys)}});
        }
        add(attentionNode(m_model));
    }

    // To the experts, or back from them.
    void routeTokens() {
        if (m_model.layout.expert == 1)
            return;
        const OperatorCall call = exchangeCall(m_model, exchangeTask(Exchange::AllToAll, Role::Expert),
                                               m_model.exchanged(m_hidden));
        add({"_AllToAll", call, "_AllToAllBackward", {call}});
    }

    void addLinear(std::int64_t in, std::int64_t out) {
        const auto call = m_builder.moduleCall("Linear", "torch/nn/modules/linear.py(116)");
        add(linearNode(m_model, in, out));
    }

    void addLayerNorm() {
        const auto call = m_builder.moduleCall("LayerNorm", "torch/nn/modules/normalization.py(201)");
        add(layerNormNode(m_model));
    }

    void addSelfAttention() {
        const auto call = m_builder.moduleCall("SelfAttention", "model.py(41)");
        const std::int64_t width = m_model.split(m_hidden);
        enterTensorRegion();
        addLinear(m_hidden, 3 * width);
        for (const char* view : {"aten::view", "aten::transpose", "aten::split"})
            addCall(m_builder, {view, {m_model.activations(3 * width)}});
        addAttention();
        addCall(m_builder, {"aten::reshape", {m_model.activations(width)}});
        addLinear(width, m_hidden);
        leaveTensorRegion();
    }

    void addFeedForward() {
        const auto call = m_builder.moduleCall("FeedForward", "model.py(68)");
        routeTokens();
        enterTensorRegion();
        addLinear(m_hidden, m_model.split(4 * m_hidden));
        {
            const auto activation = m_builder.moduleCall("GELU", "torch/nn/modules/activation.py(696)");
            add(geluNode(m_model));
        }
        addLinear(m_model.split(4 * m_hidden), m_hidden);
        leaveTensorRegion();
        routeTokens();
    }

    void addLayer() {
        addLayerNorm();
        addSelfAttention();
        add(residualNode(m_model));
        addLayerNorm();
        addFeedForward();
        add(residualNode(m_model));
    }

    // With the weights of a whole layer in two matrices.
    void addBriefLayer() {
        enterTensorRegion();
        add(linearNode(m_model, m_hidden, m_model.split(6 * m_hidden)));
        addAttention();
        routeTokens();
        add(linearNode(m_model, m_model.split(6 * m_hidden), m_hidden));
        leaveTensorRegion();
    }

    ProgramBuilder& m_builder;
    const Model& m_model;
    std::int64_t m_hidden;
    Tape m_tape;
};

} // namespace

Tape addModelForward(ProgramBuilder& builder, const Model& model) {
    return ForwardPass(builder, model).run();
}

void addLoss(ProgramBuilder& builder, const Model& model, Tape& tape) {
    const Tensor logits{{model.tokenCount(), model.split(model.vocabularySize)}};
    const Tensor labels{{model.tokenCount()}, DataType::Long};
    const auto call = builder.moduleCall("CrossEntropyLoss", "torch/nn/modules/loss.py(1185)");
    const auto loss = builder.op("aten::cross_entropy_loss", {logits, labels});
    record(builder, model, tape,
           {"aten::log_softmax",
            sweep("aten::_log_softmax", Kernel::LogSoftmax, logits, 3),
            "LogSoftmaxBackward0",
            {sweep("aten::_log_softmax_backward_data", Kernel::LogSoftmaxGradient, logits, 3)}});
    OperatorCall pick = sweep("aten::nll_loss_forward", Kernel::NllLoss, labels, 400);
    pick.inputs = {logits, labels};
    record(builder, model, tape,
           {"aten::nll_loss",
            pick,
            "NllLossBackward0",
            {sweep("aten::nll_loss_backward", Kernel::NllLossGradient, logits, 1)}});
}

} // namespace simulator
