// What a training monitor recorded: a few statistics of each tensor at each step.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace model::monitor {

// In the order in which a step passes through them.
enum class Scope : std::uint8_t {
    WeightBefore,
    Forward,
    Backward,
    Unreduced,
    Communication,
    Reduced,
    FirstMoment,
    SecondMoment,
    WeightAfter,
    Other,
};

constexpr std::array<std::string_view, 10> scopeNames{"param_origin",  "forward", "backward", "unreduced",
                                                      "comm",          "reduced", "exp_avg",  "exp_avg_sq",
                                                      "param_updated", "other"};

inline std::string_view nameOf(Scope scope) {
    return scopeNames[static_cast<std::size_t>(scope)];
}

// Whether data-parallel ranks hold the same tensor, which is then recorded once a step.
inline bool isShared(Scope scope) {
    return scope == Scope::WeightBefore || (scope >= Scope::Reduced && scope != Scope::Other);
}

// A value that was not recorded, which is not the same as a recorded NaN.
constexpr std::uint32_t missingBits = 0x7FC0'0BAD;
constexpr float missing = std::bit_cast<float>(missingBits);
inline bool isMissing(float value) {
    return std::bit_cast<std::uint32_t>(value) == missingBits;
}

// One tensor on one rank.
struct Curve {
    std::string name;
    Scope scope = Scope::Other;
    int rank = 0;
    int attempt = 0;      // a job that is started again appends to the same files
    int vppStage = 0;     // the index in a list of models
    int order = 0;        // among those of its rank, scope and attempt: as computed, or else as in the model
    float resolution = 0; // what its values were rounded to
    std::shared_ptr<const std::vector<std::string>> statistics;
    std::vector<int> steps;    // ascending
    std::vector<float> values; // all statistics of a step, then those of the next

    std::optional<std::size_t> column(std::string_view statistic) const {
        const auto found = std::ranges::find(*statistics, statistic);
        return found != statistics->end() ? std::optional<std::size_t>(found - statistics->begin())
                                          : std::nullopt;
    }
    float at(std::size_t point, std::optional<std::size_t> statistic) const {
        return statistic ? values[point * statistics->size() + *statistic] : missing;
    }
    // The first point at or after that step.
    std::size_t pointFrom(int step) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(steps, step) - steps.begin());
    }
};

using CurvePtr = std::shared_ptr<const Curve>;

struct Run {
    std::string name;
    std::vector<CurvePtr> curves; // by attempt, scope, rank and order; none is empty
    std::vector<int> ranks;
    std::vector<int> steps;
    int attempts = 1;
    std::int64_t rows = 0;
};

using RunPtr = std::shared_ptr<const Run>;

} // namespace model::monitor
