// The sums behind a comparison of two tensors, with the vector instructions that the processor has.
#pragma once

#include <cstdint>
#include <span>

namespace analysis {

struct ErrorSums {
    double product = 0;
    double targetSquares = 0;
    double goldenSquares = 0;
    double errorSquares = 0;
    double maxAbsolute = 0;
    double maxRelative = 0;
    std::int64_t withinThousandth = 0;
    std::int64_t withinFiveThousandths = 0;

    void add(const ErrorSums& other);
};

// Baseline is what every processor of the architecture has.
enum class Instructions : std::uint8_t { Best, Baseline };

// Of fewer than 2^31 pairs. If one is not finite, neither is the sum of its side's squares, and the rest
// means nothing. Relative errors are worked out in the type given, all else in double.
ErrorSums sumErrors(std::span<const float> target, std::span<const float> golden,
                    Instructions instructions = Instructions::Best);
ErrorSums sumErrors(std::span<const double> target, std::span<const double> golden,
                    Instructions instructions = Instructions::Best);

} // namespace analysis
