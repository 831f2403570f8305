// What the training loops have in common.
#pragma once

#include "tests/simulator/transformer.h"

namespace simulator {

using Blocks = std::vector<ProgramBuilder::Block>;

// A weight, its master copy, two moments and its place in a bucket.
inline constexpr std::int64_t residentBytesPerParameter = 16;

struct Gradients {
    std::vector<Tensor> buckets;
    Blocks flowing;      // from the node that ran last to the next
    Blocks ofParameters; // until zero_grad
};

void releaseAll(ProgramBuilder& builder, const Blocks& blocks);

void addBatchFetch(ProgramBuilder& builder, const Model& model, std::int64_t delayNs = 0);
ProgramBuilder::Block addUpload(ProgramBuilder& builder, const Tensor& tensor);
// With `reducedOver`, each bucket of gradients is reduced while the pass goes on.
Gradients addBackward(ProgramBuilder& builder, const Model& model, const Tape& tape,
                      std::optional<Role> reducedOver);
// Reading the norm is the step's only synchronisation, so the optimiser's kernels outlast the host's step.
void addGradientNorm(ProgramBuilder& builder, const Model& model);
void addOptimizer(ProgramBuilder& builder, const Gradients& gradients);
// A common mistake: the script appends a tensor to a list that it never empties.
void addLeak(ProgramBuilder& builder, std::int64_t bytes);

} // namespace simulator
