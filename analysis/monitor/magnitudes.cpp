#include "analysis/monitor/magnitudes.h"

#include <numeric>

namespace analysis::monitor {

using model::monitor::isMissing;

Magnitudes::Magnitudes(const Curve& curve)
    : m_curve(curve), m_norm(curve.column("norm")), m_min(curve.column("min")), m_max(curve.column("max")),
      m_mean(curve.column("mean")), m_nans(curve.column("nans")) {
    m_mask =
        curve.scope == Scope::Forward && curve.at(0, m_min) == -INFINITY && std::isfinite(curve.at(0, m_max));
}

bool Magnitudes::holdsNan(std::size_t point) const {
    const auto isNan = [&](std::optional<std::size_t> column) {
        return std::isnan(m_curve.at(point, column)) && !isMissing(m_curve.at(point, column));
    };
    return m_curve.at(point, m_nans) > 0 || isNan(m_norm) || isNan(m_max) || isNan(m_min);
}

float Magnitudes::at(std::size_t point) const {
    if (m_mask)
        return holdsNan(point) || m_curve.at(point, m_max) == INFINITY ? INFINITY : NAN;
    const std::size_t width = m_curve.statistics->size();
    const float* values = &m_curve.values[point * width];
    for (std::size_t i = 0; i < width; ++i) {
        if (!std::isfinite(values[i]) && !isMissing(values[i]))
            return INFINITY;
    }
    if (m_nans && values[*m_nans] > 0)
        return INFINITY;
    if (m_norm)
        return std::abs(values[*m_norm]);
    return std::fmax(std::abs(m_curve.at(point, m_min)), std::abs(m_curve.at(point, m_max)));
}

float Magnitudes::atStep(int step) const {
    const std::size_t point = m_curve.pointFrom(step);
    return point < m_curve.steps.size() && m_curve.steps[point] == step ? at(point) : NAN;
}

float Magnitudes::levelFrom(std::size_t point, std::size_t count) const {
    std::array<float, 32> sizes{};
    std::size_t found = 0;
    for (const std::size_t end = std::min(point + std::min(count, sizes.size()), m_curve.steps.size());
         point < end; ++point) {
        if (const float size = at(point); size > 0 && std::isfinite(size))
            sizes[found++] = size;
    }
    return found > 0 ? std::log(quantileOf(std::span(sizes).first(found), 0.5)) : NAN;
}

std::string_view Magnitudes::statistic() const {
    return m_norm ? "norm" : m_max ? "max" : m_min ? "min" : "";
}

float quantileOf(std::span<float> values, double share) {
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::nth_element(values.begin(), below, values.end());
    const auto beyond = static_cast<float>(place - std::floor(place));
    return beyond > 0 ? std::lerp(*below, *std::min_element(below + 1, values.end()), beyond) : *below;
}

float noiseOf(std::span<const float> values) {
    constexpr std::size_t enough = 256;
    constexpr float medianOfNormalSteps = 0.954F;
    std::array<float, enough> changes{};
    std::size_t count = 0;
    for (std::size_t i = 1; i < values.size(); i += values.size() / enough + 1)
        changes[count++] = std::abs(values[i] - values[i - 1]);
    return count > 0 ? quantileOf(std::span(changes).first(count), 0.5) / medianOfNormalSteps : 0;
}

std::size_t bendIn(std::span<const float> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    std::size_t best = values.size() - 1;
    double bestFit = 0;
    double sum = 0;      // of the values from the bend on
    double weighted = 0; // each by its distance from the point before the bend
    for (std::size_t bend = values.size() - 1; bend > 0; --bend) {
        sum += values[bend] - mean;
        weighted += sum;
        const double n = count - static_cast<double>(bend);
        const double ramp = n * (n + 1) / 2;
        const double fit = weighted * weighted / (ramp * (2 * n + 1) / 3 - ramp * ramp / count);
        if (fit > bestFit)
            std::tie(best, bestFit) = std::pair(bend, fit);
    }
    return best;
}

} // namespace analysis::monitor
