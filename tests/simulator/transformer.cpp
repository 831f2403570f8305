// See transformer.h. Kernel costs follow from the shapes.
#include "tests/simulator/transformer.h"

namespace simulator {
namespace {

constexpr std::int64_t batchSize = 2;
constexpr std::int64_t contextLength = 2048;
constexpr std::int64_t tokenCount = batchSize * contextLength;
constexpr std::int64_t hiddenSize = 2048;
constexpr std::int64_t headCount = 16;
constexpr std::int64_t vocabularySize = 16000;

Tensor activations(std::int64_t width) {
    return {{batchSize, contextLength, width}};
}

// An operator bound by memory, which goes over `tensor` `passes` times.
OperatorCall sweep(std::string name, Kernel kernel, const Tensor& tensor, int passes) {
    return {std::move(name), {tensor}, tensor.bytes(), {{TaskKind::Kernel, kernel, passes * tensor.bytes()}}};
}

OperatorCall matrixProduct(std::string name, Kernel kernel, std::int64_t m, std::int64_t k, std::int64_t n) {
    const Tensor left{{m, k}}, right{{k, n}}, result{{m, n}};
    const Task task{TaskKind::Kernel, kernel, left.bytes() + right.bytes() + result.bytes(), 2 * m * k * n};
    return {std::move(name), {left, right}, result.bytes(), {task}};
}

OperatorCall forParameter(OperatorCall gradient) {
    gradient.parameterGradient = true;
    return gradient;
}

AutogradNode embeddingNode() {
    const Tensor table{{vocabularySize, hiddenSize}};
    OperatorCall lookup = sweep("aten::index_select", Kernel::Gather, activations(hiddenSize), 3);
    lookup.inputs = {table, tokenBatch()};
    return {"aten::embedding",
            lookup,
            "EmbeddingBackward0",
            {forParameter(sweep("aten::embedding_dense_backward", Kernel::EmbeddingGradient, table, 5))},
            table};
}

AutogradNode layerNormNode() {
    const Tensor input = activations(hiddenSize);
    OperatorCall gradient = sweep("aten::native_layer_norm_backward", Kernel::LayerNormGradient, input, 5);
    gradient.kernels.push_back({TaskKind::Kernel, Kernel::LayerNormWeightGradient, 2 * input.bytes()});
    return {"aten::layer_norm",
            sweep("aten::native_layer_norm", Kernel::LayerNorm, input, 4),
            "NativeLayerNormBackward0",
            {gradient},
            {{hiddenSize}}};
}

AutogradNode linearNode(std::int64_t in, std::int64_t out) {
    const Tensor weight{{out, in}};
    OperatorCall product = matrixProduct("aten::addmm", Kernel::Linear, tokenCount, in, out);
    product.inputs.insert(product.inputs.begin(), Tensor{{out}});
    OperatorCall biasGradient = sweep("aten::sum", Kernel::Sum, {{tokenCount, out}}, 1);
    biasGradient.resultBytes = Tensor{{out}}.bytes();
    return {"aten::linear",
            product,
            "AddmmBackward0",
            {{"aten::t", {weight}},
             matrixProduct("aten::mm", Kernel::LinearInputGradient, tokenCount, out, in),
             forParameter(matrixProduct("aten::mm", Kernel::LinearWeightGradient, out, tokenCount, in)),
             forParameter(biasGradient)},
            weight};
}

AutogradNode attentionNode(const Platform& platform) {
    const Tensor heads{{batchSize, headCount, contextLength, hiddenSize / headCount}};
    const std::int64_t bytes = heads.bytes();
    const std::int64_t flops = 4 * tokenCount * contextLength * hiddenSize;
    const OperatorCall forward{std::string(platform.attentionOperator),
                               {heads, heads, heads},
                               bytes,
                               {{TaskKind::Kernel, Kernel::Attention, 4 * bytes, flops}}};
    const OperatorCall gradient{std::string(platform.attentionGradientOperator),
                                {heads, heads, heads, heads},
                                3 * bytes,
                                {{TaskKind::Kernel, Kernel::AttentionGradient, 8 * bytes, flops * 5 / 2}}};
    return {"aten::scaled_dot_product_attention", forward, std::string(platform.attentionNode), {gradient}};
}

AutogradNode geluNode() {
    const Tensor input = activations(4 * hiddenSize);
    return {"",
            sweep("aten::gelu", Kernel::Gelu, input, 2),
            "GeluBackward0",
            {sweep("aten::gelu_backward", Kernel::GeluGradient, input, 3)}};
}

AutogradNode residualNode() {
    OperatorCall add = sweep("aten::add", Kernel::Add, activations(hiddenSize), 3);
    add.inputs.push_back(activations(hiddenSize));
    return {"", add, "AddBackward0", {add}};
}

void record(ProgramBuilder& builder, Tape& tape, AutogradNode node) {
    const int sequence = builder.newAutogradNode();
    ProgramBuilder::Block activation;
    if (node.function.empty()) {
        activation = addCall(builder, node.forward, sequence);
    } else {
        const auto function = builder.op(node.function, node.forward.inputs);
        activation = addCall(builder, node.forward, sequence);
    }
    tape.push_back({std::move(node), sequence, activation});
}

void addLinear(ProgramBuilder& builder, Tape& tape, std::int64_t in, std::int64_t out) {
    const auto call = builder.moduleCall("Linear", "torch/nn/modules/linear.py(116)");
    record(builder, tape, linearNode(in, out));
}

void addLayerNorm(ProgramBuilder& builder, Tape& tape) {
    const auto call = builder.moduleCall("LayerNorm", "torch/nn/modules/normalization.py(201)");
    record(builder, tape, layerNormNode());
}

void addSelfAttention(ProgramBuilder& builder, Tape& tape, const Platform& platform) {
    const auto call = builder.moduleCall("SelfAttention", "model.py(41)");
    addLinear(builder, tape, hiddenSize, 3 * hiddenSize);
    for (const char* view : {"aten::view", "aten::transpose", "aten::split"})
        addCall(builder, {view, {activations(3 * hiddenSize)}});
    record(builder, tape, attentionNode(platform));
    addCall(builder, {"aten::reshape", {activations(hiddenSize)}});
    addLinear(builder, tape, hiddenSize, hiddenSize);
}

void addFeedForward(ProgramBuilder& builder, Tape& tape) {
    const auto call = builder.moduleCall("FeedForward", "model.py(68)");
    addLinear(builder, tape, hiddenSize, 4 * hiddenSize);
    {
        const auto activation = builder.moduleCall("GELU", "torch/nn/modules/activation.py(696)");
        record(builder, tape, geluNode());
    }
    addLinear(builder, tape, 4 * hiddenSize, hiddenSize);
}

void addDecoderLayer(ProgramBuilder& builder, Tape& tape, const Platform& platform) {
    const auto call = builder.moduleCall("DecoderLayer", "model.py(87)");
    addLayerNorm(builder, tape);
    addSelfAttention(builder, tape, platform);
    record(builder, tape, residualNode());
    addLayerNorm(builder, tape);
    addFeedForward(builder, tape);
    record(builder, tape, residualNode());
}

} // namespace

Tensor tokenBatch() {
    return {{batchSize, contextLength}, DataType::Long};
}

std::int64_t parameterCount(int layers) {
    return (2 * vocabularySize + 1 + layers * (12 * hiddenSize + 2)) * hiddenSize;
}

ProgramBuilder::Block addCall(ProgramBuilder& builder, const OperatorCall& call, int sequence) {
    const AutogradLink link = sequence < 0 ? AutogradLink::None : AutogradLink::Forward;
    const auto scope = builder.range({RangeKind::Operator, call.name, call.inputs, sequence, link});
    ProgramBuilder::Block result;
    if (call.resultBytes > 0 && builder.detailedMemory()) {
        result = builder.allocate(call.resultBytes); // a block is named after the innermost operator
    } else if (call.resultBytes > 0) {
        const auto empty = builder.op("aten::empty");
        result = builder.allocate(call.resultBytes);
    }
    for (const Task& kernel : call.kernels)
        builder.launch(kernel);
    return result;
}

Tape addModelForward(ProgramBuilder& builder, int layers, const Platform& platform) {
    Tape tape;
    const auto call = builder.moduleCall("Transformer", "model.py(118)");
    {
        const auto embedding = builder.moduleCall("Embedding", "torch/nn/modules/sparse.py(163)");
        record(builder, tape, embeddingNode());
    }
    for (int layer = 0; layer < layers; ++layer)
        addDecoderLayer(builder, tape, platform);
    addLayerNorm(builder, tape);
    addLinear(builder, tape, hiddenSize, vocabularySize);
    return tape;
}

void addLoss(ProgramBuilder& builder, Tape& tape) {
    const Tensor logits{{tokenCount, vocabularySize}}, labels{{tokenCount}, DataType::Long};
    const auto call = builder.moduleCall("CrossEntropyLoss", "torch/nn/modules/loss.py(1185)");
    const auto loss = builder.op("aten::cross_entropy_loss", {logits, labels});
    record(builder, tape,
           {"aten::log_softmax",
            sweep("aten::_log_softmax", Kernel::LogSoftmax, logits, 3),
            "LogSoftmaxBackward0",
            {sweep("aten::_log_softmax_backward_data", Kernel::LogSoftmaxGradient, logits, 3)}});
    OperatorCall pick = sweep("aten::nll_loss_forward", Kernel::NllLoss, labels, 400);
    pick.inputs = {logits, labels};
    record(builder, tape,
           {"aten::nll_loss",
            pick,
            "NllLossBackward0",
            {sweep("aten::nll_loss_backward", Kernel::NllLossGradient, logits, 1)}});
}

} // namespace simulator
