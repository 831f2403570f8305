// What the dumper saw of one step on one rank, and how it is written.
#pragma once

#include "tests/simulator/dumps/arithmetic.h"

#include <string_view>

namespace simulator::dumps {

// A line of the imaginary Python program.
struct Site {
    int line = 0;
    std::string_view code;
    std::string_view layerFile; // for a line of one of the framework's layers
    bool inScript = false;      // or in the model's file
};

// A tensor, or else a piece of JSON.
struct Value {
    TensorPtr tensor;
    bool needsGradient = false;
    std::string json = "null";
    std::string key; // of a keyword argument or a parameter
};

enum class EntryKind { Forward, Backward, Gradients };

struct Entry {
    std::string name;
    EntryKind kind = EntryKind::Forward;
    bool module = false;
    std::vector<Value> inputs;
    std::vector<Value> outputs;
    std::vector<Value> parameters;
    std::vector<Site> stack; // innermost first
};

struct Link {
    std::string name;
    std::string parent;
    bool module = false;
};

struct Recording {
    std::vector<Entry> entries; // of all levels
    std::vector<Link> structure;
};

// dump.json, construct.json, stack.json and any tensors. The options give level, mode, dtype and framework.
void writeRecording(const Recording& recording, const Options& options, const std::filesystem::path& folder);

} // namespace simulator::dumps
