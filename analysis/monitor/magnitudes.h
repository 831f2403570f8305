// How large a tensor is at each step, and the robust measures that the rules take of that.
#pragma once

#include "model/monitor.h"

#include <cmath>
#include <span>

namespace analysis::monitor {

using model::monitor::Curve;
using model::monitor::CurvePtr;
using model::monitor::Run;
using model::monitor::RunPtr;
using model::monitor::Scope;

// Activations and gradients, which each batch makes anew.
inline bool followsBatch(Scope scope) {
    return scope >= Scope::Forward && scope <= Scope::Reduced && scope != Scope::Communication;
}

// Of a mixture of experts, which gets only some of the tokens, and at times none.
inline bool isExpert(const Curve& curve) {
    return curve.name.find("expert") != std::string::npos;
}

class Magnitudes {
public:
    explicit Magnitudes(const Curve& curve);

    // The norm, or else the largest element. Infinite where anything is not finite, and NaN where unknown.
    float at(std::size_t point) const;
    // Unknown where the curve has no such step.
    float atStep(int step) const;
    // The median logarithm of up to `count` points from that one on; NaN if none is finite and above zero.
    float levelFrom(std::size_t point, std::size_t count) const;
    // The statistic that shows it best; empty if the curve has none.
    std::string_view statistic() const;
    bool holdsNan(std::size_t point) const;

private:
    const Curve& m_curve;
    std::optional<std::size_t> m_norm, m_min, m_max, m_mean, m_nans;
    bool m_mask = false; // an input with -inf in it from first to last
};

// Reorders the values, of which there must be some.
float quantileOf(std::span<float> values, double share);
// The standard deviation of the noise on a smooth curve.
float noiseOf(std::span<const float> values);
// Where a level line turns into a slope that fits the values best.
std::size_t bendIn(std::span<const float> values);

} // namespace analysis::monitor
