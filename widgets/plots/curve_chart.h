// Lines over the steps of a training run, with a legend, on a linear or a logarithmic scale.
#pragma once

#include "model/step_line.h"
#include "widgets/plots/plot.h"

namespace widgets {

struct CurveSeries {
    struct Line {
        std::shared_ptr<const model::StepLine> points;
        QString name;
    };
    struct Mark {
        int step = 0;
        QString text;
        bool grave = true;
    };
    std::vector<Line> lines;
    std::size_t chosen = 0;
    Line baseline;        // optional, and dashed
    Line lowest, highest; // optional: a band, which goes by the name of the first
    std::vector<Mark> marks;
    bool logarithmic = true; // the heights are then powers of ten
    int firstStep = 0;
    int lastStep = 0;
    QString emptyText;
    std::function<QString(std::size_t line, int step)> hint;
};

class CurveChart final : public Plot {
    Q_OBJECT
public:
    explicit CurveChart(QWidget* parent = nullptr);

    // The zoom stays. A view that reached the last step goes on doing so.
    void setSeries(CurveSeries series);
    const CurveSeries& series() const { return m_series; }
    // Pans to it if it is out of view.
    void setStep(std::optional<int> step);
    void showAll();
    std::pair<double, double> stepsInView() const { return {m_from, m_to}; }
    QPoint placeOf(std::size_t line, int step) const;

Q_SIGNALS:
    void pointChosen(std::size_t line, int step);
    void viewChanged();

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
    void fitHeights();
    double heightOf(float height) const;
    void addAxes(QCustomPlot& plot) const;
    void addLine(QCustomPlot& plot, const model::StepLine& line, QPen pen) const;
    void addBand(QCustomPlot& plot) const;
    void addMarks(QCustomPlot& plot) const;
    void addLegend(QCustomPlot& plot) const;
    int legendWidth() const;
    int legendRowHeight() const;
    std::optional<std::pair<std::size_t, int>> pointAt(QPoint point) const;
    void setView(double from, double span);
    void zoom(double factor, double around);

    CurveSeries m_series;
    std::optional<int> m_step;
    double m_from = 0;
    double m_to = 0;
    bool m_zoomed = false;
    model::HeightRange m_heights;                 // in view
    std::optional<std::pair<int, double>> m_grip; // where a drag began, and m_from then
    bool m_dragged = false;
};

} // namespace widgets
