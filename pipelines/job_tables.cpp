#include "pipelines/job_tables.h"

#include <set>

namespace pipelines {

model::Table rowsAboutRanks(model::Table table, const analysis::Cluster& cluster, const QList<int>& ranks) {
    std::set<model::Cell> numbers(ranks.begin(), ranks.end());
    std::set<model::Cell> groups;
    for (const analysis::ClusterGroup& group : cluster.groups)
        if (std::ranges::any_of(ranks,
                                [&](int rank) { return std::ranges::binary_search(group.ranks, rank); }))
            groups.insert(group.id);
    const std::vector<const char*> ids = table.column("rank")  ? std::vector{"rank"}
                                         : table.column("src") ? std::vector{"src", "dst"}
                                                               : std::vector{"group"};
    if (!table.column(ids.front()))
        return table;
    const std::set<model::Cell>& wanted = ids.front() == std::string_view("group") ? groups : numbers;
    auto rows = std::make_shared<std::vector<std::size_t>>();
    for (std::size_t row = 0; row < table.rowCount; ++row)
        if (std::ranges::any_of(
                ids, [&](const char* id) { return wanted.contains(table.column(id)->value(row)); }))
            rows->push_back(row);
    table.rowCount = rows->size();
    for (model::Column& column : table.columns)
        column.value = [rows, value = std::move(column.value)](std::size_t row) {
            return value((*rows)[row]);
        };
    return table;
}

model::Table clusterTableNamed(const QString& name, const analysis::ClusterPtr& cluster,
                               const analysis::ClusterPtr& baseline, const analysis::ClusterScope& scope,
                               const analysis::ClusterVerdict& verdict) {
    return name == "answer"             ? analysis::clusterAnswerTable(cluster, verdict)
           : name == "stragglers"       ? analysis::stragglersTable(cluster, verdict)
           : name == "slow_links"       ? analysis::slowLinksTable(cluster, verdict)
           : name == "rank_differences" ? analysis::rankDifferencesTable(baseline, cluster, scope)
           : name == "link_differences" ? analysis::linkDifferencesTable(baseline, cluster, scope)
           : name == "classes"          ? analysis::rankClassesTable(cluster, scope, verdict)
           : name == "ranks"            ? analysis::clusterRanksTable(cluster, scope, verdict)
           : name == "collectives"      ? analysis::collectivesTable(cluster, scope)
           : name == "groups"           ? analysis::clusterGroupsTable(cluster, scope)
           : name == "steps"            ? analysis::clusterStepsTable(cluster, scope)
                                        : analysis::clusterLinksTable(cluster, scope);
}

} // namespace pipelines
