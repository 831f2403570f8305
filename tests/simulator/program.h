// One training step as a flat list of instructions, with no times and no file format. The ranks of a
// pipeline stage run the same list in every step, unless a fault strikes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace simulator {

// The main thread blocks while the backward thread runs, so one host clock serves both.
enum class Thread { Main, Backward };
enum class Stream { Compute, Communication };

enum class DataType { BFloat16, Float, Long };
using Shape = std::vector<std::int64_t>;

struct Tensor {
    Shape shape;
    DataType type = DataType::BFloat16;

    std::int64_t elements() const {
        std::int64_t product = 1;
        for (const std::int64_t extent : shape)
            product *= extent;
        return product;
    }
    std::string extents(std::string_view separator) const {
        std::string text;
        for (const std::int64_t extent : shape)
            text.append(text.empty() ? "" : separator).append(std::to_string(extent));
        return text;
    }
    std::int64_t bytes() const {
        return elements() * (type == DataType::Long ? 8 : type == DataType::Float ? 4 : 2);
    }
};

enum class RangeKind { Step, Annotation, Operator, PythonFrame, GarbageCollection };
enum class AutogradLink { None, Forward, Backward };

// Opens a range on the host. Names are written unescaped, so they hold no quote or backslash.
struct Range {
    RangeKind kind;
    std::string name;
    std::vector<Tensor> inputs;
    int sequence = -1;                      // the autograd node, numbered within the step
    AutogradLink link = AutogradLink::None; // the end of the forward-to-backward arrow that sits here
    int moduleId = -1;                      // on nn.Module frames
    Thread thread = Thread::Main;
};

// Closes the innermost open range.
struct EndRange {};

// Host time in which nothing is recorded.
struct HostWork {
    std::int64_t durationNs;
    bool exact = false; // takes this long on any processor
};

enum class Kernel {
    Gather,
    EmbeddingGradient,
    LayerNorm,
    LayerNormGradient,
    LayerNormWeightGradient,
    Linear,
    LinearInputGradient,
    LinearWeightGradient,
    Attention,
    AttentionGradient,
    Gelu,
    GeluGradient,
    LogSoftmax,
    LogSoftmaxGradient,
    NllLoss,
    NllLossGradient,
    Add,
    Scale,
    Sum,
    Norm,
    Fill,
    AdamW,
};

enum class TaskKind {
    Kernel,
    Exchange, // a collective, a send or a receive
    CopyToDevice,
    CopyToHost,
    CopyOnDevice,
    RecordEvent,
    WaitEvent,   // the stream waits for the event recorded last
    Synchronize, // the host waits for the stream
};

enum class Exchange { AllReduce, AllGather, ReduceScatter, AllToAll, Send, Receive };

// What a process group is for. A rank is in at most one group of each role.
enum class Role { World, Data, DataContext, Context, Model, Tensor, Pipeline, Embedding, Expert, ExpertData };
inline constexpr std::size_t roleCount = 10;

// Something the host asks of the device.
struct Task {
    TaskKind kind;
    Kernel kernel = {};
    std::int64_t bytes =
        0; // read and written by a kernel, or the size of a copy or of an exchange's whole tensor
    std::int64_t flops = 0;
    Stream stream = Stream::Compute;
    Role role = Role::World; // of an exchange, and of the events on its stream
    Exchange exchange = {};
    int peerOffset = 0;   // of a send or receive: to the other end's place in the group
    bool recorded = true; // else it is an event that only orders the streams, and takes no time

    bool pointToPoint() const { return peerOffset != 0; }
    // Exchanges carry BFloat16.
    std::int64_t inputElements(std::int64_t groupSize) const {
        return bytes / 2 / (exchange == Exchange::AllGather ? groupSize : 1);
    }
    std::int64_t outputElements(std::int64_t groupSize) const {
        return bytes / 2 / (exchange == Exchange::ReduceScatter ? groupSize : 1);
    }
};

// An allocation, or a release when `bytes` is negative. The totals hold after it.
struct MemoryChange {
    std::int64_t address, bytes, allocatedBytes, reservedBytes;
    // Never released. Such blocks pile up over the steps, so a Program leaves them out of its totals and
    // gives the address of the first.
    bool leaks = false;
};

constexpr std::int64_t roundedUp(std::int64_t bytes, std::int64_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

// Comes before and after work that a fault adds. That work draws random numbers of its own, so that all the
// rest takes as long as it does without the fault.
struct SwapRandom {};

using Instruction = std::variant<Range, EndRange, HostWork, Task, MemoryChange, SwapRandom>;

struct Program {
    std::vector<Instruction> instructions;
    int autogradNodes = 0;
    std::int64_t residentBytes = 0; // weights, gradient buckets and optimiser state
    std::int64_t segmentBytes = 1;  // the allocator reserves multiples of this
    int kernelPercent = 100;        // of their usual durations
    int clockPercent = 100;         // the part of that which is due to the device's clock
};

} // namespace simulator
