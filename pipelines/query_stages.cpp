// The tables of dumps and of the other stages in the catalogue.
#include "pipelines/query_tables.h"

#include "analysis/accuracy/accuracy_tables.h"
#include "analysis/graph/graph_counts.h"
#include "analysis/migration/migration_tables.h"
#include "analysis/monitor/health_tables.h"
#include "analysis/precheck/review_tables.h"
#include "importers/migration/script_lines.h"
#include "pipelines/stacked_tables.h"

namespace pipelines {

using analysis::query::Catalogue;
using analysis::query::Once;
using analysis::query::Work;

namespace {

void forEachComparison(const analysis::RunComparison& run, Work& work,
                       const std::function<void(const analysis::ComparisonPtr&)>& visit) {
    for (std::size_t unit = 0; unit < run.units.size(); ++unit) {
        const analysis::ComparisonPtr comparison =
            analysis::comparisonOf(run, unit, work.diagnostics, work.stop);
        work.endIfStopped();
        if (comparison)
            visit(comparison);
    }
}

model::Table metricsOfAllCalls(const analysis::precheck::ReviewPtr& review, const Work& work) {
    std::vector<model::Table> parts;
    for (std::uint32_t call = 0; call < review->calls.size(); ++call) {
        work.endIfStopped();
        parts.push_back(analysis::precheck::metricsTable(review, call));
    }
    return stacked("metrics",
                   {"api",
                    {},
                    model::Unit::Text,
                    [review](std::size_t call) { return model::toCell(review->calls[call].name); }},
                   std::move(parts));
}

} // namespace

void addDumps(Catalogue& catalogue, bool compared,
              const Given<std::shared_ptr<const analysis::RunComparison>>& run) {
    using Tables = std::vector<model::Table>;
    using Run = const analysis::RunComparison&;
    const Once<std::shared_ptr<const analysis::RunComparison>> once(run);
    const auto add = [&](const char* command, const Catalogue::Names& names,
                         const std::function<Tables(Run, Work&)>& make) {
        catalogue.add(command, names, [once, make](Work& work) {
            const auto& own = once(work);
            return own && !own->units.empty() ? make(*own, work) : Tables();
        });
    };
    add("compare", {"rows"}, [](Run own, Work& work) {
        std::vector<analysis::ComparisonPtr> all;
        forEachComparison(own, work, [&](const analysis::ComparisonPtr& one) { all.push_back(one); });
        return Tables{analysis::rowsTable(std::move(all))};
    });
    if (compared) {
        add("compare", {"root_causes", "answer", "start", "dumps"},
            [](Run own, Work&) { return analysis::answerTables(own); });
        add("compare", {"layers"}, [](Run own, Work&) { return Tables{analysis::layersTable(own)}; });
    }
    add("overflow", {"origins", "lead_up", "grid"}, [](Run own, Work&) {
        std::vector<analysis::DumpHealth> judged;
        std::ranges::copy_if(own.health, std::back_inserter(judged), &analysis::DumpHealth::hasStatistics);
        return judged.empty() ? Tables() : analysis::nonFiniteTables(judged);
    });
    add("graph_visualize", {"graphs"}, [](Run own, Work& work) {
        std::vector<analysis::GraphCounts> counts;
        forEachComparison(own, work, [&](const analysis::ComparisonPtr& one) {
            std::ranges::copy(analysis::countNodes(analysis::graphOf(one, own.question.threads)),
                              std::back_inserter(counts));
        });
        return Tables{analysis::graphsTable(std::move(counts), false)};
    });
}

void addMonitor(Catalogue& catalogue, const Given<std::vector<analysis::monitor::HealthPtr>>& runs,
                std::optional<int> step, const QList<int>& onlyRanks) {
    namespace monitor = analysis::monitor;
    catalogue.add("monitor", {"anomalies", "consequences", "partings", "runs", "points"}, [=](Work& work) {
        const std::vector<monitor::HealthPtr> all = runs(work);
        std::vector<model::Table> points;
        for (const monitor::HealthPtr& health : all) {
            std::vector<model::monitor::CurvePtr> curves;
            std::ranges::copy_if(health->run->curves, std::back_inserter(curves), [&](const auto& curve) {
                return onlyRanks.isEmpty() || onlyRanks.contains(curve->rank);
            });
            points.push_back(monitor::pointsTable(curves, step));
        }
        const model::Column run{"run", {}, model::Unit::Text, [all](std::size_t place) {
                                    return model::toCell(all[place]->run->name);
                                }};
        return all.empty() ? points
                           : std::vector{monitor::anomaliesTable(all), monitor::consequencesTable(all),
                                         monitor::partingsTable(all), monitor::runsTable(all),
                                         stacked("points", run, points)};
    });
}

void addPrecheck(Catalogue& catalogue, const Given<analysis::precheck::ReviewPtr>& review) {
    catalogue.addEach(
        "api_precision_compare",
        [](Work&) {
            return Catalogue::Names{"failures", "apis", "metrics"};
        },
        [once = Once<analysis::precheck::ReviewPtr>(review)](const std::string& name, Work& work) {
            const analysis::precheck::ReviewPtr& own = once(work);
            return !own ? std::vector<model::Table>()
                        : std::vector{name == "failures" ? analysis::precheck::failuresTable(own)
                                      : name == "apis" ? analysis::precheck::callsTable(own, own->worstFirst)
                                                       : metricsOfAllCalls(own, work)};
        });
}

void addConfig(Catalogue& catalogue, const Given<std::vector<model::Table>>& tables) {
    catalogue.add("config_check", tables);
}

void addMigration(Catalogue& catalogue, const Given<model::migration::Reports>& reports,
                  const importers::StageSource& source, const QString& sourceFolder) {
    namespace migration = analysis::migration;
    catalogue.add("migration", [=](Work& work) {
        model::migration::Reports read = reports(work);
        if (read.reports.empty())
            return std::vector<model::Table>();
        importers::migration::addExcerpts(read, source, sourceFolder, work.diagnostics, work.stop);
        const migration::SurveyPtr survey = migration::surveyOf(std::move(read), {});
        std::vector tables{migration::itemsTable(survey)};
        std::ranges::move(migration::summaryTables(survey), std::back_inserter(tables));
        std::ranges::move(migration::reportTables(survey, migration::Cells::Typed),
                          std::back_inserter(tables));
        return tables;
    });
}

} // namespace pipelines
