// The error of one element against its golden.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace analysis {

// By masking bits: with ?: GCC makes a branch around the arithmetic that follows, and then cannot vectorise
// it.
template <typename Number>
inline Number numberIf(bool condition, Number number) {
    using Bits = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;
    return std::bit_cast<Number>(std::bit_cast<Bits>(number) & (Bits{0} - condition));
}

// msprobe's: where the golden is 0, the type's epsilon is added to both.
template <typename Number>
inline Number msprobeRelativeError(Number target, Number golden) {
    const Number nudge = numberIf(golden == 0, std::numeric_limits<Number>::epsilon());
    return std::abs(((target + nudge) - (golden + nudge)) / (golden + nudge));
}

// 0 for the same NaN or infinity on both sides.
inline double absoluteElementError(double target, double golden) {
    return target == golden || (std::isnan(target) && std::isnan(golden)) ? 0 : std::abs(target - golden);
}

// `single`: both tensors have single precision, in which msprobe then divides.
inline double relativeElementError(double target, double golden, bool single) {
    if (!std::isfinite(target) || !std::isfinite(golden))
        return absoluteElementError(target, golden);
    return single ? msprobeRelativeError(static_cast<float>(target), static_cast<float>(golden))
                  : msprobeRelativeError(target, golden);
}

} // namespace analysis
