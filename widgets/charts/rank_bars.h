// A stacked bar for each rank: where its step goes, or how that has changed. Where ranks outnumber the room,
// the most unusual of the neighbours shows.
#pragma once

#include "widgets/charts/rank_chart.h"

#include <array>

namespace widgets {

struct RankBar {
    int rank = 0;
    // Compute alone and beside communication, data loading, idle, exposed communication. A change has a sign.
    std::array<double, 5> partsNs{};
    bool culprit = false;
};

class RankBars final : public RankChart {
    Q_OBJECT
public:
    explicit RankBars(QWidget* parent = nullptr) : RankChart(parent) {}

    void setBars(std::vector<RankBar> bars, bool changes);
    const std::vector<RankBar>& bars() const { return m_bars; }

protected:
    std::vector<Spot> spotsFor(QSize size) const override;
    std::optional<Spot> spotAt(QPoint point) const override;
    void paintRanks(QPainter& painter, QSize size) const override;
    QString hintAt(QPoint point) const override;

private:
    static Legend parts();
    QString timeText(double timeNs) const;
    QRectF frameFor(QSize size) const;
    std::size_t slotsIn(const QRectF& frame) const;
    QRectF slotPlace(const QRectF& frame, std::size_t slot) const;
    const RankBar& shownIn(const QRectF& frame, std::size_t slot) const;
    double yOf(const QRectF& frame, double timeNs) const;
    void paintBar(QPainter& painter, const QRectF& frame, std::size_t slot, const Legend& colours) const;

    std::vector<RankBar> m_bars;
    bool m_changes = false;
    bool m_fewCulprits = true;
    double m_lowNs = 0;
    double m_highNs = 1;
    double m_meanOwnNs = 0; // of all but the exposed communication
};

} // namespace widgets
