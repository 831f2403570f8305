// Findings one under the other, each with its saving as a part of a bar that stands for the whole step.
#pragma once

#include "model/nanos.h"
#include "widgets/charts/chart.h"
#include "widgets/tones.h"

namespace widgets {

struct SavingRow {
    QString title;
    QString amount; // "12 ms (8%)", or why there is no bar
    QString hint;
    double share = 0; // of the step
    Tone tone = Tone::Plain;
    std::function<QColor()> colour; // asked for anew, as the theme may change
};

class SavingsChart final : public Chart {
    Q_OBJECT
public:
    explicit SavingsChart(QWidget* parent = nullptr);

    void setRows(const QString& title, std::vector<SavingRow> rows);
    const std::vector<SavingRow>& rows() const { return m_rows; }
    // Without any signal.
    void setCurrent(std::size_t row);
    QRect placeOf(std::size_t row) const { return boxOf(row, width()); }

Q_SIGNALS:
    // By click or arrow key.
    void rowChosen(std::size_t row);
    // By double-click or Enter.
    void rowActivated(std::size_t row);

protected:
    QSize pictureSize() const override;
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect boxOf(std::size_t row, int wholeWidth) const;
    std::optional<std::size_t> rowAt(QPoint point) const;
    void paintRow(QPainter& painter, const SavingRow& row, const QRect& box) const;

    QString m_title;
    std::vector<SavingRow> m_rows;
    std::size_t m_current = 0;
};

} // namespace widgets
