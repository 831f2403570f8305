// See model_parts.h. Kernel costs follow from the shapes.
#include "tests/simulator/model_parts.h"

#include "tests/simulator/kernel_names.h"

namespace simulator {
namespace {

constexpr std::int64_t headSize = 128;

OperatorCall matrixProduct(std::string name, Kernel kernel, std::int64_t m, std::int64_t k, std::int64_t n) {
    const Tensor left{{m, k}}, right{{k, n}}, result{{m, n}};
    const Task task{TaskKind::Kernel, kernel, left.bytes() + right.bytes() + result.bytes(), 2 * m * k * n};
    return {std::move(name), {left, right}, result.bytes(), {task}};
}

OperatorCall forParameter(OperatorCall gradient) {
    gradient.parameterGradient = true;
    return gradient;
}

} // namespace

std::int64_t Model::parameterCount() const {
    const std::int64_t table = split(vocabularySize), layer = split(12 * hiddenSize) + 2;
    return ((firstStage ? table : 0) + layers * layer + (lastStage ? table + 1 : 0)) * hiddenSize;
}

OperatorCall sweep(std::string name, Kernel kernel, const Tensor& tensor, int passes) {
    return {std::move(name), {tensor}, tensor.bytes(), {{TaskKind::Kernel, kernel, passes * tensor.bytes()}}};
}

AutogradNode embeddingNode(const Model& model) {
    const Tensor table{{model.split(model.vocabularySize), model.hiddenSize}};
    OperatorCall lookup = sweep("aten::index_select", Kernel::Gather, model.activations(model.hiddenSize), 3);
    lookup.inputs = {table, model.tokenBatch()};
    return {"aten::embedding",
            lookup,
            "EmbeddingBackward0",
            {forParameter(sweep("aten::embedding_dense_backward", Kernel::EmbeddingGradient, table, 5))},
            table};
}

AutogradNode layerNormNode(const Model& model) {
    const Tensor input = model.activations(model.hiddenSize);
    OperatorCall gradient = sweep("aten::native_layer_norm_backward", Kernel::LayerNormGradient, input, 5);
    gradient.kernels.push_back({TaskKind::Kernel, Kernel::LayerNormWeightGradient, 2 * input.bytes()});
    return {"aten::layer_norm",
            sweep("aten::native_layer_norm", Kernel::LayerNorm, input, 4),
            "NativeLayerNormBackward0",
            {gradient},
            {{model.hiddenSize}}};
}

AutogradNode linearNode(const Model& model, std::int64_t in, std::int64_t out) {
    const std::int64_t tokenCount = model.tokenCount();
    const Tensor weight{{out, in}};
    OperatorCall product = matrixProduct("aten::addmm", Kernel::Linear, tokenCount, in, out);
    product.inputs.insert(product.inputs.begin(), Tensor{{out}});
    OperatorCall biasGradient = sweep("aten::sum", Kernel::Sum, {{tokenCount, out}}, 1);
    biasGradient.resultBytes = Tensor{{out}}.bytes();
    std::vector<OperatorCall> backward{
        matrixProduct("aten::mm", Kernel::LinearInputGradient, tokenCount, out, in),
        forParameter(matrixProduct("aten::mm", Kernel::LinearWeightGradient, out, tokenCount, in))};
    if (!model.brief) {
        backward.insert(backward.begin(), {"aten::t", {weight}});
        backward.push_back(forParameter(biasGradient));
    }
    return {"aten::linear", product, "AddmmBackward0", backward, weight};
}

AutogradNode attentionNode(const Model& model) {
    const Platform& platform = model.platform;
    const std::int64_t width = model.split(model.hiddenSize);
    const Tensor heads{{model.batchSize, width / headSize, model.contextLength, headSize}};
    const std::int64_t bytes = heads.bytes();
    const std::int64_t flops = 4 * model.tokenCount() * model.contextLength * model.layout.context * width;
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

AutogradNode geluNode(const Model& model) {
    const Tensor input = model.activations(model.split(4 * model.hiddenSize));
    return {"",
            sweep("aten::gelu", Kernel::Gelu, input, 2),
            "GeluBackward0",
            {sweep("aten::gelu_backward", Kernel::GeluGradient, input, 3)}};
}

AutogradNode residualNode(const Model& model) {
    OperatorCall add = sweep("aten::add", Kernel::Add, model.activations(model.hiddenSize), 3);
    add.inputs.push_back(add.inputs.front());
    return {"", add, "AddBackward0", {add}};
}

Task exchangeTask(Exchange exchange, Role role, int peerOffset) {
    return {.kind = TaskKind::Exchange,
            .stream = Stream::Communication,
            .role = role,
            .exchange = exchange,
            .peerOffset = peerOffset};
}

OperatorCall exchangeCall(const Model& model, Task exchange, const Tensor& tensor, bool blocking) {
    OperatorCall call{std::string(exchangeNames(exchange.exchange).torchOperator), {tensor}};
    const auto addWait = [&](Stream waiting, Stream awaited) {
        for (const auto& [kind, stream] :
             {std::pair(TaskKind::RecordEvent, awaited), {TaskKind::WaitEvent, waiting}})
            call.kernels.push_back(
                {.kind = kind, .stream = stream, .role = exchange.role, .recorded = !model.brief});
    };
    exchange.bytes = tensor.bytes();
    addWait(Stream::Communication, Stream::Compute);
    call.kernels.push_back(exchange);
    if (blocking)
        addWait(Stream::Compute, Stream::Communication);
    return call;
}

ProgramBuilder::Block addCall(ProgramBuilder& builder, const OperatorCall& call, int sequence) {
    const AutogradLink link = sequence < 0 ? AutogradLink::None : AutogradLink::Forward;
    const bool computes = !call.kernels.empty() && call.kernels.front().kind == TaskKind::Kernel;
    for (int repeats = computes ? builder.nextRepeats() : 0; repeats > 0; --repeats) {
        builder.swapRandom();
        {
            const auto repeated = builder.op(call.name, call.inputs);
            for (const Task& kernel : call.kernels)
                builder.launch(kernel);
        }
        builder.swapRandom();
    }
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

} // namespace simulator
