// Draws a part of a link matrix, and finds the link at a point. The work grows with the links in sight, and
// not with the square of the ranks.
#pragma once

#include "model/communication_pictures.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QRectF>

class QPainter;

namespace widgets {

struct LinkPainter {
    Q_DECLARE_TR_FUNCTIONS(LinkPainter)
public:
    const model::LinkMatrix& matrix;
    QRect frame;
    QPointF origin; // the column and row at the frame's top left corner
    double span;    // how many of each it holds

    QRectF placeOf(int row, int column) const;
    // Where cells are smaller than the pointer, the worst near it. Null if there is none.
    const model::MatrixLink* linkAt(QPoint point) const;
    // Hosts' names go above the frame, and the legend to its right.
    void paint(QPainter& painter, const model::MatrixLink* chosen, bool focused) const;
    static int legendWidth(const QFontMetrics& metrics);
    static QString hintOf(const model::LinkMatrix& matrix, const model::MatrixLink& link);

private:
    std::vector<const model::MatrixLink*> shownLinks() const;
    void paintCell(QPainter& painter, const model::MatrixLink& link) const;
    void paintSlowSigns(QPainter& painter, const std::vector<const model::MatrixLink*>& links) const;
    void paintHosts(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
};

} // namespace widgets
