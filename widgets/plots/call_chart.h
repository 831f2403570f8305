// An error or a magnitude for each call in the order of execution, on a logarithmic axis.
#pragma once

#include "widgets/plots/plot.h"
#include "widgets/tones.h"

namespace widgets {

struct CallPoint {
    float value = -1; // below 0 for none, and infinite for NaN or Inf
    float allowed = 0;
    Tone tone = Tone::Plain;
};

struct CallSeries {
    std::vector<CallPoint> points;
    bool errors = true;
    std::size_t firstBackward = 0; // 0 if there is none
    QString culpritName;

    std::function<QString(std::size_t)> hint;
};

class CallChart final : public Plot {
    Q_OBJECT
public:
    explicit CallChart(QWidget* parent = nullptr);

    void setSeries(CallSeries series);
    void setChosen(std::optional<std::size_t> call);
    QPoint placeOf(std::size_t call) const;

Q_SIGNALS:
    void callChosen(std::size_t call);

protected:
    void fill(QCustomPlot& plot) override;
    QString hintAt(QPoint point) const override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double heightOf(float value) const;
    std::vector<std::size_t> visibleCalls() const;
    void addAxes(QCustomPlot& plot) const;
    void addMarks(QCustomPlot& plot, const std::vector<std::size_t>& calls) const;
    std::optional<std::size_t> callAt(QPoint point) const;
    void zoom(double factor, double around);

    CallSeries m_series;
    std::optional<std::size_t> m_chosen;
    double m_from = 0; // the calls in view
    double m_to = 1;
    int m_lowest = 0; // powers of ten
    int m_highest = 0;
    bool m_hasNonFinite = false;
};

} // namespace widgets
