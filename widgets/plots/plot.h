// A chart that QCustomPlot draws, in the theme's colours. The mouse and the keys stay with the subclass.
#pragma once

#include "widgets/charts/chart.h"

class QCPAxis;
class QCPItemText;
class QCustomPlot;

namespace widgets {

class Plot : public Chart {
public:
    explicit Plot(QWidget* parent = nullptr) : Chart(parent) {}

protected:
    // Builds the plot anew, through fill().
    void replot();
    // The plot is empty, and its axes are styled.
    virtual void fill(QCustomPlot& plot) = 0;
    // Null until the first replot(), to keep it out of the start-up time.
    QCustomPlot* plot() const { return m_plot; }
    // About that many ticks, at round multiples of unit(span). `label` gets a tick and the step between them.
    static void setTicks(QCPAxis& axis, int count, std::function<QString(double, double)> label,
                         std::function<double(double)> unit = {});

    static QCPItemText* addLabel(QCustomPlot& plot, const QString& text, QPointF at, Qt::Alignment anchor,
                                 const QColor& colour);

    QSize pictureSize() const override { return size().expandedTo({640, 280}); }
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QCustomPlot* m_plot = nullptr;
};

} // namespace widgets
