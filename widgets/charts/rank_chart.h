// A chart in which each rank has a place, and can be chosen by mouse or key. Ranks go by their numbers.
#pragma once

#include "widgets/charts/chart.h"

namespace widgets {

class RankChart : public Chart {
    Q_OBJECT
public:
    explicit RankChart(QWidget* parent = nullptr);

    void setChosen(std::optional<int> rank);
    std::optional<int> chosen() const { return m_chosen; }
    void setHint(std::function<QString(int)> hint) { m_hint = std::move(hint); }
    // Empty for a rank that it does not show.
    QRectF placeOf(int rank) const;

Q_SIGNALS:
    // By click or arrow key.
    void rankChosen(int rank);
    // By double-click or Enter.
    void rankActivated(int rank);

protected:
    struct Spot {
        int rank = 0;
        QRectF place;
        bool present = true; // or it has a hint, and cannot be chosen
    };

    // In the order of Left and Right.
    virtual std::vector<Spot> spotsFor(QSize size) const = 0;
    virtual void paintRanks(QPainter& painter, QSize size) const = 0;
    // The rank under the pointer.
    virtual std::optional<Spot> spotAt(QPoint point) const;
    void paintChoice(QPainter& painter, QRectF place) const;
    void paintKey(QPainter& painter, QPoint topLeft, const Legend& entries) const;
    static QColor inkOver(const QColor& ground);

    QSize pictureSize() const override { return size().expandedTo({640, 320}); }
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(int rank);

    std::optional<int> m_chosen;
    std::function<QString(int)> m_hint;
};

// 1, 2 or 5 times a power of ten, so that at most that many fit into the span.
double roundTickStep(double span, double mostTicks);

} // namespace widgets
