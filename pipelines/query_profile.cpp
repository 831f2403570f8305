// A profile's tables in the catalogue. Their order decides which has a shared name, so new ones come last.
#include "pipelines/query_tables.h"

#include "analysis/advice/advice_tables.h"
#include "analysis/cluster/communication_report.h"
#include "analysis/compare/diff_tables.h"
#include "analysis/flame/flame.h"
#include "pipelines/job_tables.h"
#include "pipelines/stacked_tables.h"

namespace pipelines {
namespace {

using analysis::query::Catalogue;
using analysis::query::Once;
using analysis::query::Work;
using TableList = std::vector<model::Table>;

// Empty if no rank could be opened.
template <typename Ask>
auto onOpenedJobs(const QueriedProfile& profile, Ask ask) { // NOLINT(*-value-param)
    return [profile, ask](Work& work) {
        const std::vector<OpenedJob> jobs = profile.jobs(work);
        std::vector<std::string> unheard;
        const Question question{jobs,
                                profile.step,
                                work.diagnostics,
                                unheard,
                                [&](std::size_t job) { return profile.clusterOfOpened(jobs[job], work); },
                                work.stop};
        return jobs.empty() ? decltype(ask(question))() : ask(question);
    };
}

Given<analysis::Scope> scopeOfProfile(const QueriedProfile& profile) {
    return onOpenedJobs(profile, [](const Question& question) { return question.scope(); });
}

TableList pathTablesOfJobs(const Question& question, int threads) {
    namespace path = analysis::path;
    std::vector<path::PathSetPtr> sets;
    for (std::size_t job = 0; job < question.jobs.size(); ++job) {
        if (const path::PathSetPtr set = pathsOfJob(question, job, {}, threads))
            sets.push_back(set);
    }
    return sets.empty()
               ? TableList()
               : TableList{path::kindTable(sets), path::operatorTotalTable(sets), path::pathTable(sets)};
}

void addRankTables(Catalogue& catalogue, const QueriedProfile& profile) {
    using Asked = const Question&;
    const auto add = [&](const char* command, const Catalogue::Names& names,
                         std::function<TableList(Asked)> ask) {
        catalogue.add(command, names, onOpenedJobs(profile, std::move(ask)));
    };
    const int threads = profile.threads;
    add("info", {"ranks"}, describeRanks);
    add("steps", {"steps", "totals"}, breakDownJobs);
    add("operators", {"operators"}, [](Asked question) { return operatorsOf(question, {}, {}, {}); });
    catalogue.add("advisor", {"findings", "answer", "skipped_rules"}, [asked = profile.advice](Work& work) {
        namespace advice = analysis::advice;
        const advice::Request request = asked(work);
        work.endIfStopped();
        if (!request.cluster && !request.graph)
            return TableList();
        const auto found = std::make_shared<const advice::Advice>(advice::advise(request, work.stop));
        work.endIfStopped();
        return TableList{advice::answerTable(*found), advice::findingsTable(found),
                         advice::skippedTable(*found)};
    });
    add("overview", {"summary", "wall_time", "compute", "idle", "dispatch"}, overviewTables);
    add("overview", {"findings"},
        [threads](Asked question) { return TableList{adviceOfEachRank(question, threads)}; });
    add("critical_path", {"path", "kinds", "operators"},
        [threads](Asked question) { return pathTablesOfJobs(question, threads); });
    add("memory", {"peaks", "alive_at_peak", "step_levels", "growth", "components"},
        [](Asked question) { return memoryTables(question, {}); });
    add("memory", {"allocations"},
        [](Asked question) { return memoryTables(question, {.allocations = true}); });
    add("flame", {"flame"}, [](Asked question) {
        return TableList{analysis::flameTable(
            std::make_shared<const model::FlameTree>(analysis::flameTree(question.scope(), {})))};
    });
}

struct JudgedCluster {
    analysis::ClusterPtr cluster;
    analysis::ClusterScope scope;
    analysis::ClusterVerdict verdict;
};

void addJobTables(Catalogue& catalogue, const QueriedProfile& profile) {
    const Once<JudgedCluster> judged([profile](Work& work) {
        const analysis::ClusterPtr cluster = profile.cluster(work);
        work.endIfStopped();
        analysis::ClusterScope scope;
        if (cluster && profile.step)
            scope.step = std::ranges::find(cluster->steps, profile.step) - cluster->steps.begin();
        return cluster && scope.step != cluster->steps.size()
                   ? JudgedCluster{cluster, scope, analysis::judgeCluster(*cluster, scope)}
                   : JudgedCluster{};
    });
    const auto namesOf = [compared = bool(profile.baselineCluster)](Work&) {
        Catalogue::Names names;
        for (const QString& name :
             clusterTableNames + QStringList{"single_collectives", "collective_differences"}) {
            if (compared || !name.endsWith("differences"))
                names.push_back(name.toStdString());
        }
        return names;
    };
    const auto make = [judged, baselineOf = Once<analysis::ClusterPtr>(profile.baselineCluster),
                       ranks = profile.onlyRanks](const std::string& name, Work& work) {
        const auto& [cluster, scope, verdict] = judged(work);
        const bool compares = name.ends_with("differences");
        const analysis::ClusterPtr baseline = compares ? baselineOf(work) : nullptr;
        if (!cluster || (compares && !baseline))
            return TableList();
        const model::Table table =
            name == "single_collectives" ? analysis::singleCollectivesTable(cluster, scope)
            : name == "collective_differences"
                ? analysis::collectiveDifferencesTable(baseline, cluster, scope)
                : clusterTableNamed(QString::fromStdString(name), cluster, baseline, scope, verdict);
        return TableList{ranks.isEmpty() ? table : rowsAboutRanks(table, *cluster, ranks)};
    };
    catalogue.addEach("cluster", namesOf, make);
}

void addComparedRuns(Catalogue& catalogue, const QueriedProfile& profile) {
    namespace compare = analysis::compare;
    Catalogue::Names names{"overall"};
    for (std::size_t list = 0; list < compare::listCount; ++list)
        names.push_back(compare::listName(static_cast<compare::List>(list)));
    names.insert(names.end(), {"operator_kernels", "settings", "steps", "summary"});
    catalogue.add("compare", names, [profile](Work& work) {
        const RunsRead read = readRuns(profile.runs(work), work.stop);
        std::ranges::copy(read.diagnostics, std::back_inserter(work.diagnostics));
        return read.runs.now ? compare::allDiffTables(std::make_shared<const compare::RunDiff>(
                                   compare::diffRuns(read.runs, {.byHand = profile.pairedByHand})))
                             : TableList();
    });
}

} // namespace

void addProfile(Catalogue& catalogue, const QueriedProfile& profile) {
    catalogue.addTimelines(scopeOfProfile(profile));
    addRankTables(catalogue, profile);
    addJobTables(catalogue, profile);
    if (profile.runs)
        addComparedRuns(catalogue, profile);
}

void addRecordedTables(Catalogue& catalogue, const QueriedProfile& profile) {
    const auto namesOf = [sample = profile.sampleRanks](Work& work) {
        Catalogue::Names names{"tables"};
        for (const model::RankPtr& rank : sample(work)) {
            for (const model::RecordedTable& table : rank->recordedTables) {
                if (std::ranges::count(names, table.name) == 0)
                    names.push_back(table.name);
            }
        }
        return names;
    };
    catalogue.addEach(
        "tables", namesOf, [scopeOf = scopeOfProfile(profile)](const std::string& name, Work& work) {
            const analysis::Scope scope = scopeOf(work);
            return TableList{name == "tables"
                                 ? listOfTables(scope)
                                 : recordedTable(scope, name, work.diagnostics).value_or(model::Table())};
        });
}

} // namespace pipelines
