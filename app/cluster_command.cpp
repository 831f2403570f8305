// `cluster`: stragglers, slow links and the tables behind them; and msprof-analyze's command line.
#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/rank_order.h"
#include "app/cluster_job.h"
#include "app/cluster_results.h"
#include "app/dump_command.h"
#include "pipelines/job_tables.h"

#include <QDir>

namespace app {
namespace {

using pipelines::clusterTableNames;

struct ClusterRequest {
    Narrowing narrowing;
    Output output;
    std::optional<analysis::TypedLayout> layout;
    QStringList tables; // empty for the usual ones
    QString group;
    QString baseline;
    std::optional<ClusterResultOptions> results;
    bool useCache = true;
};

QStringList rankOrderChoices() {
    QStringList names;
    for (const std::string_view name : analysis::rankOrderNames)
        names.append(QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size())));
    return names;
}

std::optional<analysis::TypedLayout> layoutOption(const QCommandLineParser& parser) {
    const std::optional<int> order = choiceOption(parser, "order", rankOrderChoices());
    if (std::ranges::none_of(std::array{"tp", "pp", "dp", "cp", "ep"},
                             [&](const char* name) { return parser.isSet(name); })) {
        if (order)
            throw UsageError{Cli::tr("--order needs sizes, such as --tp 2 --pp 4.")};
        return std::nullopt;
    }
    const auto size = [&](const char* name, int otherwise) {
        return integerOption(parser, name, 1).value_or(otherwise);
    };
    return analysis::TypedLayout{{size("tp", 1), size("pp", 1), size("dp", 0), size("cp", 1), size("ep", 1)},
                                 static_cast<analysis::RankOrder>(order.value_or(0))};
}

std::optional<ClusterResultOptions> clusterResultsOption(const QCommandLineParser& parser) {
    if (!parser.isSet("m") && !parser.isSet("d") && !parser.isSet("o"))
        return std::nullopt;
    const QString mode = parser.value("m");
    if (mode != "all" && mode != "communication_time" && mode != "communication_matrix")
        throw UsageError{
            Cli::tr(
                "The mode \"%1\" is not offered: -m takes all, communication_time or communication_matrix. "
                "Without -m, \"stepscope cluster PATH\" names slow ranks and slow links.")
                .arg(mode)};
    return ClusterResultOptions{QDir(resultFolderOption(parser)).filePath("cluster_analysis_output"),
                                mode != "communication_matrix", mode != "communication_time"};
}

ClusterRequest clusterRequestOf(const QCommandLineParser& parser) {
    ClusterRequest request{Narrowing::from(parser, parser.values("d")),
                           Output::from(parser),
                           layoutOption(parser),
                           parser.values("table").join(',').split(',', Qt::SkipEmptyParts),
                           parser.value("group"),
                           parser.value("baseline"),
                           clusterResultsOption(parser),
                           !parser.isSet("no-cache")};
    request.output.json = request.output.json || parser.isSet("agent");
    for (const QString& name : std::as_const(request.tables)) {
        if (!clusterTableNames.contains(name))
            throw UsageError{
                Cli::tr("--table must be one of %1, not \"%2\".").arg(clusterTableNames.join(", "), name)};
        if (name.endsWith("differences") && request.baseline.isEmpty())
            throw UsageError{Cli::tr("The table %1 needs --baseline.").arg(name)};
    }
    return request;
}

// By its id, the end of its id as HCCL's operators show it, or a role that only it has.
std::vector<std::uint32_t> groupsCalled(const analysis::Cluster& cluster, const std::string& name) {
    std::vector<std::uint32_t> found;
    for (std::uint32_t index = 0; index < cluster.groups.size(); ++index) {
        const analysis::ClusterGroup& group = cluster.groups[index];
        if (group.id == name)
            return {index};
        if (group.role == name || (name.size() >= 3 && group.id.ends_with(name)))
            found.push_back(index);
    }
    return found;
}

// Returns why it cannot be narrowed so, or an empty text.
QString narrowCluster(const analysis::Cluster& cluster, const ClusterRequest& request,
                      analysis::ClusterScope& scope) {
    if (const std::optional<int> step = request.narrowing.step) {
        scope.step = std::ranges::find(cluster.steps, step) - cluster.steps.begin();
        if (scope.step == cluster.steps.size())
            return Cli::tr("No rank here has step %1.").arg(*step);
    }
    const QList<int>& ranks = request.narrowing.ranks;
    if (!ranks.isEmpty() &&
        std::ranges::none_of(ranks, [&](int rank) { return cluster.rankNumbered(rank).has_value(); }))
        return Cli::tr("No rank here matches --rank.");
    if (request.group.isEmpty())
        return {};
    const std::vector<std::uint32_t> groups = groupsCalled(cluster, request.group.toStdString());
    if (groups.size() != 1)
        return Cli::tr("%1 groups are called \"%2\". --group needs one id, as --table groups lists them.")
            .arg(QString::number(groups.size()), request.group);
    scope.group = groups.front();
    return {};
}

// A terminal gets no table so long that the answer would scroll away, and is told of the others.
QStringList clusterTablesFor(const ClusterRequest& request, const analysis::Cluster& cluster,
                             std::vector<std::string>& answer) {
    if (!request.tables.isEmpty())
        return request.tables;
    QStringList names = clusterTableNames;
    if (request.baseline.isEmpty())
        names.removeIf([](const QString& name) { return name.endsWith("differences"); });
    if (request.output.json || !request.output.exportPath.isEmpty())
        return names;
    constexpr std::size_t fewRanks = 16;
    const bool few = cluster.ranks.size() <= fewRanks || !request.narrowing.ranks.isEmpty() ||
                     !request.group.isEmpty() || request.output.top;
    const qsizetype shown = names.indexOf(few ? "groups" : "ranks");
    answer.push_back(Cli::tr("More with --table: %1.").arg(names.mid(shown).join(", ")).toStdString());
    return names.first(shown);
}

int analyseCluster(const QCommandLineParser& parser) {
    ClusterRequest request = clusterRequestOf(parser);
    exporters::Report report;
    const QString folder = request.results ? request.results->folder : QString();
    const auto job = findClusterJob(request.narrowing.paths, request.output, folder, report.diagnostics);
    const auto baseJob = request.baseline.isEmpty()
                             ? std::nullopt
                             : findClusterJob({request.baseline}, request.output, folder, report.diagnostics);
    const importers::DigestOptions reading{.threads = request.narrowing.threads,
                                           .useCache = request.useCache};
    const analysis::ClusterPtr baseline =
        baseJob ? openCluster(*baseJob, reading, std::nullopt, report.diagnostics).cluster : nullptr;
    const analysis::ClusterPtr cluster =
        job && (baseline || request.baseline.isEmpty())
            ? openCluster(*job, reading, request.layout, report.diagnostics).cluster
            : nullptr;
    if (!cluster)
        return printReport(std::move(report), request.output);
    analysis::ClusterScope scope;
    if (const QString fault = narrowCluster(*cluster, request, scope); !fault.isEmpty()) {
        sayOfCluster(report.diagnostics, model::Severity::Error, job->path, fault);
        return printReport(std::move(report), request.output);
    }
    const analysis::ClusterVerdict verdict = analysis::judgeCluster(*cluster, scope);
    std::vector<std::string> answer = analysis::clusterAnswer(*cluster, verdict);
    for (const QString& name : clusterTablesFor(request, *cluster, answer)) {
        report.tables.push_back(pipelines::clusterTableNamed(name, cluster, baseline, scope, verdict));
        if (!request.narrowing.ranks.isEmpty())
            report.tables.back() =
                pipelines::rowsAboutRanks(std::move(report.tables.back()), *cluster, request.narrowing.ranks);
    }
    bool written = true;
    if (request.results) {
        request.results->step = scope.step;
        written = reportFiles(writeClusterResults(*cluster, *request.results), report.diagnostics);
    }
    const int status = printReport(std::move(report), request.output, answer);
    return written ? status : Failed;
}

} // namespace

Command clusterCommand() {
    const QString unused = Cli::tr("Accepted for msprof-analyze's sake, and changes nothing.");
    const QList<QCommandLineOption> own{
        {"table", Cli::tr("Only these tables: %1.").arg(clusterTableNames.join(", ")), "NAMES"},
        {"group", Cli::tr("Only this communication group: its id, the id's last digits, or its role."), "ID"},
        {"baseline", Cli::tr("Another job, to compare with by rank and by link."), "PATH"},
        {"tp", Cli::tr("The tensor-parallel size, where the captures do not show the layout."), "N"},
        {"pp", Cli::tr("The pipeline-parallel size."), "N"},
        {"dp", Cli::tr("The data-parallel size. The default is what the other sizes leave."), "N"},
        {"cp", Cli::tr("The context-parallel size."), "N"},
        {"ep", Cli::tr("The expert-parallel size."), "N"},
        {"order", Cli::tr("How these sizes are arranged: %1.").arg(rankOrderChoices().join(", ")), "ORDER"},
        {{"d", "profiling_path"},
         Cli::tr("The job, in place of PATH. With -d, -m or -o, msprof-analyze's files are written."),
         "PATH"},
        {{"m", "mode"},
         Cli::tr("Which files: all, communication_time or communication_matrix."),
         "MODE",
         "all"},
        {{"o", "output_path"},
         Cli::tr("Where cluster_analysis_output goes. The default is ./output."),
         "DIR"},
        {"agent", Cli::tr("The same as --json.")},
        {"force", unused},
        {"data_simplification", unused},
        {"parallel_mode", unused, "X"},
        {"export_type", unused, "X"},
        {"rank_list", unused, "X"},
        {"step_id", unused, "X"}};
    return {"cluster", Cli::tr("The rank that holds a job back and why, slow links, groups and collectives."),
            own + Output::options() + Narrowing::options(), analyseCluster};
}

} // namespace app
