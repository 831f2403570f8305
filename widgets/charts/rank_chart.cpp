#include "widgets/charts/rank_chart.h"

#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace widgets {

RankChart::RankChart(QWidget* parent) : Chart(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 110);
}

void RankChart::setChosen(std::optional<int> rank) {
    m_chosen = rank;
    update();
}

QRectF RankChart::placeOf(int rank) const {
    const std::vector<Spot> spots = spotsFor(size());
    const auto found = std::ranges::find(spots, rank, &Spot::rank);
    return found != spots.end() ? found->place : QRectF();
}

std::optional<RankChart::Spot> RankChart::spotAt(QPoint point) const {
    for (const Spot& spot : spotsFor(size())) {
        if (spot.place.contains(point + QPointF(0.5, 0.5)))
            return spot;
    }
    return std::nullopt;
}

void RankChart::paintChoice(QPainter& painter, QRectF place) const {
    place += QMarginsF(1, 0, 1, 0) * std::max(0.0, 4 - place.width() / 2) +
             QMarginsF(0, 1, 0, 1) * std::max(0.0, 4 - place.height() / 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(hasFocus() ? theme().accent : theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(place.toRect());
}

void RankChart::paintKey(QPainter& painter, QPoint topLeft, const Legend& entries) const {
    const int line = fontMetrics().height();
    int left = topLeft.x();
    painter.setPen(theme().quietText);
    for (const auto& [colour, name] : entries) {
        painter.fillRect(left, topLeft.y() + line / 2 - 5, 10, 10, colour);
        painter.drawText(left + 14, topLeft.y() + fontMetrics().ascent(), name);
        left += fontMetrics().horizontalAdvance(name) + 26;
    }
}

QColor RankChart::inkOver(const QColor& ground) {
    return qGray(ground.rgb()) > 135 ? QColor(0x1D2229) : QColor(Qt::white);
}

void RankChart::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.setFont(namedFont());
    painter.fillRect(QRect({}, size), theme().panel);
    paintRanks(painter, size);
}

QString RankChart::hintAt(QPoint point) const {
    const std::optional<Spot> spot = spotAt(point);
    return spot && m_hint ? m_hint(spot->rank) : QString();
}

void RankChart::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

void RankChart::choose(int rank) {
    setChosen(rank);
    Q_EMIT rankChosen(rank);
}

void RankChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Spot> spot = spotAt(event->pos());
        spot && spot->present && event->button() == Qt::LeftButton)
        choose(spot->rank);
}

void RankChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<Spot> spot = spotAt(event->pos());
        spot && spot->present && event->button() == Qt::LeftButton)
        Q_EMIT rankActivated(spot->rank);
}

void RankChart::keyPressEvent(QKeyEvent* event) {
    std::vector<Spot> spots = spotsFor(size());
    std::erase_if(spots, [](const Spot& spot) { return !spot.present; });
    const auto now = std::ranges::find_if(spots, [this](const Spot& spot) { return spot.rank == m_chosen; });
    const int key = event->key();
    const int down = key == Qt::Key_Down ? 1 : key == Qt::Key_Up ? -1 : 0;
    const int right = key == Qt::Key_Right ? 1 : key == Qt::Key_Left ? -1 : 0;
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && now != spots.end())
        return Q_EMIT rankActivated(now->rank);
    if (spots.empty() || (down == 0 && right == 0 && key != Qt::Key_Home && key != Qt::Key_End))
        return event->ignore();
    if (key == Qt::Key_Home || key == Qt::Key_End || now == spots.end())
        return choose(key == Qt::Key_End ? spots.back().rank : spots.front().rank);
    auto next =
        spots.begin() + std::clamp<std::ptrdiff_t>(now - spots.begin() + right, 0, std::ssize(spots) - 1);
    double nearest = std::numeric_limits<double>::infinity();
    for (auto spot = spots.begin(); spot != spots.end(); ++spot) {
        const QPointF way = spot->place.center() - now->place.center();
        if (way.y() * down > 0.5 && way.manhattanLength() < nearest) {
            nearest = way.manhattanLength();
            next = spot;
        }
    }
    choose(next->rank);
}

double roundTickStep(double span, double mostTicks) {
    const double least = std::max(1.0, span / std::max(1.0, mostTicks));
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace widgets
