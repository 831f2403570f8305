// Run against run: how the step time changed, and what changed it.
#pragma once

#include "analysis/compare/run_costs.h"

namespace analysis::compare {

enum class List : std::uint8_t {
    Operators,
    Modules,
    Kernels,
    Communication,
    Apis,
    Memory,
    Pairs, // operators by module and shape
};
constexpr std::size_t listCount = 7;

enum class Why : std::uint8_t {
    Same,
    New,
    Gone,
    MoreCalls,
    FewerCalls,
    Slower, // for memory, larger
    Faster,
    OtherShapes,
    MoreKernels, // for each call of an operator
    FewerKernels,
    Fused,    // one operator in place of several
    Split,    // the reverse
    Replaced, // by another name
};

// Values are for one step of one rank, or for one rank's whole capture.
struct Change {
    std::string name;
    std::string module;
    HostCall kind = HostCall::Operator;
    std::string shapes;
    Sides<Cost> costs;
    Why why = Why::Same;
    Overhead overhead = Overhead::None;                 // of a kernel
    std::array<model::Nanos, overheadCount> gainedNs{}; // by an operator, of each overhead
    bool collective = false;                            // of a kernel
    bool byHand = false;
    Sides<std::vector<std::string>> names; // of the operators in it
    std::vector<Change> parts;             // an operator's kernels, a module's operators, the others' shapes

    // The name, for people.
    std::string title() const;
    std::int64_t diff() const { return costs.now.amount - costs.base.amount; }
};

// "aten::pow + aten::mean"
std::string joinedNames(const std::vector<std::string>& names, bool shortened = false);

struct SettingChange {
    std::string name;
    Sides<std::optional<std::string>> values;
};

using StepParts = std::array<model::Nanos, model::wallPartCount>;

struct DiffOptions {
    bool whole = false; // as in the Extent of the costs
    OperatorPairs byHand;
    bool kernelsByType = false;
};

struct RunDiff {
    DiffOptions options;
    Sides<std::shared_ptr<const RunCosts>> runs; // their ranks are paired in order
    // The mean step. None if a side has nothing to measure.
    std::optional<Sides<StepParts>> step;
    // By how much a step of one run differs from a step of the other by chance. None with one step each.
    std::optional<model::Nanos> noiseNs;
    bool onHost = false; // a side has no device work, so operators and modules are compared by host time
    std::array<std::vector<Change>, listCount> lists; // the largest change first
    std::array<std::string, listCount> lacks;         // why a list, or a part of it, could not be compared
    Sides<model::Nanos> operatorNs;                   // all of that list
    Sides<model::Nanos> unmatchedNs;                  // the part of it in pairs that have only one side
    Sides<model::Nanos> aloneNs;                      // and of that, in operators that have only one side
    std::vector<SettingChange> settings;
    std::vector<std::string> limits; // sentences on what could not be compared, and why

    const std::vector<Change>& operator[](List list) const { return lists[static_cast<std::size_t>(list)]; }
    // Not where one side has device work and the other none.
    bool splitsStep() const;
    // Without marks, the whole capture counts as its one step.
    bool marksSteps(Side side) const;
    // Not if a side has nothing to measure, or only one marks its steps.
    bool comparesLikeWithLike() const { return step && marksSteps(Side::Base) == marksSteps(Side::Now); }
    model::Nanos stepNs(Side side) const;
    model::Nanos changeNs() const { return stepNs(Side::Now) - stepNs(Side::Base); }
    // By more than that share of the baseline's step, and by more than the noise.
    bool isSlowerBy(double share) const;
};

using RunDiffPtr = std::shared_ptr<const RunDiff>;

RunDiff diffRuns(Sides<std::shared_ptr<const RunCosts>> runs, DiffOptions options = {});
// Of just two ranks.
RunDiff diffRanks(const Sides<model::RankPtr>& ranks, const Sides<std::optional<int>>& steps = {},
                  DiffOptions options = {});

} // namespace analysis::compare
