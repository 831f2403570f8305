// The whole trace in one strip: its steps, how busy the devices are, search hits, markers, and the part in
// view.
#pragma once

#include "widgets/timeline/timeline.h"

#include <QWidget>

namespace widgets {

class OverviewStrip final : public QWidget {
    Q_OBJECT
public:
    explicit OverviewStrip(Timeline& timeline, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    TimeAxis wholeAxis() const;
    int stepRowHeight() const { return fontMetrics().height() + 1; }
    // All that stays the same while the view moves.
    const QPixmap& backdrop(const TimeAxis& axis);
    void paintActivity(QPainter& painter, const TimeAxis& axis) const;
    void paintSteps(QPainter& painter, const TimeAxis& axis) const;
    void paintHits(QPainter& painter, const TimeAxis& axis) const;
    void paintView(QPainter& painter, const TimeAxis& axis) const;
    void paintSummary(QPainter& painter) const;

    Timeline& m_timeline;
    QPixmap m_backdrop;
    std::tuple<double, double, double, QRgb, bool> m_backdropLook;
    std::weak_ptr<const model::SearchResult> m_backdropSearch;
    double m_pressX = 0;
    model::TimeRange m_viewAtPress;
    std::optional<model::Nanos> m_anchorNs; // the fixed end of a range being drawn; without it, a drag pans
    bool m_dragged = false;
};

} // namespace widgets
