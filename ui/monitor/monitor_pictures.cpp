#include "ui/monitor/monitor_pictures.h"

#include "analysis/monitor/health_words.h"
#include "widgets/text.h"

#include <QCoreApplication>

namespace ui {
namespace {

using model::monitor::Curve;
using widgets::qt;

class MonitorPictures {
    Q_DECLARE_TR_FUNCTIONS(ui::MonitorPictures)
};

// All statistics of the curve at that step.
QString statisticsText(const Curve& curve, int step) {
    const std::size_t point = curve.pointFrom(step);
    QStringList parts;
    for (std::size_t i = 0;
         point < curve.steps.size() && curve.steps[point] == step && i < curve.statistics->size(); ++i) {
        if (!model::monitor::isMissing(curve.at(point, i)))
            parts << qt((*curve.statistics)[i] + ' ' + model::formatNumber(curve.at(point, i)));
    }
    return parts.isEmpty() ? MonitorPictures::tr("not recorded") : widgets::captionText(parts);
}

QString monitorPointText(const Curve& curve, int step) {
    return MonitorPictures::tr("%1, rank %2, step %3")
               .arg(qt(curve.name), QString::number(curve.rank), QString::number(step)) +
           '\n' + statisticsText(curve, step);
}

std::vector<widgets::CurveSeries::Mark> curveMarksOf(const analysis::monitor::Health& health, int attempt) {
    constexpr std::size_t mostMarks = 20;
    std::vector<widgets::CurveSeries::Mark> marks;
    for (const analysis::monitor::Anomaly& anomaly : health.anomalies) {
        if (anomaly.cause.curve->attempt == attempt && marks.size() < mostMarks)
            marks.push_back({anomaly.cause.step, qt(analysis::monitor::kindText(anomaly.cause.kind))});
    }
    if (!health.partings.empty() && health.partings.front().curve->attempt == attempt &&
        std::ranges::count(marks, health.partings.front().step, &widgets::CurveSeries::Mark::step) == 0)
        marks.push_back(
            {health.partings.front().step, MonitorPictures::tr("parts from the baseline"), false});
    std::ranges::stable_sort(marks, {}, &widgets::CurveSeries::Mark::step);
    return marks;
}

} // namespace

widgets::CurveSeries curveSeriesOf(const CurvePicturePtr& picture, const analysis::monitor::CurveQuery& query,
                                   bool logarithmic) {
    const model::monitor::Run& run = *picture->health->run;
    widgets::CurveSeries series{
        .chosen = picture->chosen,
        .marks = curveMarksOf(*picture->health, query.attempt),
        .logarithmic = logarithmic,
        .firstStep = run.steps.front(),
        .lastStep = run.steps.back(),
        .emptyText = MonitorPictures::tr("No layer matches. Clear the filter, or choose all ranks.")};
    for (std::size_t line = 0; line < picture->lines.size(); ++line) {
        const Curve& curve = *picture->curves[line];
        series.lines.push_back(
            {{picture, &picture->lines[line]},
             run.ranks.size() > 1 && !query.rank
                 ? MonitorPictures::tr("%1, rank %2").arg(qt(curve.name), QString::number(curve.rank))
                 : qt(curve.name)});
    }
    if (picture->counterpart)
        series.baseline = {{picture, &picture->baseline}, MonitorPictures::tr("the baseline's")};
    if (picture->matching > picture->lines.size()) {
        series.lowest = {{picture, &picture->lowest},
                         MonitorPictures::tr("range of all %1")
                             .arg(widgets::countText(static_cast<std::int64_t>(picture->matching)))};
        series.highest = {{picture, &picture->highest}};
    }
    series.hint = [picture](std::size_t line, int step) {
        const QString own = monitorPointText(*picture->curves[line], step);
        return line == picture->chosen && picture->counterpart
                   ? own + '\n' +
                         MonitorPictures::tr("Baseline: %1").arg(statisticsText(*picture->counterpart, step))
                   : own;
    };
    return series;
}

std::optional<widgets::HeatCell> cellIn(const analysis::monitor::LayerMap& map, std::string_view name,
                                        std::optional<int> step) {
    const auto row = std::ranges::find(map.names, name);
    if (row == map.names.end() || !step || step < map.steps.front() || step > map.lastStep)
        return std::nullopt;
    return widgets::HeatCell{
        static_cast<int>(row - map.names.begin()),
        static_cast<int>(std::ranges::upper_bound(map.steps, *step) - map.steps.begin()) - 1};
}

widgets::HeatGrid heatGridOf(const LayerMapPtr& map, const analysis::monitor::CurveQuery& query) {
    using Scale = widgets::HeatGrid::Scale;
    double most = 0;
    for (const double cell : map->cells)
        most = std::isfinite(cell) ? std::max(most, std::abs(cell)) : most;
    widgets::HeatGrid grid{static_cast<int>(map->names.size()), static_cast<int>(map->steps.size()),
                           map->cells, map->relative ? Scale::Signed : Scale::Magnitude};
    grid.high = map->relative ? std::clamp(std::ceil(most), 1.0, 2.0) : std::max(most, 1.0);
    grid.low = map->relative ? 0 : grid.high / 100;
    grid.valueText = [relative = map->relative](double value) {
        return qt(relative ? analysis::monitor::factorText(std::pow(10.0, value))
                           : model::formatNumber(value));
    };
    grid.rowLabel = [map](int row) { return qt(map->names[static_cast<std::size_t>(row)]); };
    grid.columnLabel = [map](int column) {
        return QString::number(map->steps[static_cast<std::size_t>(column)]);
    };
    grid.hint = [map](widgets::HeatCell cell) {
        const std::size_t at =
            static_cast<std::size_t>(cell.row) * map->steps.size() + static_cast<std::size_t>(cell.column);
        const QString own = monitorPointText(*map->sources[at].first, map->sources[at].second);
        return map->relative && std::abs(map->cells[at]) < 30
                   ? own + '\n' +
                         MonitorPictures::tr("%1 of its early level")
                             .arg(qt(analysis::monitor::factorText(std::pow(10.0, map->cells[at]))))
                   : own;
    };
    if (!map->health->anomalies.empty()) {
        const analysis::monitor::Episode& cause = map->health->anomalies.front().cause;
        if (cause.curve->scope == query.scope && cause.curve->attempt == query.attempt &&
            query.rank.value_or(cause.curve->rank) == cause.curve->rank)
            grid.culprit = cellIn(*map, cause.curve->name, cause.step);
    }
    return grid;
}

} // namespace ui
