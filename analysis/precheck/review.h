// Every call of a pre-check with msprobe's verdict, and beside it what that verdict overlooks.
#pragma once

#include "analysis/precheck/standards.h"
#include "model/diagnostic.h"
#include "model/table.h"

#include <bitset>
#include <stop_token>

namespace analysis::precheck {

// The gravest first.
enum class Concern : std::uint8_t {
    HiddenByLastRow,
    OverwrittenError,
    OlderStandard,
    OwnError,
    BlankMetrics,
    BadRow,
    MissingOnGpu,
    MissingOnNpu,
    SkippedOnNpu,
    BlankOnGpu,
    OtherTensor,
    NonFiniteOnBoth,
    Repeated,
};
constexpr std::size_t concernCount = static_cast<std::size_t>(Concern::Repeated) + 1;

struct Concerns : std::bitset<concernCount> {
    bool has(Concern concern) const { return test(static_cast<std::size_t>(concern)); }
    void remove(Concern concern) { reset(static_cast<std::size_t>(concern)); }
    void add(Concern concern, bool applies = true) {
        set(static_cast<std::size_t>(concern), applies || has(concern));
    }
};

constexpr std::uint32_t none = 0xFFFFFFFF;

struct Call {
    std::string_view name;         // of a bad row, the row's
    std::uint32_t firstOutput = 0; // those of other calls may lie between the two
    std::uint32_t endOutput = 0;
    std::uint32_t tellingOutput = none;
    std::uint32_t result = none; // its row in the result file
    std::uint32_t group = 0;
    float load = 0;
    Verdict forward = Verdict::None;
    Verdict backward = Verdict::None;
    Verdict own = Verdict::None;   // acc_check's, on the NPU
    Verdict older = Verdict::None; // by the lists of API names, if the file was written for them
    bool endsUnjudged = false;
    Concerns concerns;

    Verdict verdict() const { return std::max({forward, backward, Verdict::Skip}); }
    // A concern makes a warning of whatever does not fail.
    model::RowLook::Tone tone() const;
};

struct Tally {
    std::int64_t calls = 0;
    std::int64_t errors = 0;
    std::int64_t warnings = 0;
    std::int64_t skipped = 0;
    std::int64_t concerns = 0; // calls that have one, and are no errors

    bool isClean() const { return errors + warnings + concerns == 0; }
};

// The calls of one API and dtype.
struct Group {
    std::string_view api; // "Torch.matmul"
    std::string_view dtype;
    std::uint32_t worstCall = 0;
    Tally tally;
};

// Its texts are views of the two sides.
struct Review {
    struct Link {
        std::uint32_t call = none;
        std::uint32_t gpu = none;
    };

    model::precheck::ResultsPtr npu;
    model::precheck::ResultsPtr gpu; // or null: the verdicts are then the file's own
    bool writtenForLists = false;
    std::vector<Link> links; // for each output of the NPU
    std::vector<Call> calls;
    std::vector<std::uint32_t> worstFirst;
    std::vector<std::uint32_t> written; // the calls of msprobe's result file, in its order
    std::vector<Group> groups;          // worst first
    Tally tally;
    model::Diagnostics diagnostics;

    std::string_view nameOf(std::uint32_t output) const { return npu->strings[npu->outputs[output].name]; }
    Measured onNpu(std::uint32_t output) const;
    Measured onGpu(std::uint32_t output) const;
    std::vector<std::uint32_t> outputsOf(std::uint32_t call) const;
    // The one that counts towards the call's verdict.
    Judgement judgementOf(std::uint32_t output) const;
    // That one, and then those of older versions and of acc_check where they add something.
    std::vector<Judgement> judgementsOf(std::uint32_t output) const;
    std::uint32_t callNamed(std::string_view name) const;
};

using ReviewPtr = std::shared_ptr<const Review>;

// Compares the two sides, or without a GPU's lists the verdicts that the files have.
ReviewPtr reviewOf(model::precheck::ResultsPtr npu, model::precheck::ResultsPtr gpu,
                   const std::stop_token& stop = {});

} // namespace analysis::precheck
