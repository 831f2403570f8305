// The model: a GPT-style decoder. Its forward pass goes into a program and leaves a tape, from which the
// backward pass is made.
#pragma once

#include "tests/simulator/platform.h"
#include "tests/simulator/program_builder.h"

namespace simulator {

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

struct TapeEntry {
    AutogradNode node;
    int sequence;
    ProgramBuilder::Block activation;
};
using Tape = std::vector<TapeEntry>;

Tensor tokenBatch();
std::int64_t parameterCount(int layers);

Tape addModelForward(ProgramBuilder& builder, int layers, const Platform& platform);
void addLoss(ProgramBuilder& builder, Tape& tape);

// Returns the block that holds the result.
ProgramBuilder::Block addCall(ProgramBuilder& builder, const OperatorCall& call, int sequence = -1);

} // namespace simulator
