// Trains a tiny transformer and writes what msprobe would dump of it, with a known fault if one is wanted.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace simulator::dumps {

enum class Level { L0, L1, Mix };
enum class Mode { Statistics, Checksums, Tensors }; // tensors are .pt files, or MindSpore's .npy
enum class Dtype { Float32, BFloat16, Float16 };
enum class Framework { PyTorch, MindSpore };

enum class FaultKind {
    // These change the output of one call; of a backward call, the gradient of its first input.
    Scale,    // by `amount`
    Offset,   // adds `amount` times the root mean square
    ZeroPart, // the first quarter
    Infinity, // in one element
    NaN,      // likewise
    Coarse,   // rounds float32 to bfloat16's 8 significant bits, and the others to 4
    Rotate,   // by one element, which leaves the statistics as they were
    // These are there from step 0, and first show in the inputs of a call.
    OtherData,
    OtherWeight, // draws one parameter again: number `call`, modulo their count
    OtherDtype,  // on all ranks: bfloat16 for float32, and float32 for the others
};

struct Fault {
    FaultKind kind = FaultKind::Scale;
    int call = 0;            // an index into eligibleCalls()
    int step = 0;            // and every later one
    std::optional<int> rank; // or all
    double amount = 1.5;
};

struct Options {
    std::uint64_t seed = 1; // of the weights and the data
    int blocks = 2;
    int steps = 1;
    int ranks = 1;
    int process = 4100; // names the folder of a single rank
    Level level = Level::Mix;
    Mode mode = Mode::Statistics;
    Dtype dtype = Dtype::Float32;
    Framework framework = Framework::PyTorch;
    // Activations get a batch dimension. As in real dumps, the backward entries of linear and matmul then
    // hold only the arriving gradient, reshaped, and not the gradients that they computed.
    bool batched = false;
    // Another device: sums run in another order, and now and then the result of a transcendental function
    // is off by a unit in the last place.
    std::optional<std::uint64_t> noise;
    std::optional<Fault> fault;
    int insertions = 0; // calls that change no value, at the same places in every step and on every rank
    std::uint64_t insertionSeed = 1;
};

// Where a fault first struck: its first step, and the lowest of its ranks.
struct FaultTruth {
    int step = 0;
    int rank = 0;
    std::string api; // the call, whether or not the level records it
    // The entries that count as naming it: the API, and its module if it is that module's last call. At L0
    // the innermost module around it, so there are none for the loss and for all_reduce.
    std::vector<std::string> names;
    bool recorded = true; // false if the API's entry lacks the changed tensor: at L0, and see `batched`
    // Both are relative, and infinite for a new Inf or NaN. A norm that the mask made infinite changes by 0.
    double normChange = 0;
    double elementChange = 0; // the distance over the norm of the finite elements
};

struct Truth {
    std::optional<FaultTruth> fault;
    std::vector<std::string> inserted;        // forward and backward; L0 records none of them
    std::vector<std::filesystem::path> files; // each dump.json, by step and then rank
    std::vector<double> losses;               // likewise
};

struct PairTruth {
    Truth golden;
    Truth target;
};

// The API calls of a step that a fault can strike, in order: forward, backward, then any all_reduce.
// Inserted calls are not among them and move no index, but they do change the numbers in the names.
std::vector<std::string> eligibleCalls(const Options& options);

// Throws std::invalid_argument for impossible options, and std::runtime_error if it cannot write.
Truth writeRun(const Options& options, const std::filesystem::path& folder);

// Writes folder/target, and folder/golden without the noise, the fault and the insertions. The golden gets
// `removals` insertions of its own, which the target therefore lacks.
PairTruth writePair(const Options& target, const std::filesystem::path& folder, int removals = 0);

} // namespace simulator::dumps
