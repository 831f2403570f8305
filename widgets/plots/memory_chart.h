// Allocated and reserved memory on a true time axis, with the steps, the peak and a cursor.
//
// Each column of pixels shows the highest and the lowest level in its time, so a frame costs the same for ten
// records as for ten million, and no spike is lost.
#pragma once

#include "model/selection.h"
#include "widgets/plots/plot.h"
#include "widgets/timeline/time_axis.h"

class QCPLayerable;

namespace widgets {

// Times are on the rank's own clock, except the markers'.
struct MemoryScene {
    model::RankOnAxis on;
    const model::Counter* allocated = nullptr; // of that rank; either may be null
    const model::Counter* reserved = nullptr;
    model::CounterSample peak;
    std::optional<model::Nanos> cursorNs;
    std::vector<model::Marker> markers;
    std::optional<std::pair<int, int>> band; // the pixels between which the mouse is being dragged

    // Its curves are drawn as lines.
    struct Baseline {
        model::RankPtr rank;
        const model::Counter* allocated = nullptr;
        const model::Counter* reserved = nullptr;
        model::Nanos aheadNs = 0; // of this rank's clock, once their steps are aligned
        model::TimeRange step;    // on this rank's clock

        bool operator==(const Baseline&) const = default;
    } baseline;

    // The baseline's like of one of the two curves, or null.
    const model::Counter* partnerOf(const model::Counter* own) const {
        return !own ? nullptr : own == allocated ? baseline.allocated : baseline.reserved;
    }
    // Whether the baseline's capture covers that time.
    bool hasBaselineAt(model::Nanos timeNs) const {
        return baseline.rank && baseline.rank->wholeTime.shifted(-baseline.aheadNs).contains(timeNs);
    }
    const model::Counter& curve() const { return allocated ? *allocated : *reserved; }
};

class MemoryChart final : public Plot {
    Q_OBJECT
public:
    explicit MemoryChart(QWidget* parent = nullptr);

    // The view stays if the rank does.
    void setScene(MemoryScene scene);
    // On the axis; without a range, all.
    void showRange(std::optional<model::TimeRange> range);
    void moveView(const std::function<void(TimeAxis&)>& change);
    const TimeAxis& axis() const { return m_axis; }

Q_SIGNALS:
    // On the rank's own clock; none for the peak.
    void momentChosen(std::optional<model::Nanos> timeNs);
    // By Enter.
    void activated();

protected:
    void fill(QCustomPlot& plot) override;
    QString hintAt(QPoint point) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    model::Nanos timeAt(double x) const { return m_axis.timeAt(x) + m_scene.on.shiftNs; }
    void stepCursor(int records);

    MemoryScene m_scene;
    TimeAxis m_axis;
    model::TimeRange m_whole;
    QCPLayerable* m_curves = nullptr;
    std::optional<int> m_pressX;
    bool m_dragged = false;
};

} // namespace widgets
