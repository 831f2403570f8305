// The operators that the model is made of, with their shapes and kernels.
#pragma once

#include "tests/simulator/platform.h"
#include "tests/simulator/program_builder.h"

namespace simulator {

// The part of the model that one rank holds, and its batch.
struct Model {
    const Platform& platform;
    int layers;
    std::int64_t batchSize = 2, contextLength = 2048, hiddenSize = 2048, vocabularySize = 16000;
    std::int64_t exchangedLength = 2048; // the length on which the ranks agree, whatever their own
    Layout layout;
    bool firstStage = true, lastStage = true;
    bool brief = false;

    std::int64_t tokenCount() const { return batchSize * contextLength; }
    Tensor tokenBatch() const { return {{batchSize, contextLength}, DataType::Long}; }
    Tensor activations(std::int64_t width) const { return {{batchSize, contextLength, width}}; }
    Tensor exchanged(std::int64_t width) const { return {{batchSize, exchangedLength, width}}; }
    // This rank's share of a width that tensor parallelism splits.
    std::int64_t split(std::int64_t width) const { return width / layout.tensor; }
    std::int64_t parameterCount() const;
};

// An operator that allocates its result and launches kernels. A view does neither.
struct OperatorCall {
    std::string name;
    std::vector<Tensor> inputs;
    std::int64_t resultBytes = 0;
    std::vector<Task> kernels;
    bool parameterGradient = false; // the result lives until zero_grad
};

// A differentiable function.
struct AutogradNode {
    std::string function; // the operator that Python calls; empty when that is `forward` itself
    OperatorCall forward;
    std::string backwardName;
    std::vector<OperatorCall> backward;
    Tensor weight = {{0}};
};

// An operator bound by memory, which goes over `tensor` `passes` times.
OperatorCall sweep(std::string name, Kernel kernel, const Tensor& tensor, int passes);

AutogradNode embeddingNode(const Model& model);
AutogradNode layerNormNode(const Model& model);
AutogradNode linearNode(const Model& model, std::int64_t in, std::int64_t out);
AutogradNode attentionNode(const Model& model);
AutogradNode geluNode(const Model& model);
AutogradNode residualNode(const Model& model);

// The exchange waits for the kernels before it. If `blocking`, those after it wait for the exchange.
OperatorCall exchangeCall(const Model& model, Task exchange, const Tensor& tensor, bool blocking = true);
Task exchangeTask(Exchange exchange, Role role, int peerOffset = 0);

// Returns the block that holds the result.
ProgramBuilder::Block addCall(ProgramBuilder& builder, const OperatorCall& call, int sequence = -1);

} // namespace simulator
