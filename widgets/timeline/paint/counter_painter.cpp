#include "widgets/timeline/paint/counter_painter.h"

#include "model/parallel.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace widgets {

QString counterText(const model::Counter& counter, model::CounterMode mode, double value) {
    const QStringList sizes{"B", "KB", "MB", "GB", "TB"};
    QString unit = qt(counter.unit);
    for (qsizetype at = sizes.indexOf(unit); at >= 0 && at + 1 < sizes.size() && std::abs(value) >= 1024;
         value /= 1024)
        unit = sizes[++at];
    unit += (mode == model::CounterMode::Rate ? "/s" : "");
    return (mode == model::CounterMode::Delta ? QString("Δ ") : QString()) + qt(model::formatNumber(value)) +
           (unit.isEmpty() ? "" : " ") + unit;
}

model::ValueRange CounterPainter::scaleOf(const Scene& scene, const TrackNode& node) {
    const model::CounterMode mode = scene.tree.counterMode(node);
    const auto [entry, isNew] = m_scales.try_emplace({node.keyInRank, mode});
    for (std::size_t i = 0; isNew && i < scene.aligned.ranks.size(); ++i) {
        const TrackNode* twin = scene.tree.find(rankKey(*scene.aligned.ranks[i].rank) + node.keyInRank);
        if (twin && twin->kind == TrackNode::Kind::Counter) {
            const model::Counter& counter = twin->rank->counters[twin->counters.front()];
            entry->second = entry->second.united(counter.extremes(0, counter.samples().size(), mode));
        }
    }
    return entry->second;
}

void CounterPainter::paint(const Scene& scene, const TrackRow& row, int top, const Raster& raster) {
    const TrackNode& node = *row.node;
    const model::Counter& counter = node.rank->counters[node.counters.front()];
    const model::CounterMode mode = scene.tree.counterMode(node);
    const model::ValueRange scale = scaleOf(scene, node);
    const Band band{top + 3, row.band.height - 5};
    const int lowest = raster.device(band.bottom()) - raster.device(band.top) - 1;
    const auto lineOf = [&](double value) {
        const double share = (value - scale.low) / (scale.high - scale.low);
        return lowest - (share > 0 ? qRound(std::min(share, 1.0) * lowest) : 0);
    };
    const int zero = lineOf(0);
    const model::Nanos shiftNs = scene.on(node.rank).shiftNs;
    const auto timeAt = [&](int x) {
        return scene.axis.timeAt(scene.axis.left() + x / raster.scale()) + shiftNs;
    };

    std::vector<Raster::Column> fill(static_cast<std::size_t>(raster.width()));
    std::vector<Raster::Column> edge(fill.size());
    const auto findColumns = [&](int x, int end) {
        std::size_t before = counter.countUpTo(timeAt(x));
        for (; x < end && timeAt(x) <= node.rank->wholeTime.endNs; ++x) {
            const std::size_t through = counter.countUpTo(timeAt(x + 1), before);
            if (through > 0) {
                const model::ValueRange values =
                    counter.extremes(std::max<std::size_t>(before, 1) - 1, through, mode);
                const Raster::Column column{lineOf(values.high), lineOf(values.low)};
                edge[static_cast<std::size_t>(x)] = column;
                fill[static_cast<std::size_t>(x)] = {std::min(column.top, zero),
                                                     std::max(column.bottom, zero)};
            }
            before = through;
        }
    };
    // As for slices, several cores can wait for memory at once.
    const bool dense = counter.countUpTo(timeAt(raster.width())) - counter.countUpTo(timeAt(0)) > 100'000;
    const int parts = dense ? std::min(model::defaultThreadCount(), 4) : 1;
    model::parallelFor(static_cast<std::size_t>(parts), parts, [&](std::size_t part) {
        const int own = static_cast<int>(part);
        findColumns(raster.width() * own / parts, raster.width() * (own + 1) / parts);
    });
    const auto isOwn = [&](std::optional<std::uint32_t> model::MemoryPool::*curve) {
        return std::ranges::count(node.rank->memory, std::optional(node.counters.front()), curve) > 0;
    };
    const QRgb colour = isOwn(&model::MemoryPool::allocated) ? theme().allocated().rgb()
                        : isOwn(&model::MemoryPool::reserved)
                            ? theme().quietText.rgb()
                            : theme().sliceColour(model::SliceKind::Instant, Theme::shadeOf(counter.name));
    raster.fillColumns(band, fill, mix(colour, theme().panel.rgb(), 0.7));
    raster.fillColumns(band, edge, colour);
}

void CounterPainter::drawScale(QPainter& painter, const Scene& scene, const TrackRow& row, int top) {
    const TrackNode& node = *row.node;
    const model::ValueRange scale = scaleOf(scene, node);
    QString text =
        counterText(node.rank->counters[node.counters.front()], scene.tree.counterMode(node), scale.high);
    if (scale.low < 0)
        text.prepend(qt(model::formatNumber(scale.low)) + " … ");
    else
        text = QCoreApplication::translate("widgets", "max %1").arg(text);
    const QRect box(scene.headerWidth + 1, top + 1, painter.fontMetrics().horizontalAdvance(text) + 8,
                    painter.fontMetrics().height());
    QColor ground = theme().panel;
    ground.setAlpha(205);
    painter.fillRect(box, ground);
    painter.setPen(theme().quietText);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace widgets
