// The model: a GPT-style decoder. Its forward pass goes into a program and leaves a tape, from which the
// backward pass is made.
#pragma once

#include "tests/simulator/model_parts.h"

namespace simulator {

struct TapeEntry {
    AutogradNode node;
    int sequence;
    ProgramBuilder::Block activation;
};
using Tape = std::vector<TapeEntry>;

Tape addModelForward(ProgramBuilder& builder, const Model& model);
void addLoss(ProgramBuilder& builder, const Model& model, Tape& tape);

} // namespace simulator
