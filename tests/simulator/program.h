// One training step as a flat list of instructions, with no times and no file format. Every rank runs the
// same list in every step.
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

enum class RangeKind { Step, Annotation, Operator, PythonFrame };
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
    AllReduce,
    CopyToDevice,
    CopyToHost,
    CopyOnDevice,
    RecordEvent,
    WaitEvent,   // the stream waits for the event recorded last
    Synchronize, // the host waits for the stream
};

// Something the host asks of the device.
struct Task {
    TaskKind kind;
    Kernel kernel = {};
    std::int64_t bytes = 0; // read and written by a kernel, or the size of a copy or a collective
    std::int64_t flops = 0;
    Stream stream = Stream::Compute;

    std::int64_t gradientElements() const { return bytes / 2; } // collectives carry BFloat16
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

using Instruction = std::variant<Range, EndRange, HostWork, Task, MemoryChange>;

struct Program {
    std::vector<Instruction> instructions;
    int autogradNodes = 0;
    std::int64_t residentBytes = 0; // weights, gradient buckets and optimiser state
    std::int64_t segmentBytes = 1;  // the allocator reserves multiples of this
};

} // namespace simulator
