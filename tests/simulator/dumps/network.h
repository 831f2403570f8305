// The transformer that is trained: its weights, its data, and one forward and backward pass.
#pragma once

#include "tests/simulator/dumps/tape.h"

namespace simulator::dumps {

struct Weight {
    std::string name; // "blocks.0.attn.q.weight"
    TensorPtr value;
};
using Weights = std::vector<Weight>;

struct Batch {
    TensorPtr tokens;
    TensorPtr labels;
};

enum class Insertion { AddZero, TimesOne, Dropout };
// By place. There is a place after each call in the model's own code.
using Insertions = std::multimap<int, Insertion>;

struct PassResult {
    double loss = 0;
    std::vector<TensorPtr> gradients; // of each weight
    int places = 0;
};

Weights drawWeights(const Device& device, int blocks, std::uint64_t seed);
Batch drawBatch(std::uint64_t seed, int step, int rank, bool batched);
PassResult runPass(Tape& tape, const Weights& weights, const Batch& batch, const Insertions& insertions = {});

} // namespace simulator::dumps
