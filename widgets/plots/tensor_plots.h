// A tensor's elements beside its golden's: as overlaid histograms, and one against the other.
#pragma once

#include "widgets/plots/plot.h"

namespace widgets {

class ValueHistogram final : public Plot {
    Q_OBJECT
public:
    using Plot::Plot;

    // Equal bins from low to high. The golden's may be empty.
    void setBins(std::vector<std::int64_t> target, std::vector<std::int64_t> golden, double low, double high);

protected:
    void fill(QCustomPlot& plot) override;
    QString hintAt(QPoint point) const override;

private:
    std::array<std::vector<std::int64_t>, 2> m_counts;
    double m_low = 0;
    double m_high = 1;
};

class ValueScatter final : public Plot {
    Q_OBJECT
public:
    using Plot::Plot;

    // x is the golden's value and y the target's.
    void setPoints(std::vector<QPointF> points, double low, double high);

protected:
    void fill(QCustomPlot& plot) override;

private:
    std::vector<QPointF> m_points;
    double m_low = 0;
    double m_high = 1;
};

} // namespace widgets
