// A small histogram of durations, with one of them marked.
#pragma once

#include "model/nanos.h"
#include "widgets/plots/plot.h"

namespace widgets {

class Histogram final : public Plot {
public:
    explicit Histogram(QWidget* parent = nullptr);

    // The bins are equally wide, from lowNs to highNs.
    void setBins(std::vector<double> counts, model::Nanos lowNs, model::Nanos highNs, model::Nanos markedNs);

protected:
    void fill(QCustomPlot& plot) override;

private:
    std::vector<double> m_counts;
    model::Nanos m_lowNs = 0;
    model::Nanos m_highNs = 0;
    model::Nanos m_markedNs = 0;
};

} // namespace widgets
