// A grid of coloured cells with a legend. Where cells outnumber pixels, the largest of them shows.
#pragma once

#include "widgets/charts/chart.h"

namespace widgets {

struct HeatCell {
    int row = 0;
    int column = 0;

    bool operator==(const HeatCell&) const = default;
};

struct HeatGrid {
    enum class Scale {
        Severity,  // logarithmic, and calm up to `low`
        Magnitude, // logarithmic
        Signed,    // linear, from -high to high
        None,      // a cell is 0 for calm, 0.5 for a warning or 1 for an error
    };
    int rows = 0;
    int columns = 0;
    std::vector<double> cells; // row by row; NaN where there is nothing, and infinite for NaN or Inf
    Scale scale = Scale::Severity;
    double low = 0;
    double high = 1;
    std::function<QString(double)> valueText; // for the legend
    std::function<QString(int)> rowLabel;
    std::function<QString(int)> columnLabel;
    std::function<QString(HeatCell)> cellText; // optional, and shown where it fits
    std::function<QString(HeatCell)> hint;
    std::optional<HeatCell> culprit;

    double at(HeatCell cell) const {
        return cells[static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns) +
                     static_cast<std::size_t>(cell.column)];
    }
};

// `share` runs from 0 to 1.
QRgb rampColour(HeatGrid::Scale scale, double share);

class HeatMap final : public Chart {
    Q_OBJECT
public:
    explicit HeatMap(QWidget* parent = nullptr);

    void setGrid(HeatGrid grid);
    void setChosen(std::optional<HeatCell> cell);
    QRectF placeOf(HeatCell cell) const { return placeOf(cell, frameFor(size())); }

Q_SIGNALS:
    // By click or arrow key.
    void cellChosen(widgets::HeatCell cell);

protected:
    QSize pictureSize() const override { return size().expandedTo({480, 320}); }
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect frameFor(QSize size) const;
    QRectF placeOf(HeatCell cell, const QRect& frame) const;
    std::optional<HeatCell> cellAt(QPoint point) const;
    QRgb colourOf(double value) const;
    void paintCells(QPainter& painter, const QRect& frame) const;
    void paintLabels(QPainter& painter, const QRect& frame) const;
    void paintLegend(QPainter& painter, const QRect& box) const;

    HeatGrid m_grid;
    std::optional<HeatCell> m_chosen;
    int m_labelWidth = 0;
};

} // namespace widgets
