// A stacked bar for each step, with the median and the outliers marked.
#pragma once

#include "model/step_walls.h"
#include "widgets/plots/plot.h"

namespace widgets {

QColor partColour(model::WallPart part);

class StepChart final : public Plot {
    Q_OBJECT
public:
    explicit StepChart(QWidget* parent = nullptr);

    void setSteps(std::vector<model::StepWall> steps, model::Nanos medianNs, std::size_t chosen,
                  QStringList partNames, bool showIdle = true);
    // The foot of a step's bar.
    QPoint placeOf(std::size_t step) const;

Q_SIGNALS:
    void stepChosen(int number);

protected:
    void fill(QCustomPlot& plot) override;
    Legend legend() const override;
    QString hintAt(QPoint point) const override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addMarks(QCustomPlot& plot, double pixelsPerStep) const;
    std::optional<std::size_t> stepAt(QPoint point) const;
    void choose(std::optional<std::size_t> step);

    std::vector<model::StepWall> m_steps;
    model::Nanos m_medianNs = 0;
    std::size_t m_chosen = 0;
    QStringList m_partNames;
    bool m_showIdle = true; // its share, under each bar
};

} // namespace widgets
