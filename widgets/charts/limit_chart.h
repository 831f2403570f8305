// Values against their limits, a row each. All limits lie on one line, and a bar is the multiple of its limit
// on a logarithmic scale. Rows are chosen as ranks are, by their numbers.
#pragma once

#include "widgets/charts/rank_chart.h"
#include "widgets/tones.h"

namespace widgets {

struct LimitRow {
    QString name;
    QString value; // empty for a heading
    QString limit;
    double multiple = 0;
    Tone tone = Tone::Plain;
    QString hint;
};

class LimitChart final : public RankChart {
    Q_OBJECT
public:
    void setRows(std::vector<LimitRow> rows);
    const std::vector<LimitRow>& rows() const { return m_rows; }

protected:
    std::vector<Spot> spotsFor(QSize size) const override;
    void paintRanks(QPainter& painter, QSize size) const override;
    QSize pictureSize() const override;

private:
    int widthOf(QString LimitRow::*text) const;

    std::vector<LimitRow> m_rows;
};

} // namespace widgets
