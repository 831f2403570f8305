#include "analysis/tensors/error_sums.h"

#include "analysis/tensors/element_errors.h"

#include <algorithm>
#include <array>

namespace analysis {
namespace {

// Each lane has sums of its own, so the compiler can use vectors without reordering any addition, and every
// processor gets the same bits.
constexpr std::size_t errorLanes = 32;

template <typename Number>
struct ErrorLanes {
    std::array<double, errorLanes> product{}, targetSquares{}, goldenSquares{}, errorSquares{}, maxAbsolute{};
    std::array<Number, errorLanes> maxRelative{}, withinThousandth{}, withinFiveThousandths{};

    [[gnu::always_inline]] void add(const Number* __restrict target, const Number* __restrict golden) {
        for (std::size_t i = 0; i < errorLanes; ++i) {
            const double a = target[i];
            const double b = golden[i];
            const double error = std::abs(a - b);
            product[i] += a * b;
            targetSquares[i] += a * a;
            goldenSquares[i] += b * b;
            errorSquares[i] += error * error;
            maxAbsolute[i] = maxAbsolute[i] > error ? maxAbsolute[i] : error;
        }
        for (std::size_t i = 0; i < errorLanes; ++i) {
            const Number error = msprobeRelativeError(target[i], golden[i]);
            maxRelative[i] = maxRelative[i] > error ? maxRelative[i] : error;
            withinThousandth[i] += numberIf(error < static_cast<Number>(0.001), Number{1});
            withinFiveThousandths[i] += numberIf(error < static_cast<Number>(0.005), Number{1});
        }
    }
};

template <typename Number>
[[gnu::always_inline]] inline ErrorSums sumErrorLanes(std::span<const Number> target,
                                                      std::span<const Number> golden) {
    ErrorLanes<Number> lanes;
    const std::size_t rest = target.size() % errorLanes;
    const std::size_t whole = target.size() - rest;
    for (std::size_t at = 0; at < whole; at += errorLanes)
        lanes.add(target.data() + at, golden.data() + at);
    // Zeros fill up the last round. They add nothing, but count as close.
    std::array<Number, errorLanes> lastTarget{}, lastGolden{};
    std::copy_n(target.data() + whole, rest, lastTarget.data());
    std::copy_n(golden.data() + whole, rest, lastGolden.data());
    lanes.add(lastTarget.data(), lastGolden.data());
    ErrorSums sums;
    sums.withinThousandth = sums.withinFiveThousandths = -static_cast<std::int64_t>(errorLanes - rest);
    for (std::size_t i = 0; i < errorLanes; ++i)
        sums.add({lanes.product[i], lanes.targetSquares[i], lanes.goldenSquares[i], lanes.errorSquares[i],
                  lanes.maxAbsolute[i], lanes.maxRelative[i],
                  static_cast<std::int64_t>(lanes.withinThousandth[i]),
                  static_cast<std::int64_t>(lanes.withinFiveThousandths[i])});
    return sums;
}

// target_clones would need ifunc, which Windows lacks.
#if defined(__x86_64__) && defined(__GNUC__)
template <typename Number>
#if defined(_WIN32) && !defined(__clang__)
// There GCC does not align the stack for vectors of 256 bits (its bug 54412).
[[gnu::target("avx2,prefer-vector-width=128")]]
#else
[[gnu::target("avx2")]]
#endif
ErrorSums
sumErrorsWithAvx2(std::span<const Number> target, std::span<const Number> golden) {
    return sumErrorLanes(target, golden);
}
#endif

template <typename Number>
ErrorSums sumErrorsOnThisProcessor(std::span<const Number> target, std::span<const Number> golden) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (__builtin_cpu_supports("avx2"))
        return sumErrorsWithAvx2(target, golden);
#endif
    return sumErrorLanes(target, golden);
}

} // namespace

void ErrorSums::add(const ErrorSums& other) {
    product += other.product;
    targetSquares += other.targetSquares;
    goldenSquares += other.goldenSquares;
    errorSquares += other.errorSquares;
    maxAbsolute = std::max(maxAbsolute, other.maxAbsolute);
    maxRelative = std::max(maxRelative, other.maxRelative);
    withinThousandth += other.withinThousandth;
    withinFiveThousandths += other.withinFiveThousandths;
}

ErrorSums sumErrors(std::span<const float> target, std::span<const float> golden) {
    return sumErrorsOnThisProcessor(target, golden);
}

ErrorSums sumErrors(std::span<const double> target, std::span<const double> golden) {
    return sumErrorsOnThisProcessor(target, golden);
}

} // namespace analysis
