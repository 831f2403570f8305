#include "analysis/tensors/error_sums.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace analysis {
namespace {

// The vector types of GCC and Clang, which become SSE2, AVX2 or NEON. Plain loops are vectorised too, but
// keep their sums in memory and take twice as long.
template <typename Number, std::size_t bytes>
struct LanesOf {
    using Type [[gnu::vector_size(bytes)]] = Number;
};

template <typename Number, std::size_t bytes>
struct ErrorLanes {
    using Bit = std::conditional_t<sizeof(Number) == 4, std::int32_t, std::int64_t>;
    using Numbers = typename LanesOf<Number, bytes>::Type;
    using Bits = typename LanesOf<Bit, bytes>::Type;
    using Doubles = typename LanesOf<double, bytes>::Type;
    using DoubleBits = typename LanesOf<std::int64_t, bytes>::Type;
    static constexpr std::size_t width = bytes / sizeof(Number);
    static constexpr std::size_t doubleWidth = bytes / sizeof(double);

    Doubles product{}, targetSquares{}, goldenSquares{}, errorSquares{}, maxAbsolute{};
    Numbers maxRelative{};
    Bits withinThousandth{}, withinFiveThousandths{};

    template <std::size_t... lane>
    [[gnu::always_inline]] void addDoubles(const Number* target, const Number* golden,
                                           std::index_sequence<lane...>) {
        const Doubles a{target[lane]...};
        const Doubles b{golden[lane]...};
        const auto error = Doubles(DoubleBits(a - b) & std::numeric_limits<std::int64_t>::max());
        product += a * b;
        targetSquares += a * a;
        goldenSquares += b * b;
        errorSquares += error * error;
        maxAbsolute = maxAbsolute > error ? maxAbsolute : error;
    }

    [[gnu::always_inline]] void add(const Number* target, const Number* golden) {
        addDoubles(target, golden, std::make_index_sequence<doubleWidth>{});
        if constexpr (width > doubleWidth)
            addDoubles(target + doubleWidth, golden + doubleWidth, std::make_index_sequence<doubleWidth>{});
        // As msprobeRelativeError().
        Numbers a, b;
        std::memcpy(&a, target, bytes);
        std::memcpy(&b, golden, bytes);
        const auto nudge = Numbers((b == 0) & Bits(Numbers{} + std::numeric_limits<Number>::epsilon()));
        a += nudge;
        b += nudge;
        const auto error = Numbers(Bits((a - b) / b) & std::numeric_limits<Bit>::max());
        maxRelative = maxRelative > error ? maxRelative : error;
        // True is -1.
        withinThousandth -= error < static_cast<Number>(0.001);
        withinFiveThousandths -= error < static_cast<Number>(0.005);
    }
};

template <std::size_t bytes, typename Number>
[[gnu::always_inline]] inline ErrorSums sumErrorLanes(std::span<const Number> target,
                                                      std::span<const Number> golden) {
    using Lanes = ErrorLanes<Number, bytes>;
    const std::size_t rest = target.size() % Lanes::width;
    // Zeros fill up the odd elements. They add nothing, but count as close.
    std::array<Number, Lanes::width> oddTarget{}, oddGolden{};
    std::copy_n(target.data(), rest, oddTarget.data());
    std::copy_n(golden.data(), rest, oddGolden.data());
    Lanes running;
    running.add(oddTarget.data(), oddGolden.data());
    for (std::size_t at = rest; at < target.size(); at += Lanes::width)
        running.add(target.data() + at, golden.data() + at);

    const Lanes lanes = running; // indexing the other would keep it out of the registers
    ErrorSums sums;
    sums.withinThousandth = sums.withinFiveThousandths = -static_cast<std::int64_t>(Lanes::width - rest);
    for (std::size_t i = 0; i < Lanes::doubleWidth; ++i)
        sums.add({lanes.product[i], lanes.targetSquares[i], lanes.goldenSquares[i], lanes.errorSquares[i],
                  lanes.maxAbsolute[i]});
    for (std::size_t i = 0; i < Lanes::width; ++i)
        sums.add({.maxRelative = lanes.maxRelative[i],
                  .withinThousandth = lanes.withinThousandth[i],
                  .withinFiveThousandths = lanes.withinFiveThousandths[i]});
    return sums;
}

// Chosen by hand: target_clones needs ifunc, which Windows lacks.
#ifdef __x86_64__
template <typename Number>
[[gnu::target("avx2,fma")]] ErrorSums sumErrorsWithAvx2(std::span<const Number> target,
                                                        std::span<const Number> golden) {
#if defined(_WIN32) && !defined(__clang__)
    return sumErrorLanes<16>(target, golden); // GCC cannot align the stack for more there (its bug 54412)
#else
    return sumErrorLanes<32>(target, golden);
#endif
}
#endif

template <typename Number>
ErrorSums sumErrorsOnThisProcessor(std::span<const Number> target, std::span<const Number> golden,
                                   [[maybe_unused]] Instructions instructions) {
#ifdef __x86_64__
    if (instructions == Instructions::Best && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return sumErrorsWithAvx2(target, golden);
#endif
    return sumErrorLanes<16>(target, golden);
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

ErrorSums sumErrors(std::span<const float> target, std::span<const float> golden, Instructions instructions) {
    return sumErrorsOnThisProcessor(target, golden, instructions);
}

ErrorSums sumErrors(std::span<const double> target, std::span<const double> golden,
                    Instructions instructions) {
    return sumErrorsOnThisProcessor(target, golden, instructions);
}

} // namespace analysis
