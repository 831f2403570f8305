// Times SQL on the slices of one rank.
#include "analysis/query/query.h"
#include "tests/benchmarks/timing.h"

#include <ctime>

namespace benchmark {

bool measureQueries(const model::RankPtr& rank) {
    analysis::query::Catalogue catalogue;
    catalogue.addTimelines([rank](analysis::query::Work&) {
        return analysis::Scope{{{rank, rank->viewTime.startNs}}};
    });
    const std::string middle =
        std::to_string(rank->slices.startNs[rank->slices.size() / 2] - rank->viewTime.startNs);
    const std::vector<std::tuple<QString, double, std::string>> queries{
        {"SQL: GROUP BY name", 3000, "SELECT name, count(*), sum(duration_ns) FROM slices GROUP BY name"},
        {"SQL: GROUP BY track", 3000, "SELECT track, count(*), sum(duration_ns) FROM slices GROUP BY track"},
        {"SQL: the 100 longest", 3000, "SELECT * FROM slices ORDER BY duration_ns DESC LIMIT 100"},
        {"SQL: 10 ms of the timeline", 100,
         "SELECT * FROM slices WHERE axis_start_ns BETWEEN " + middle + " AND " + middle + " + 10e6"}};
    for (const auto& query : queries) {
        analysis::query::Outcome outcome;
        std::vector<double> times(5);
        const std::clock_t before = std::clock();
        for (double& time : times)
            time = millisecondsOf(
                [&] { outcome = analysis::query::run(catalogue, std::get<std::string>(query)); });
        if (outcome.fault)
            return false;
        report(std::get<QString>(query), percentile(times, 50), std::get<double>(query),
               QString("%1 rows from %2 slices, %3 ms of CPU")
                   .arg(outcome.table.rowCount)
                   .arg(outcome.rowsVisited)
                   .arg((std::clock() - before) * 1000 / CLOCKS_PER_SEC / std::ssize(times)));
    }
    return true;
}

} // namespace benchmark
