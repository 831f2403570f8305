#include "widgets/charts/link_painter.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <cmath>
#include <set>

namespace widgets {
namespace {

using model::LinkMetric;
using model::MatrixLink;

constexpr double roomyLinkCell = 11; // pixels, from which cells are set apart

constexpr double wideLinkCell = 64; // and from which a sign fits beside the number

// No transport is red or orange: those mean slow and worse.
QRgb linkColour(const model::LinkMatrix& matrix, model::Transport transport, double share) {
    constexpr QRgb hues[] = {0x9AA3AF, 0x3F8CE8, 0x9A9A2E, 0xC06BB4, 0x1FA187, 0x8672E0, 0x7D8BA3};
    const QRgb calm = mix(theme().panel.rgb(), theme().silhouette.rgb(), 0.35);
    if (matrix.compared)
        return mix(calm, share > 0 ? 0xE5484D : 0x3F8CE8, std::abs(share));
    return mix(theme().panel.rgb(), hues[static_cast<std::size_t>(transport)],
               matrix.metric == LinkMetric::Transport ? 0.7 : 0.12 + 0.76 * share);
}

// With 3 digits it is in full; with fewer it is for narrow cells.
QString linkValueText(LinkMetric metric, double value, int digits, bool withSign) {
    const double size = std::min(std::abs(value), static_cast<double>(model::maxTimeNs));
    const auto rounded = [digits](double number) {
        const int whole = number < 9.995 ? 1 : number < 99.95 ? 2 : 3;
        return QString::number(number, 'f', std::max(0, digits - whole));
    };
    QString text = size > 0 && !withSign && rounded(size).toDouble() == 0 ? "≈0" : rounded(size);
    if (metric != LinkMetric::Bandwidth) {
        text = metric == LinkMetric::Bytes ? bytesText(std::llround(size)) : durationText(std::llround(size));
        const QString number = text.section(' ', 0, 0);
        if (digits < 3 && number.contains('.'))
            text = rounded(number.toDouble()) + text.section(' ', 1);
    }
    if (!withSign || !std::ranges::any_of(text, [](QChar digit) { return digit > u'0' && digit <= u'9'; }))
        return withSign ? "0" : text;
    return (value < 0 ? "−" : "+") + text;
}

void drawSlowSign(QPainter& painter, QPointF centre, double reach) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().panel, 1));
    painter.setBrush(theme().error);
    painter.drawPolygon(QPolygonF({centre + QPointF(-reach, -reach * 0.8),
                                   centre + QPointF(reach, -reach * 0.8), centre + QPointF(0, reach)}));
    painter.restore();
}

QRect wholePixels(const QRectF& box, int least) {
    const QRect rounded(QPoint(qRound(box.left()), qRound(box.top())),
                        QPoint(qRound(box.right()) - 1, qRound(box.bottom()) - 1));
    const QSize size = rounded.size().expandedTo({least, least});
    return {rounded.topLeft() -
                QPoint((size.width() - rounded.width()) / 2, (size.height() - rounded.height()) / 2),
            size};
}

} // namespace

QRectF LinkPainter::placeOf(int row, int column) const {
    const QSizeF each = QSizeF(frame.size()) / span;
    return {{frame.left() + (column - origin.x()) * each.width(),
             frame.top() + (row - origin.y()) * each.height()},
            each};
}

const MatrixLink* LinkPainter::linkAt(QPoint point) const {
    if (!frame.contains(point))
        return nullptr;
    const double reach = std::max(0.0, 5 - frame.height() / span);
    const auto row = [&](double y) {
        return static_cast<int>(origin.y() + (y - frame.top()) * span / frame.height());
    };
    const auto column = [&](double x) {
        return static_cast<int>(origin.x() + (x - frame.left()) * span / frame.width());
    };
    const QPointF at = point + QPointF(0.5, 0.5);
    const MatrixLink* worst = nullptr;
    for (int own = row(at.y() - reach); own <= row(at.y() + reach); ++own)
        for (const MatrixLink& link :
             matrix.between({own, column(at.x() - reach)}, {own, column(at.x() + reach) + 1}))
            worst = !worst || link.badness > worst->badness ? &link : worst;
    return worst;
}

// The worst of each cell, or of each two pixels where cells are smaller. The worst of all comes last.
std::vector<const MatrixLink*> LinkPainter::shownLinks() const {
    const int firstRow = static_cast<int>(origin.y());
    const int firstColumn = static_cast<int>(origin.x());
    const int count = static_cast<int>(span) + 2;
    const std::int64_t bins = std::clamp(std::max(frame.width(), frame.height()) / 2, 1, count);
    std::vector<const MatrixLink*> shown(static_cast<std::size_t>(bins * bins));
    for (int row = 0; row < count; ++row) {
        for (const MatrixLink& link :
             matrix.between({firstRow + row, firstColumn}, {firstRow + row, firstColumn + count})) {
            const MatrixLink*& kept =
                shown[row * bins / count * bins + (link.column - firstColumn) * bins / count];
            kept = !kept || link.badness > kept->badness ? &link : kept;
        }
    }
    std::erase(shown, nullptr);
    std::ranges::stable_sort(shown, {}, &MatrixLink::badness);
    return shown;
}

void LinkPainter::paintCell(QPainter& painter, const MatrixLink& link) const {
    const QRectF place = placeOf(link.row, link.column);
    const bool roomy = place.height() >= roomyLinkCell;
    const QRect box = wholePixels(place, link.slow ? 3 : 2).adjusted(roomy ? 1 : 0, roomy ? 1 : 0, 0, 0);
    const QRgb colour = linkColour(matrix, link.transport, link.share);
    if (link.slow)
        painter.fillRect(box, theme().error);
    if (!link.slow || roomy)
        painter.fillRect(link.slow ? box - QMargins(1, 1, 1, 1) : box, QColor(colour));
    const QFontMetrics metrics = painter.fontMetrics();
    if (place.height() < metrics.height() - 2)
        return;
    const int sign = link.slow && place.width() >= wideLinkCell ? 12 : 0;
    painter.setPen(qGray(colour) > 118 ? QColor(0x14181D) : QColor(Qt::white));
    for (int digits = 3; digits > 0; --digits) {
        const QString text =
            matrix.metric == LinkMetric::Transport
                ? qt(std::ranges::find(matrix.scales, link.transport, &model::TransportScale::transport)
                         ->name)
            : link.value       ? linkValueText(matrix.metric, *link.value, digits, matrix.compared)
            : !matrix.compared ? "–"
            : !link.own        ? tr("gone")
            : !link.baseline   ? tr("new")
                               : "–";
        if (metrics.horizontalAdvance(text) + sign + 3 <= place.width())
            return painter.drawText(box.adjusted(sign, 0, 0, 0), Qt::AlignCenter, text);
    }
}

void LinkPainter::paintSlowSigns(QPainter& painter, const std::vector<const MatrixLink*>& links) const {
    std::set<std::pair<int, int>> taken;
    for (const MatrixLink* link : links) {
        const QRectF place = placeOf(link->row, link->column);
        const bool roomy = place.height() >= 8; // or else it would hide the cell
        const QPointF at = place.width() >= wideLinkCell ? QPointF(place.left() + 9, place.center().y())
                           : place.height() >= painter.fontMetrics().height() - 2
                               ? QPointF(place.center().x(), place.top() + 1)
                           : roomy ? place.center()
                                   : QPointF(place.center().x(), place.top() - 7);
        if (link->slow && frame.contains(place.center().toPoint()) &&
            (roomy || taken.emplace(qRound(at.x()) / 24, qRound(at.y()) / 24).second))
            drawSlowSign(painter, at, roomy ? std::min(5.0, place.height() / 2 + 0.5) : 5);
    }
}

void LinkPainter::paintHosts(QPainter& painter) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const double eachHeight = frame.height() / span * static_cast<double>(matrix.ranks.size()) /
                              std::max(1.0, static_cast<double>(matrix.hosts.size()));
    // Closer than this, the lines would hide the links.
    if (eachHeight < 7)
        return;
    const QColor line = eachHeight < 30   ? theme().border
                        : eachHeight < 90 ? theme().silhouette
                                          : theme().quietText;
    painter.setPen(theme().quietText);
    for (const model::HostRun& host : matrix.hosts) {
        const QPoint first = placeOf(host.first, host.first).topLeft().toPoint();
        if (first.x() > frame.left() && first.x() < frame.right())
            painter.fillRect(first.x(), frame.top() - 4, 1, frame.height() + 4, line);
        if (first.y() > frame.top() && first.y() < frame.bottom())
            painter.fillRect(frame.left(), first.y(), frame.width(), 1, line);
        const int left = std::max(first.x(), frame.left());
        const int width = std::min(qRound(placeOf(0, host.end).left()), frame.right()) - left;
        if (width >= std::min(metrics.horizontalAdvance(qt(host.name)) + 4, 4 * metrics.height()))
            painter.drawText(QRect(left, frame.top() - metrics.height() - 2, width, metrics.height()),
                             Qt::AlignCenter, metrics.elidedText(qt(host.name), Qt::ElideMiddle, width - 3));
    }
}

int LinkPainter::legendWidth(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance("−000ms +000ms") + 22;
}

void LinkPainter::paintLegend(QPainter& painter) const {
    const int line = painter.fontMetrics().height();
    const bool ramps = matrix.metric != LinkMetric::Transport;
    QRect box(frame.right() + 12, frame.top(), legendWidth(painter.fontMetrics()) - 16, line);
    const auto say = [&](const QString& text, const QColor& colour, int indent = 0) {
        painter.setPen(colour);
        painter.drawText(box.adjusted(indent, 0, 4, 0), Qt::AlignVCenter, text);
        box.translate(0, line);
    };
    for (const model::TransportScale& scale : matrix.scales) {
        if (!ramps)
            painter.fillRect(box.left(), box.center().y() - 4, 10, 10,
                             linkColour(matrix, scale.transport, 1));
        say(qt(scale.name) + (matrix.metric == LinkMetric::Bandwidth ? ", GB/s" : ""), theme().text,
            ramps ? 0 : 15);
        if (!ramps)
            continue;
        const double worse = matrix.metric == LinkMetric::Bandwidth ? -1 : 1;
        for (int x = 0; x < box.width(); ++x) {
            const double share = x / (box.width() - 1.0);
            painter.fillRect(
                box.left() + x, box.top() + 1, 1, 7,
                linkColour(matrix, scale.transport, matrix.compared ? worse * (2 * share - 1) : share));
        }
        box.translate(0, 8);
        const int digits = matrix.compared && matrix.metric != LinkMetric::Bandwidth ? 2 : 3;
        painter.setPen(theme().quietText);
        painter.drawText(box, Qt::AlignRight,
                         linkValueText(matrix.metric, scale.high, digits, matrix.compared));
        say(matrix.compared ? linkValueText(matrix.metric, -scale.high, digits, true) : "0",
            theme().quietText);
        box.translate(0, 4);
    }
    if (std::ranges::any_of(matrix.links, &MatrixLink::slow)) {
        drawSlowSign(painter, QPointF(box.left() + 5, box.center().y() + 1), 5);
        say(tr("Slow link"), theme().text, 15);
    }
    if (matrix.compared)
        say(tr("Red is worse"), theme().quietText);
}

void LinkPainter::paint(QPainter& painter, const MatrixLink* chosen, bool focused) const {
    const std::vector<const MatrixLink*> links = shownLinks();
    const bool small = frame.height() / span < roomyLinkCell;
    const QRect mark = chosen ? wholePixels(placeOf(chosen->row, chosen->column), small ? 9 : 0) : QRect();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(theme().border);
    painter.drawRect(frame.adjusted(-1, -1, 0, 0));
    painter.save();
    painter.setClipRect(frame);
    if (chosen && small) { // they lead the eye to it
        painter.fillRect(frame.left(), mark.center().y() - 1, frame.width(), 3, theme().selection);
        painter.fillRect(mark.center().x() - 1, frame.top(), 3, frame.height(), theme().selection);
    }
    for (const MatrixLink* link : links)
        paintCell(painter, *link);
    painter.restore();
    paintHosts(painter);
    paintLegend(painter);
    painter.save();
    painter.setClipRect(frame + QMargins(1, 1, 1, 1));
    painter.setPen(
        QPen(focused ? theme().accent : theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    if (chosen)
        painter.drawRect(mark);
    painter.restore();
    paintSlowSigns(painter, links);
}

QString LinkPainter::hintOf(const model::LinkMatrix& matrix, const MatrixLink& link) {
    const auto end = [&](int place) {
        const auto host = std::ranges::upper_bound(matrix.hosts, place, {}, &model::HostRun::end);
        return tr("Rank %1").arg(matrix.ranks[static_cast<std::size_t>(place)]) +
               (host != matrix.hosts.end() && host->first <= place && !host->name.empty()
                    ? " (" + qt(host->name) + ')'
                    : QString());
    };
    const auto amountText = [&](const std::optional<model::LinkAmount>& amount) {
        if (!amount)
            return tr("no such link");
        const std::optional<double> speed = amount->of(LinkMetric::Bandwidth);
        return (matrix.compared ? tr("%1 in %2 a step") : tr("%1 in %2", "an amount and its time"))
                   .arg(bytesText(amount->bytes), durationText(amount->timeNs)) +
               (speed ? tr(", %1 GB/s").arg(qt(model::formatNumber(*speed))) : QString());
    };
    QString text = end(link.row) + " → " + end(link.column);
    for (const MatrixLink& own : matrix.between({link.row, link.column}, {link.row, link.column + 1})) {
        text += '\n' +
                qt(std::ranges::find(matrix.scales, own.transport, &model::TransportScale::transport)->name) +
                ": " + amountText(own.own) + (own.slow ? tr(", slower than its peers") : QString());
        if (matrix.compared)
            text += '\n' + tr("Baseline: %1").arg(amountText(own.baseline));
    }
    return text;
}

} // namespace widgets
