// Bandwidth against size, or over steps: one subject, and what it is to be compared with.
#pragma once

#include "model/communication_pictures.h"
#include "widgets/plots/plot.h"

namespace widgets {

class BandwidthChart final : public Plot {
    Q_OBJECT
public:
    explicit BandwidthChart(QWidget* parent = nullptr);

    void setPicture(model::BandwidthPicture picture);
    const model::BandwidthPicture& picture() const { return m_picture; }

protected:
    void fill(QCustomPlot& plot) override;
    QString hintAt(QPoint at) const override;
    // Left and Right read out the subject's points.
    void keyPressEvent(QKeyEvent* event) override;

private:
    double keyOf(const model::BandwidthPoint& point) const;
    QPoint placeOf(const model::BandwidthPoint& point) const;
    void addSeries(QCustomPlot& plot, const model::BandwidthSeries& series) const;
    void addKey(QCustomPlot& plot) const;

    model::BandwidthPicture m_picture;
    std::ptrdiff_t m_current = -1;
};

} // namespace widgets
