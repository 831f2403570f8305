// The error of one element against its golden.
#pragma once

#include <cmath>
#include <limits>

namespace analysis {

// msprobe's: where the golden is 0, the type's epsilon is added to both.
template <typename Number>
Number msprobeRelativeError(Number target, Number golden) {
    const Number nudge = golden == 0 ? std::numeric_limits<Number>::epsilon() : 0;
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
