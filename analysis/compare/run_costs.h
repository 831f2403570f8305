// What a run spends, summed by what spends it. It keeps no timeline, so any number of ranks fit.
#pragma once

#include "analysis/compare/pairing.h"
#include "analysis/compare/program_calls.h"
#include "analysis/compare/totals.h"
#include "model/selection.h"

namespace analysis::compare {

// A slice of one of RunCosts::ranks.
struct Example {
    std::uint32_t rank = 0;
    model::SliceId id = model::noSlice;
};

struct Cost {
    std::int64_t amount = 0; // nanoseconds, or bytes for memory
    std::int64_t hostNs = 0; // an operator's time on the host; a host call's self time
    double calls = 0;
    Example example; // in a typical step where there is one

    void add(const Cost& more);
};

// What a kernel does besides its operator's own arithmetic, or where it should not have to do that.
enum class Overhead : std::uint8_t { None, Cast, Layout, AiCpu, Copy };
constexpr std::size_t overheadCount = 5;

enum class HostCall : std::uint8_t { Operator, Runtime, DataLoading, GarbageCollection, Other };

// Texts are ids of RunCosts::texts.
struct CostKey {
    model::StringId name = 0;
    model::StringId detail = 0; // an operator's module, a kernel's type
    model::StringId shapes = 0; // for a collective, its size

    bool operator==(const CostKey&) const = default;
};

struct KeyedCost {
    CostKey key;
    Cost cost;
    Overhead overhead = Overhead::None; // of a kernel
    bool collective = false;
    HostCall kind = HostCall::Operator;
};

// The part of a kernel's or collective's cost that one of RunCosts::operators launched.
struct LaunchedCost {
    std::uint32_t op = 0;
    model::StringId name = 0;
    Overhead overhead = Overhead::None;
    bool collective = false;
    Cost cost;
};

struct RankSteps {
    std::weak_ptr<const model::Rank> timeline;
    std::optional<int> number;
    std::string path;
    bool onHost = false;                // it has no device work
    std::vector<model::StepWall> steps; // of its first device
    std::vector<StepUse> uses;
    std::optional<Totals> totals;
    std::optional<std::int64_t> peakBytes;
};

struct RunCosts {
    RunCosts() { texts.intern(""); }

    model::StringPool texts;
    std::vector<RankSteps> ranks;
    std::int64_t units = 0; // the steps in the sums, or for whole captures the ranks
    std::vector<KeyedCost> operators, kernels, collectives, apis, memory;
    std::vector<LaunchedCost> launched;
    // These are the first rank's.
    DeviceFamily family = DeviceFamily::None;
    std::vector<std::uint32_t> sequence; // the operators of a typical step, in order
    model::Arguments settings;
    std::array<std::string, model::topicCount> remedies;

    // Takes in further ranks.
    void add(const RunCosts& more);
    // The highest of any rank.
    std::optional<std::int64_t> peakBytes() const;
    // Null once that timeline has been let go.
    model::SliceRef slice(Example example) const;
};

struct Extent {
    std::optional<int> step; // only this one
    bool whole = false;      // sums over the capture with its warm-up, in place of a step's mean

    bool operator==(const Extent&) const = default;
};

RunCosts costsOf(const model::RankPtr& rank, const Extent& extent = {});

} // namespace analysis::compare
