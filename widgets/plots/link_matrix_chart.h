// Links by source and destination, to zoom, pan and choose from.
#pragma once

#include "model/communication_pictures.h"
#include "widgets/plots/plot.h"

namespace widgets {

struct LinkPainter;

class LinkMatrixChart final : public Plot {
    Q_OBJECT
public:
    explicit LinkMatrixChart(QWidget* parent = nullptr);

    // The zoom stays if the ranks are the same.
    void setMatrix(model::LinkMatrix matrix);
    const model::LinkMatrix& matrix() const { return m_matrix; }
    // Pans to it, if it is out of sight.
    void setChosen(std::optional<model::LinkEnds> ends);
    std::optional<model::LinkEnds> chosen() const { return m_chosen; }
    QRectF placeOf(model::LinkEnds ends) const;
    // About the chosen link. Above 1 is in.
    void zoom(double factor);
    void showAll() { showPart({}, rankCount()); }

Q_SIGNALS:
    // By click or arrow key.
    void linkChosen(int source, int destination);

protected:
    void fill(QCustomPlot& plot) override;
    QString hintAt(QPoint point) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent*) override { redraw(); }
    void focusOutEvent(QFocusEvent*) override { redraw(); }

private:
    double rankCount() const { return std::max(1.0, static_cast<double>(m_matrix.ranks.size())); }
    const model::MatrixLink* chosenLink() const { return m_chosen ? m_matrix.find(*m_chosen) : nullptr; }
    LinkPainter linkPainter() const;
    void redraw();
    void showPart(QPointF origin, double span);
    void zoomAbout(QPointF cell, double factor);
    void frameChosen();
    void choose(const model::MatrixLink* link);
    void moveChoice(int down, int right);

    model::LinkMatrix m_matrix;
    std::optional<model::LinkEnds> m_chosen;
    QPointF m_origin; // in cells
    double m_span = 1;
    QPoint m_pressed;
    QPointF m_pressedOrigin;
    bool m_dragged = false;
};

} // namespace widgets
