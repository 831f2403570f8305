// A tile for each rank, in titled blocks, as large as lets all of them fit.
#pragma once

#include "widgets/charts/heat_map.h"
#include "widgets/charts/rank_chart.h"

namespace widgets {

struct RankTile {
    int rank = 0;
    double value = 0; // NaN where there is none
    bool missing = false;
    bool culprit = false;
};

struct TileBlock {
    QString title;
    std::vector<RankTile> tiles;
};

struct RankTiles {
    std::vector<TileBlock> blocks;
    int run = 1; // so many tiles in a row belong together
    HeatGrid::Scale scale = HeatGrid::Scale::Severity;
    double low = 0;
    double high = 1;
    std::function<QString(double)> valueText;
    QString missingText; // for the legend; empty if no rank is missing
};

class RankMap final : public RankChart {
    Q_OBJECT
public:
    explicit RankMap(QWidget* parent = nullptr) : RankChart(parent) {}

    void setTiles(RankTiles tiles);
    const RankTiles& tiles() const { return m_tiles; }

protected:
    std::vector<Spot> spotsFor(QSize size) const override;
    void paintRanks(QPainter& painter, QSize size) const override;

private:
    struct Plan {
        int columns = 1; // of tiles in a block
        int across = 1;  // blocks
        QSizeF tile;
        QSizeF block; // with the gap after it
        double titleHeight = 0;
        double runGap = 0;
    };

    Plan planFor(QSize size) const;
    Plan bestPlan(QSizeF room, double titleHeight) const;
    QPointF cornerOf(const Plan& plan, std::size_t block) const;
    QRectF placeIn(const Plan& plan, std::size_t block, std::size_t tile) const;
    double shareOf(double value) const;
    void paintTile(QPainter& painter, const RankTile& tile, const QRect& box) const;
    void paintScale(QPainter& painter, int top) const;

    RankTiles m_tiles;
    int m_largest = 1; // of the blocks
};

} // namespace widgets
