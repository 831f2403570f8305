// The stretch of the time axis that is in view, and where it lies on the screen.
#pragma once

#include "model/nanos.h"

#include <cmath>

namespace widgets {

class TimeAxis {
public:
    double left() const { return m_left; }
    double right() const { return m_left + m_width; }
    double width() const { return m_width; }
    double spanNs() const { return m_spanNs; }
    double nsPerPixel() const { return m_spanNs / m_width; }

    double xOf(model::Nanos timeNs) const {
        return m_left + (static_cast<double>(timeNs) - m_startNs) / nsPerPixel();
    }
    // Within a few pixels of the view, so that it is safe as an integer and cheap to draw.
    double nearXOf(model::Nanos timeNs) const { return std::clamp(xOf(timeNs), m_left - 8, right() + 8); }
    model::Nanos timeAt(double x) const { return std::llround(m_startNs + (x - m_left) * nsPerPixel()); }
    model::TimeRange visible() const { return {timeAt(m_left), timeAt(right())}; }

    void place(double left, double width) {
        m_left = left;
        m_width = std::max(1.0, width);
    }
    // The view never leaves these limits by more than a small margin.
    void setLimits(model::TimeRange limits) {
        m_limits = limits;
        set(m_startNs, m_spanNs);
    }
    // `margin` is the share of the range to add on each side.
    void show(model::TimeRange range, double margin = 0) {
        const double spanNs =
            std::max(shortestSpanNs, static_cast<double>(range.durationNs()) * (1 + 2 * margin));
        set(static_cast<double>(range.startNs) + (static_cast<double>(range.durationNs()) - spanNs) / 2,
            spanNs);
    }
    // A factor above 1 zooms in. The time under x stays there.
    void zoom(double factor, double x) {
        const double spanNs = std::clamp(m_spanNs / factor, shortestSpanNs, longestSpanNs());
        set(m_startNs + (m_spanNs - spanNs) * (x - m_left) / m_width, spanNs);
    }
    void pan(double pixels) { set(m_startNs + pixels * nsPerPixel(), m_spanNs); }
    void centre(model::TimeRange time) { pan((xOf(time.startNs) + xOf(time.endNs) - m_left - right()) / 2); }

    // 1, 2 or 5 times a power of ten, at least that many pixels long.
    model::Nanos tickStepNs(double pixels) const {
        for (model::Nanos power = 1;; power *= 10) {
            for (const model::Nanos step : {power, 2 * power, 5 * power}) {
                if (static_cast<double>(step) >= pixels * nsPerPixel() || step > model::maxDurationNs)
                    return step;
            }
        }
    }
    template <typename Visit>
    void forEachTick(model::Nanos stepNs, const Visit& visit) const {
        for (model::Nanos tickNs = (visible().startNs / stepNs - 1) * stepNs; tickNs <= visible().endNs;
             tickNs += stepNs)
            visit(tickNs);
    }

private:
    static constexpr double shortestSpanNs = 8;

    double longestSpanNs() const {
        return std::max(1000.0, static_cast<double>(m_limits.durationNs()) * 1.04);
    }
    void set(double startNs, double spanNs) {
        m_spanNs = std::clamp(spanNs, shortestSpanNs, longestSpanNs());
        const double marginNs = (longestSpanNs() - static_cast<double>(m_limits.durationNs())) / 2;
        const double firstNs = static_cast<double>(m_limits.startNs) - marginNs;
        m_startNs = std::clamp(startNs, firstNs, firstNs + (longestSpanNs() - m_spanNs));
    }

    model::TimeRange m_limits;
    double m_startNs = 0;
    double m_spanNs = 1000;
    double m_left = 0;
    double m_width = 1;
};

} // namespace widgets
