// Two wholes split into the same parts, the steps that lead from one to the other, and the noise around them.
#pragma once

#include "model/nanos.h"
#include "widgets/charts/chart.h"

#include <array>
#include <optional>

namespace widgets {

struct WaterfallPart {
    QString name;
    std::array<model::Nanos, 2> timesNs{}; // before and after
    std::function<QColor()> colour;
};

struct Waterfall {
    std::array<QString, 2> sides;
    std::vector<WaterfallPart> parts;
    std::optional<model::Nanos> noiseNs;
    std::array<std::vector<model::Nanos>, 2> samplesNs; // the single steps behind each whole
};

class WaterfallChart final : public Chart {
    Q_OBJECT
public:
    explicit WaterfallChart(QWidget* parent = nullptr);

    void setWaterfall(Waterfall waterfall);
    // A part's row.
    QRect placeOf(std::size_t part) const { return rowAt(firstPartRow + part, size()); }
    QSize minimumSizeHint() const override {
        return {300, static_cast<int>(rowCount()) * fontMetrics().height()};
    }

Q_SIGNALS:
    void partChosen(std::size_t part);

protected:
    QSize pictureSize() const override;
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // Under the two wholes and a heading. The sum and the two rows of samples follow the parts.
    static constexpr std::size_t firstPartRow = 3;
    std::size_t sumRow() const { return firstPartRow + m_data.parts.size(); }
    std::size_t rowCount() const { return sumRow() + 3; }

    QRect rowAt(std::size_t row, QSize size) const;
    QRect plotOf(const QRect& row) const;
    std::optional<std::size_t> partAt(QPoint point) const;
    double xOf(double changeNs, const QRect& plot) const;
    void paintTexts(QPainter& painter, const QRect& row, const QString& name, const QString& value) const;
    void paintWholes(QPainter& painter, QSize size) const;
    void paintNoise(QPainter& painter, QSize size) const;
    void paintChanges(QPainter& painter, QSize size) const;

    Waterfall m_data;
    std::array<model::Nanos, 2> m_wholesNs{};
    double m_lowestNs = 0; // of the axis of changes
    double m_highestNs = 1;
    std::optional<std::size_t> m_hovered;
    std::size_t m_current = 0;
};

} // namespace widgets
