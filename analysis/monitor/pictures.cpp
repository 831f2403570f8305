#include "analysis/monitor/pictures.h"

#include "analysis/monitor/baseline.h"

#include <QStringList>

#include <set>
#include <unordered_map>

namespace analysis::monitor {
namespace {

using model::monitor::isMissing;

float heightOf(float value, bool logarithmic) {
    if (!std::isfinite(value))
        return isMissing(value) ? NAN : INFINITY;
    return logarithmic ? std::log10(std::abs(value)) : value;
}

model::StepLine lineOf(const Curve& curve, std::string_view statistic, bool logarithmic) {
    const std::optional<std::size_t> column = curve.column(statistic);
    std::vector<float> heights(curve.steps.size());
    for (std::size_t point = 0; point < heights.size(); ++point)
        heights[point] = heightOf(curve.at(point, column), logarithmic);
    return {curve.steps, std::move(heights)};
}

void addBand(const std::vector<CurvePtr>& curves, std::string_view statistic, bool logarithmic,
             CurvePicture& picture) {
    const std::vector<int>& steps = picture.health->run->steps;
    std::vector<float> lowest(steps.size(), NAN);
    std::vector<float> highest(steps.size(), NAN);
    for (const CurvePtr& curve : curves) {
        const std::optional<std::size_t> column = curve->column(statistic);
        auto step = steps.begin();
        for (std::size_t point = 0; point < curve->steps.size(); ++point, ++step) {
            if (*step != curve->steps[point])
                step = std::lower_bound(step, steps.end(), curve->steps[point]);
            const float value = logarithmic ? std::abs(curve->at(point, column)) : curve->at(point, column);
            const auto at = static_cast<std::size_t>(step - steps.begin());
            if (std::isfinite(value) && (value != 0 || !logarithmic)) {
                lowest[at] = lowest[at] < value ? lowest[at] : value;
                highest[at] = highest[at] > value ? highest[at] : value;
            }
        }
    }
    for (std::size_t at = 0; logarithmic && at < steps.size(); ++at)
        std::tie(lowest[at], highest[at]) = std::pair(std::log10(lowest[at]), std::log10(highest[at]));
    picture.lowest = {steps, std::move(lowest)};
    picture.highest = {steps, std::move(highest)};
}

// The median size of its first values that are finite and not zero.
float earlySizeOf(const Curve& curve, std::optional<std::size_t> column) {
    constexpr std::size_t enough = 15;
    std::vector<float> sizes;
    for (std::size_t point = 0; point < curve.steps.size() && sizes.size() < enough; ++point) {
        if (const float size = std::abs(curve.at(point, column)); size > 0 && std::isfinite(size))
            sizes.push_back(size);
    }
    return sizes.empty() ? 0 : quantileOf(sizes, 0.5);
}

void addToRow(const Curve& curve, std::string_view statistic, std::size_t row, LayerMap& map) {
    constexpr double zeroPower = -30;
    const std::optional<std::size_t> column = curve.column(statistic);
    const float early = map.relative ? earlySizeOf(curve, column) : 0;
    std::size_t point = curve.pointFrom(map.steps.front());
    for (std::size_t index = 0; index < map.steps.size(); ++index) {
        const int last = index + 1 < map.steps.size() ? map.steps[index + 1] - 1 : map.lastStep;
        std::pair<float, int> least{INFINITY, 0};
        std::pair<float, int> most{-1, 0};
        for (; point < curve.steps.size() && curve.steps[point] <= last; ++point) {
            const float value = curve.at(point, column);
            const float size = std::isnan(value) && !isMissing(value) ? INFINITY : std::abs(value);
            least = size < least.first ? std::pair(size, curve.steps[point]) : least;
            most = size > most.first ? std::pair(size, curve.steps[point]) : most;
        }
        if (most.first < 0)
            continue;
        // One idle step among many is no news.
        const bool fell = least.first > 0 && double{least.first} * most.first < double{early} * early;
        const auto [size, step] = fell ? least : most;
        const double shown = !map.relative || std::isinf(size) ? size
                             : early == 0                      ? 0
                                          : std::max(zeroPower, std::log10(double{size} / early));
        const std::size_t cell = row * map.steps.size() + index;
        if (std::isnan(map.cells[cell]) || std::abs(shown) > std::abs(map.cells[cell])) {
            map.cells[cell] = shown;
            map.sources[cell] = {&curve, step};
        }
    }
}

} // namespace

bool nameMatches(std::string_view name, std::string_view filter) {
    if (filter.empty())
        return true;
    const QString text = QString::fromUtf8(name.data(), std::ssize(name));
    return std::ranges::all_of(QString::fromUtf8(filter.data(), std::ssize(filter)).split(' '),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::vector<CurvePtr> curvesFor(const Run& run, const CurveQuery& query) {
    std::vector<CurvePtr> curves;
    std::ranges::copy_if(run.curves, std::back_inserter(curves), [&](const CurvePtr& curve) {
        return curve->scope == query.scope && curve->attempt == query.attempt &&
               query.rank.value_or(curve->rank) == curve->rank && curve->column(query.statistic) &&
               nameMatches(curve->name, query.filter);
    });
    return curves;
}

CurvePicture curvePicture(const HealthPtr& health, const CurveQuery& query, std::string_view name,
                          std::optional<int> rank, bool logarithmic) {
    constexpr std::size_t mostLines = 10;
    const std::vector<CurvePtr> curves = curvesFor(*health->run, query);
    CurvePicture picture{.health = health, .matching = curves.size()};
    if (curves.empty())
        return picture;
    const auto chosen = std::ranges::max_element(curves, {}, [&](const CurvePtr& own) {
        return own->name != name ? 0 : own->rank == rank ? 2 : 1;
    });
    std::set<std::size_t> drawn{static_cast<std::size_t>(chosen - curves.begin())};
    for (std::size_t index = 0; index < curves.size() && drawn.size() < 4; ++index) {
        if (curves[index]->name == (*chosen)->name)
            drawn.insert(index);
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(health->anomalies.size(), 3); ++index) {
        const auto found = std::ranges::find(curves, health->anomalies[index].cause.curve, &CurvePtr::get);
        if (found != curves.end())
            drawn.insert(static_cast<std::size_t>(found - curves.begin()));
    }
    const std::size_t spread = curves.size() <= mostLines ? curves.size() : mostLines - drawn.size();
    for (std::size_t i = 0; i < spread; ++i)
        drawn.insert(i * (curves.size() - 1) / std::max<std::size_t>(spread - 1, 1));
    for (const std::size_t index : drawn) {
        picture.chosen = curves[index] == *chosen ? picture.curves.size() : picture.chosen;
        picture.curves.push_back(curves[index].get());
        picture.lines.push_back(lineOf(*curves[index], query.statistic, logarithmic));
    }
    if (drawn.size() < curves.size())
        addBand(curves, query.statistic, logarithmic, picture);
    picture.counterpart = health->baseline ? counterpartOf(**chosen, *health->baseline) : nullptr;
    if (picture.counterpart)
        picture.baseline = lineOf(*picture.counterpart, query.statistic, logarithmic);
    return picture;
}

LayerMap layerMap(const HealthPtr& health, const CurveQuery& query, double fromStep, double toStep) {
    constexpr std::size_t mostCells = 150'000;
    const std::vector<CurvePtr> curves = curvesFor(*health->run, query);
    LayerMap map{.health = health, .relative = query.statistic != "nans" && query.statistic != "zeros"};
    const std::vector<int>& all = health->run->steps;
    const auto first = std::lower_bound(all.begin(), all.end(), fromStep);
    const std::span<const int> steps(first, std::upper_bound(first, all.end(), toStep));
    if (steps.empty() || curves.empty())
        return map;
    std::unordered_map<std::string_view, std::size_t> rows;
    for (const CurvePtr& curve : curves) {
        if (rows.try_emplace(curve->name, rows.size()).second)
            map.names.push_back(curve->name);
    }
    const std::size_t columns =
        std::min(steps.size(), std::clamp<std::size_t>(mostCells / rows.size(), 10, 250));
    for (std::size_t column = 0; column < columns; ++column)
        map.steps.push_back(steps[column * steps.size() / columns]);
    map.lastStep = steps.back();
    map.cells.assign(rows.size() * columns, NAN);
    map.sources.resize(map.cells.size());
    for (const CurvePtr& curve : curves)
        addToRow(*curve, query.statistic, rows[curve->name], map);
    return map;
}

} // namespace analysis::monitor
