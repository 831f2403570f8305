#include "analysis/monitor/health_tables.h"

#include "analysis/monitor/health_words.h"
#include "analysis/words.h"

#include <charconv>

namespace analysis::monitor {
namespace {

using model::Cell;
using model::Unit;
using Rows = model::TableOf<AnomalyRow>;

// With the digits that a float holds, and no further ones.
Cell floatCell(float value) {
    if (model::monitor::isMissing(value))
        return {};
    std::array<char, 32> text{};
    double wide = value;
    std::from_chars(text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr, wide);
    return wide;
}

template <typename Get>
model::Column& addOfEpisode(Rows& rows, const char* id, std::string title, Unit unit, Get get) {
    return rows.add(id, std::move(title), unit, [get](const AnomalyRow& row) { return get(*row.episode); });
}

Rows episodeRows(const char* name, std::vector<AnomalyRow> listed, const std::vector<HealthPtr>& runs) {
    Rows rows(name, std::move(listed));
    const bool attempts =
        std::ranges::any_of(runs, [](const HealthPtr& own) { return own->run->attempts > 1; });
    addOfEpisode(rows, "name", Words::tr("Layer"), Unit::Text,
                 [](const Episode& own) { return own.curve->name; });
    rows.add("run", runs.size() > 1 ? Words::tr("Run") : "", Unit::Text,
             [](const AnomalyRow& row) { return row.health->run->name; });
    addOfEpisode(rows, "attempt", attempts ? Words::tr("Attempt") : "", Unit::Id,
                 [](const Episode& own) { return own.curve->attempt + 1; });
    addOfEpisode(rows, "step", Words::tr("Step"), Unit::Id, [](const Episode& own) { return own.step; });
    addOfEpisode(rows, "rank", Words::tr("Rank"), Unit::Id,
                 [](const Episode& own) { return own.curve->rank; });
    addOfEpisode(rows, "scope", Words::tr("Scope"), Unit::Text,
                 [](const Episode& own) { return nameOf(own.curve->scope); });
    addOfEpisode(rows, "statistic", {}, Unit::Text,
                 [](const Episode& own) { return model::knownText(Magnitudes(*own.curve).statistic()); });
    addOfEpisode(rows, "last_step", {}, Unit::Id, [](const Episode& own) { return own.lastStep; });
    addOfEpisode(rows, "value", {}, Unit::Number, [](const Episode& own) { return floatCell(own.value); });
    return rows;
}

Rows judgedRows(const char* name, std::vector<AnomalyRow> listed, const std::vector<HealthPtr>& runs) {
    Rows rows = episodeRows(name, std::move(listed), runs);
    addOfEpisode(rows, "usual", {}, Unit::Number,
                 [](const Episode& own) { return std::isnan(own.usual) ? Cell{} : floatCell(own.usual); });
    addOfEpisode(rows, "kind", {}, Unit::Text, [](const Episode& own) { return kindId(own.kind); });
    addOfEpisode(rows, "what", Words::tr("What"), Unit::Text,
                 [](const Episode& own) { return kindText(own.kind); });
    rows.add("anomaly", {}, Unit::Id, [](const AnomalyRow& row) { return row.anomaly + 1; });
    rows.add("consequences", Words::tr("Consequences"), Unit::Count, [](const AnomalyRow& row) {
        return row.isCause ? std::optional(row.health->anomalies[row.anomaly].consequences.size())
                           : std::nullopt;
    });
    addOfEpisode(rows, "reason", Words::tr("Why"), Unit::Text, reasonOf).wide = true;
    return rows;
}

// The rows point into the runs, and a column may outlive its table.
model::Table keepingAlive(model::Table table, const std::vector<HealthPtr>& runs) {
    for (model::Column& column : table.columns)
        column.value = [value = column.value, runs](std::size_t row) { return value(row); };
    return table;
}

} // namespace

std::vector<AnomalyRow> anomalyRows(const Health& health, const std::set<std::size_t>& open) {
    std::vector<AnomalyRow> rows;
    for (std::size_t index = 0; index < health.anomalies.size(); ++index) {
        rows.push_back({&health, &health.anomalies[index].cause, index});
        if (!open.contains(index))
            continue;
        for (const Episode& episode : health.anomalies[index].consequences)
            rows.push_back({&health, &episode, index, false});
    }
    return rows;
}

model::Table anomalyTree(const HealthPtr& health, const std::set<std::size_t>& open) {
    using Look = model::RowLook;
    Rows rows = judgedRows("anomalies", anomalyRows(*health, open), {health});
    rows.table.look = rows.byRow([health, open](const AnomalyRow& row) {
        if (!row.isCause)
            return Look{Look::Tone::Plain, Look::Fold::None, 1};
        return Look{row.anomaly == 0 ? Look::Tone::Culprit : Look::Tone::Error,
                    health->anomalies[row.anomaly].consequences.empty() ? Look::Fold::None
                    : open.contains(row.anomaly)                        ? Look::Fold::Open
                                                                        : Look::Fold::Closed};
    });
    return keepingAlive(rows.table, {health});
}

model::Table anomaliesTable(const std::vector<HealthPtr>& runs) {
    std::vector<AnomalyRow> listed;
    for (const HealthPtr& health : runs)
        std::ranges::copy(anomalyRows(*health, {}), std::back_inserter(listed));
    return keepingAlive(judgedRows("anomalies", std::move(listed), runs).table, runs);
}

model::Table consequencesTable(const std::vector<HealthPtr>& runs) {
    std::vector<AnomalyRow> listed;
    for (const HealthPtr& health : runs) {
        for (std::size_t index = 0; index < health->anomalies.size(); ++index) {
            for (const Episode& episode : health->anomalies[index].consequences)
                listed.push_back({health.get(), &episode, index, false});
        }
    }
    model::Table table = judgedRows("consequences", std::move(listed), runs).table;
    std::erase_if(table.columns, [](const model::Column& column) { return column.id == "consequences"; });
    table.retitle("anomaly", Words::tr("Of anomaly"));
    return keepingAlive(table, runs);
}

model::Table partingsTable(const std::vector<HealthPtr>& runs) {
    std::vector<AnomalyRow> listed;
    for (const HealthPtr& health : runs) {
        for (const Episode& episode : health->partings)
            listed.push_back({health.get(), &episode});
    }
    Rows rows = episodeRows("partings", std::move(listed), runs);
    rows.table.retitle("statistic", Words::tr("Statistic"));
    rows.table.retitle("last_step", Words::tr("Until step"));
    rows.table.retitle("value", Words::tr("This run"));
    addOfEpisode(rows, "baseline", Words::tr("Baseline"), Unit::Number,
                 [](const Episode& own) { return floatCell(own.usual); });
    addOfEpisode(rows, "ratio", Words::tr("Ratio"), Unit::Number,
                 [](const Episode& own) { return floatCell(own.value / own.usual); });
    return keepingAlive(rows.table, runs);
}

model::Table runsTable(const std::vector<HealthPtr>& runs) {
    model::TableOf<HealthPtr> rows("runs", runs);
    rows.add("run", Words::tr("Run"), Unit::Text, [](const HealthPtr& own) { return own->run->name; });
    rows.add("ranks", Words::tr("Ranks", "how many"), Unit::Count,
             [](const HealthPtr& own) { return own->run->ranks.size(); });
    rows.add("steps", Words::tr("Steps"), Unit::Count,
             [](const HealthPtr& own) { return own->run->steps.size(); });
    rows.add("attempts", Words::tr("Attempts"), Unit::Count,
             [](const HealthPtr& own) { return own->run->attempts; });
    rows.add("curves", Words::tr("Curves"), Unit::Count,
             [](const HealthPtr& own) { return own->run->curves.size(); });
    rows.add("rows", Words::tr("Rows"), Unit::Count, [](const HealthPtr& own) { return own->run->rows; });
    rows.add("anomalies", Words::tr("Anomalies"), Unit::Count,
             [](const HealthPtr& own) { return own->anomalies.size(); });
    return rows.table;
}

model::Table pointsTable(const std::vector<CurvePtr>& curves, std::optional<int> step) {
    struct Listed {
        std::vector<CurvePtr> curves;
        std::vector<std::size_t> firstRows;
    };
    const auto listed = std::make_shared<Listed>();
    model::Table table{"points"};
    std::set<std::string> statistics;
    for (const CurvePtr& curve : curves) {
        if (step && !std::ranges::binary_search(curve->steps, *step))
            continue;
        listed->curves.push_back(curve);
        listed->firstRows.push_back(table.rowCount);
        table.rowCount += step ? 1 : curve->steps.size();
        statistics.insert(curve->statistics->begin(), curve->statistics->end());
    }
    const auto add = [&](const std::string& id, const std::string& title, Unit unit, const auto& get) {
        table.columns.push_back(
            {id, title, unit, [listed, step, get](std::size_t row) {
                 const auto first = std::ranges::upper_bound(listed->firstRows, row) - 1;
                 const Curve& curve =
                     *listed->curves[static_cast<std::size_t>(first - listed->firstRows.begin())];
                 return model::toCell(get(curve, step ? curve.pointFrom(*step) : row - *first));
             }});
    };
    const bool attempts = !curves.empty() && curves.back()->attempt > 0;
    add("name", Words::tr("Layer"), Unit::Text, [](const Curve& own, std::size_t) { return own.name; });
    add("attempt", attempts ? Words::tr("Attempt") : "", Unit::Id,
        [](const Curve& own, std::size_t) { return own.attempt + 1; });
    add("step", Words::tr("Step"), Unit::Id,
        [](const Curve& own, std::size_t point) { return own.steps[point]; });
    add("rank", Words::tr("Rank"), Unit::Id, [](const Curve& own, std::size_t) { return own.rank; });
    add("scope", Words::tr("Scope"), Unit::Text,
        [](const Curve& own, std::size_t) { return nameOf(own.scope); });
    for (const std::string& statistic : statistics)
        add(statistic, statistic, Unit::Number, [statistic](const Curve& own, std::size_t point) {
            return floatCell(own.at(point, own.column(statistic)));
        });
    return table;
}

} // namespace analysis::monitor
