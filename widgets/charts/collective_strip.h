// One collective: a bar for each rank, ends aligned, waiting and transfer apart. Where ranks share a row of
// pixels, the one that waited least shows.
#pragma once

#include "model/communication_pictures.h"
#include "widgets/charts/chart.h"

namespace widgets {

class CollectiveStrip final : public Chart {
    Q_OBJECT
public:
    explicit CollectiveStrip(QWidget* parent = nullptr);

    void setRows(model::CollectiveRows rows);
    const model::CollectiveRows& rows() const { return m_strip; }
    QRectF placeOf(std::size_t row) const { return placeOf(row, frameFor(size())); }

Q_SIGNALS:
    // By double-click or Enter.
    void rowActivated(std::size_t row);
    // By Left or Right.
    void neighbourWanted(bool next);

protected:
    QSize pictureSize() const override { return size().expandedTo({640, 280}); }
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect frameFor(QSize size) const;
    QRectF placeOf(std::size_t row, const QRect& frame) const;
    std::size_t shownOf(std::size_t first, std::size_t end) const;
    std::optional<std::size_t> rowAt(QPoint point) const;
    void paintBar(QPainter& painter, std::size_t row, const QRect& box) const;
    void paintLabels(QPainter& painter, const QRect& frame) const;
    void paintAxis(QPainter& painter, const QRect& frame) const;

    model::CollectiveRows m_strip;
    double m_longestNs = 1;
    std::size_t m_current = 0;
};

} // namespace widgets
