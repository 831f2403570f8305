// Where NaN or Inf first appears in a run, from its dumps alone (docs/nan-and-inf.md).
#pragma once

#include "model/dump.h"
#include "model/table.h"

namespace analysis {

enum class Arrival : std::uint8_t {
    Produced,  // the call made it from inputs that did not have it
    InInput,   // it was there already: from a call that was not dumped, or from an earlier step
    InWeights, // likewise, in a module's parameter
    Received,  // through a collective
};

// The largest finite magnitude among a call's outputs, or its inputs.
struct CallMagnitude {
    std::uint32_t call = 0;
    std::string op;
    std::string value; // its path
    std::string dtype;
    double largest = 0;
    std::optional<double> limit; // of the dtype
};

struct FirstNonFinite {
    std::uint32_t call = 0; // indexes into the dump
    std::uint32_t valueIndex = 0;
    std::string op;
    std::string value; // its path, such as "output.0"
    std::string what;  // "NaN", "Inf" or "-Inf"
    std::string dtype;
    std::string module;               // "layer1.0.conv2"; empty outside all modules
    std::vector<std::string> modules; // the names of the modules around the call, outermost first
    std::string source;               // the user's own frame, on one line
    Arrival arrival = Arrival::Produced;
    bool inBackward = false;
    bool readsBuffer = false;           // an input looks like memory that was never written
    std::optional<int> peer;            // the rank that a collective names as its source
    std::int64_t collectivesBefore = 0; // which orders the calls of different ranks
    std::vector<CallMagnitude> leadUp;  // the outputs of the calls before it, and last its own inputs
};

// All that is kept of a dump.
struct DumpHealth {
    std::optional<int> step;
    int rank = 0;
    std::string path;
    std::int64_t calls = 0;
    bool whole = true;
    bool hasStatistics = false;
    bool hasFloat16 = false;
    std::int64_t passedOver = 0; // calls with a mask or an unwritten buffer, before the first
    std::optional<FirstNonFinite> first;
};

DumpHealth checkDump(const model::Dump& dump);

struct NonFiniteOrigin {
    DumpHealth dump;                    // which has a `first`
    std::vector<int> reached;           // the ranks that have it later in that step, and did not make it
    std::optional<int> cleanStepBefore; // the dumped step before, if it is clean on every rank
    std::optional<int> recoveredAt;     // the clean step after what looks like an overflow under loss scaling
};

// Earliest first, without the ranks that merely got it from another or from an earlier step. The dumps are of
// one run, in any order.
std::vector<NonFiniteOrigin> nonFiniteOrigins(std::span<const DumpHealth> dumps);

// "origins", "lead_up" for the first origin, and "grid" with a row for every step and rank.
std::vector<model::Table> nonFiniteTables(std::span<const DumpHealth> dumps);
model::Table leadUpTable(const FirstNonFinite& first);

// The answer in a few sentences, also for a clean run.
std::string nonFiniteAnswer(std::span<const DumpHealth> dumps);

} // namespace analysis
