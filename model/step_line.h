// Heights by step, with a summary that gives the extremes of any stretch without visiting its points.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace model {

struct HeightRange {
    float low = INFINITY; // of the finite heights
    float high = -INFINITY;
    bool below = false; // some lie under the scale, as zero does on a logarithmic one
    bool above = false;

    bool isEmpty() const { return low > high; }
    // NaN stands for no point.
    void add(float height) {
        if (std::isfinite(height)) {
            low = std::min(low, height);
            high = std::max(high, height);
        } else if (!std::isnan(height)) {
            (height < 0 ? below : above) = true;
        }
    }
    void add(const HeightRange& other) {
        *this = {std::min(low, other.low), std::max(high, other.high), below || other.below,
                 above || other.above};
    }
    bool operator==(const HeightRange&) const = default;
};

class StepLine {
public:
    StepLine() = default;
    StepLine(std::vector<int> steps, std::vector<float> heights)
        : m_steps(std::move(steps)), m_heights(std::move(heights)),
          m_blocks(m_heights.size() / blockPoints + 1) {
        for (std::size_t point = 0; point < m_heights.size(); ++point)
            m_blocks[point / blockPoints].add(m_heights[point]);
    }

    const std::vector<int>& steps() const { return m_steps; }
    const std::vector<float>& heights() const { return m_heights; }
    // The first point at or after that step.
    std::size_t pointFrom(double step) const {
        return static_cast<std::size_t>(std::lower_bound(m_steps.begin(), m_steps.end(), step) -
                                        m_steps.begin());
    }
    HeightRange rangeOf(std::size_t first, std::size_t end) const {
        HeightRange range;
        while (first < end) {
            const bool whole = first % blockPoints == 0 && first + blockPoints <= end;
            whole ? range.add(m_blocks[first / blockPoints]) : range.add(m_heights[first]);
            first += whole ? blockPoints : 1;
        }
        return range;
    }

private:
    static constexpr std::size_t blockPoints = 32;

    std::vector<int> m_steps;
    std::vector<float> m_heights;
    std::vector<HeightRange> m_blocks;
};

} // namespace model
