// What msprobe recorded of one step on one rank: each call in order, with the statistics of its values.
#pragma once

#include "model/diagnostic.h"
#include "model/string_pool.h"
#include "model/tensor.h"

#include <array>
#include <bit>
#include <functional>
#include <stop_token>

namespace model {

// For a call or a value.
constexpr std::uint32_t noIndex = 0xFFFFFFFF;

// As JSON had it, since 9 and 9.0 are told apart and integers pass 2^53.
struct Statistic {
    enum class Kind : std::uint8_t { None, Float, Integer, Bool, Text };
    Kind kind = Kind::None;
    std::int64_t bits = 0; // a text's are its StringId

    static Statistic of(double value) { return {Kind::Float, std::bit_cast<std::int64_t>(value)}; }
    // A boolean counts as 0 or 1.
    std::optional<double> number() const {
        if (kind == Kind::None || kind == Kind::Text)
            return std::nullopt;
        return kind == Kind::Float ? std::bit_cast<double>(bits) : static_cast<double>(bits);
    }
};

enum class Stat : std::uint8_t { Max, Min, Mean, Norm };
inline constexpr std::array<Stat, 4> allStats{Stat::Max, Stat::Min, Stat::Mean, Stat::Norm};

// The gradients of a module's parameters count as its outputs.
enum class ValueRole : std::uint8_t { Input, Parameter, Output };
enum class ValueKind : std::uint8_t {
    Null,
    Tensor,
    Scalar, // a number, a boolean or a text
    Other,  // a size, a slice, a process group, a peer's rank
};
enum class Gradient : std::uint8_t { Unknown, NotRequired, Required };

// A leaf of a call's arguments or results, and so one row of a comparison. A scalar is all four statistics.
struct DumpValue {
    std::array<std::int64_t, 4> bits{};
    std::array<Statistic::Kind, 4> kinds{};
    std::uint32_t call = 0;
    StringId path = 0; // "input.0", "input.mask", "output.1.0", "parameters.weight"; a gradient's is "weight"
    StringId dtype = 0;    // as msprobe's results spell it: "torch.float32", "<class 'int'>", "None"
    StringId shape = 0;    // likewise: "[4, 3, 8, 8]", "[]", "None"
    StringId file = 0;     // in dump_tensor_data; empty if it was not saved
    StringId checksum = 0; // likewise; empty for Null, and for a tensor that has none
    ValueRole role = ValueRole::Input;
    ValueKind kind = ValueKind::Null;
    Gradient gradient = Gradient::Unknown;

    Statistic operator[](Stat stat) const {
        return {kinds[static_cast<std::size_t>(stat)], bits[static_cast<std::size_t>(stat)]};
    }
    void set(Stat stat, Statistic value) {
        kinds[static_cast<std::size_t>(stat)] = value.kind;
        bits[static_cast<std::size_t>(stat)] = value.bits;
    }
    bool isTensor() const { return kind == ValueKind::Tensor; }
};

// What a call is for, as far as that changes how its values are to be read.
enum class CallKind : std::uint8_t {
    Operation,
    Module,
    Collective,    // its inputs include the buffers that it fills
    Uninitialised, // its output is whatever the memory held
    PartialWrite,  // its output keeps a part of its first input
    SignChange,    // it may turn one infinity into the other
};
enum class Pass : std::uint8_t { Forward, Backward, Gradients, Other };

struct DumpCall {
    StringId name = 0;   // its key in dump.json
    StringId stem = 0;   // the name without its number and pass: "Functional.relu", "Module.fc.Linear"
    StringId parent = 0; // the name of the module around it, which may be no call of the dump; or empty
    std::uint32_t number = 0;
    std::uint32_t forward = noIndex; // of a backward call, or of a module's gradients
    std::uint32_t stack = noIndex;
    std::uint32_t firstValue = 0;
    std::uint32_t endValue = 0;
    std::uint64_t position = 0; // of its name in the file
    CallKind kind = CallKind::Operation;
    Pass pass = Pass::Forward;
};

enum class DumpMode : std::uint8_t { Structure, Statistics, Checksums, Tensors };
enum class Framework : std::uint8_t { PyTorch, MindSpore };

// For each value of a target, its partner among the golden's values, or noIndex.
using Partners = std::vector<std::uint32_t>;

struct Dump;
using DumpPtr = std::shared_ptr<const Dump>;

// The other half of one of msprobe's result files.
struct RecordedComparison {
    enum class Verdict : std::uint8_t { None, Pass, Warning, Error };
    struct Judgement {
        Verdict verdict = Verdict::None;
        StringId message = 0; // the file's own words, among the target's strings; or empty
    };

    DumpPtr golden;
    Partners partners;
    std::vector<TensorMetrics> metrics; // for each value of the target, if tensors were compared
    std::vector<Judgement> verdicts;    // for each value of the target, as the file has it
};

// One side of one of msprobe's graph files. Names are among the strings of that side's dump.
struct RecordedGraph {
    struct Node {
        StringId name = 0;
        StringId parent = 0;  // empty beneath the root
        StringId partner = 0; // or empty
        std::uint32_t microStep = 0;
        std::optional<double> precisionIndex;
        std::optional<RecordedComparison::Verdict> verdict; // from the index, by the file's own bands
        std::uint8_t overflow = 0;                          // 1, 2 and 3 are medium, high and critical
    };
    // Of the precision index.
    struct Band {
        double low = 0;
        double high = 0;
        std::uint32_t rgb = 0;
    };

    std::vector<Node> nodes; // siblings in order; without the root and the lists of APIs
    std::vector<Band> bands;
    bool overflowChecked = false;
};

struct Dump {
    Dump() { strings.intern(""); }

    std::optional<int> step;
    int rank = 0;
    std::string path;  // of dump.json
    std::string level; // "L0", "L1" or "mix"
    DumpMode mode = DumpMode::Statistics;
    Framework framework = Framework::PyTorch;
    bool whole = true; // false if the file ends early
    StringPool strings;
    std::vector<DumpCall> calls;   // in the order in which they returned, so a module comes after its parts
    std::vector<DumpValue> values; // of each call: arguments, keywords, parameters, outputs
    std::vector<std::vector<StringId>> stacks;            // innermost frame first, as msprobe words them
    std::vector<std::pair<StringId, StringId>> structure; // all of construct.json: a name and its parent's
    std::vector<std::uint32_t> microSteps; // for each of `structure`, if Megatron numbered them; or empty
    std::function<OpenedTensor(const Dump&, const DumpValue&)> openTensor; // for a value with a file
    std::optional<RecordedComparison> recorded;
    std::optional<RecordedGraph> graph;

    std::span<const DumpValue> valuesOf(const DumpCall& call) const {
        return {values.data() + call.firstValue, values.data() + call.endValue};
    }
    // As in msprobe's results: the name of its file without the ending, or else its call's name and its path.
    std::string rowName(const DumpValue& value) const;
    // Its own frames, or those of its forward call.
    std::span<const StringId> stackOf(const DumpCall& call) const;
};

// One step of one rank, before it is read.
struct DumpSource {
    std::optional<int> step;
    int rank = 0;          // a single process is rank 0
    std::string unit;      // its folder's name, such as "rank3" or "proc812"; or empty
    std::string path;      // of its file
    bool isResult = false; // it brings its own golden
    std::function<DumpPtr(Diagnostics&, const std::stop_token&)> load; // null if nothing could be read
};

struct DumpRun {
    std::string name;
    std::string path;
    std::vector<DumpSource> sources; // by step, then rank
};

// "torch.bfloat16" and "BFloat16" are both "bfloat16".
std::string plainDtype(std::string_view dtype);
// As Python prints it: "1.0", "1e-05", "nan", "-inf".
std::string pythonText(double value);
// Likewise, with "None", "True" and "False".
std::string pythonText(Statistic value, const StringPool& strings);

} // namespace model
