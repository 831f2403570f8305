// `critical-path`: each step's path, its totals, and what a change would make of the step.
#include "analysis/path/path_tables.h"
#include "app/table_command.h"

namespace app {
namespace {

namespace path = analysis::path;

struct PathRequest {
    path::WhatIf whatIf;
    QList<int> likePeers; // ranks' numbers
    std::optional<int> endRank;
    int threads = 1;

    bool asksWhatIf() const { return !whatIf.changesNothing() || !likePeers.isEmpty(); }
};

PathRequest pathRequestOf(const QCommandLineParser& parser, int threads) {
    PathRequest request{
        {.noLaunchGaps = parser.isSet("no-launch-gaps"), .noPeerWaits = parser.isSet("no-peer-waits")},
        {},
        integerOption(parser, "end-rank", 0),
        threads};
    for (const QString& text : parser.values("faster")) {
        const qsizetype sign = text.lastIndexOf('=');
        const double times = text.mid(sign + 1).toDouble();
        if (sign < 1 || !(times >= 0.001))
            throw UsageError{
                Cli::tr("--faster needs a name and a factor, such as aten::mm=2, not \"%1\".").arg(text)};
        request.whatIf.scales.push_back({text.left(sign).toStdString(), 1 / times});
    }
    for (const QString& text : parser.values("like-peers")) {
        bool isNumber = false;
        request.likePeers.append(text.toInt(&isNumber));
        if (!isNumber)
            throw UsageError{Cli::tr("--like-peers needs a rank's number, not \"%1\".").arg(text)};
    }
    return request;
}

std::optional<std::uint32_t> placeOfRankNumbered(const OpenedJob& job, int number) {
    const auto found = std::ranges::find(job.ranks, number, &model::Rank::number);
    return found != job.ranks.end() ? std::optional(static_cast<std::uint32_t>(found - job.ranks.begin()))
                                    : std::nullopt;
}

void sayOfPath(const Question& question, const OpenedJob& job, model::Severity severity,
               const QString& message) {
    question.diagnostics.push_back({severity, job.ranks.front()->path, {}, message.toStdString()});
}

// Says which changes have nothing to apply to, as their prediction would otherwise read "no gain".
path::WhatIf whatIfFor(const Question& question, const OpenedJob& job, const path::DependencyGraph& graph,
                       const PathRequest& request) {
    path::WhatIf whatIf = request.whatIf;
    const auto warn = [&](const QString& message) {
        sayOfPath(question, job, model::Severity::Warning, message);
    };
    for (const int number : request.likePeers) {
        const std::optional<std::uint32_t> place = placeOfRankNumbered(job, number);
        if (place && graph.hasPeers(*place))
            whatIf.likePeers.push_back(*place);
        else
            warn(Cli::tr("--like-peers needs rank %1 and another of its pipeline stage to be open.")
                     .arg(number));
    }
    for (const path::WhatIf::Scale& scale : whatIf.scales) {
        if (std::ranges::none_of(job.ranks, [&](const model::RankPtr& rank) {
                return std::ranges::any_of(
                    rank->labels, [&](const model::Label& label) { return scale.takesIn(*rank, label); });
            }))
            warn(Cli::tr("No operator or kernel is called \"%1\".").arg(QString::fromStdString(scale.name)));
    }
    if (whatIf.noLaunchGaps &&
        std::ranges::all_of(job.ranks, [](const auto& rank) { return rank->launches.empty(); }))
        warn(Cli::tr("This capture records no launches, so there are no launch gaps to take out."));
    if (whatIf.noPeerWaits && !graph.knowsPeerWaits())
        warn(Cli::tr("This capture does not tell a collective's waiting from its transfer. Open the other "
                     "ranks with it."));
    return whatIf;
}

// Null, with the reason said, if there is no step.
path::PathSetPtr pathsOfJob(const Question& question, std::size_t index, const PathRequest& request) {
    const OpenedJob& job = question.jobs[index];
    const auto graph = std::make_shared<const path::DependencyGraph>(
        job.ranks, question.clusterOf(index).get(), request.threads);
    std::uint32_t rank = 0;
    while (rank + 1 < job.ranks.size() && graph->walls(rank).steps.empty())
        ++rank;
    const std::optional<std::uint32_t> end =
        request.endRank ? placeOfRankNumbered(job, *request.endRank) : rank;
    if (!end) {
        sayOfPath(question, job, model::Severity::Error, Cli::tr("No rank here matches --end-rank."));
        return nullptr;
    }
    const std::vector<model::StepWall>& walls = graph->walls(*end).steps;
    std::vector<std::size_t> steps;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        if (!question.step || walls[i].number == question.step)
            steps.push_back(i);
    }
    if (!steps.empty())
        return path::pathSetOf(graph, *end, std::move(steps), request.threads);
    sayOfPath(question, job, model::Severity::Error,
              Cli::tr("This has neither kernels nor operators, so there is no critical path."));
    question.noteLack(*job.ranks[*end], model::Topic::Kernels);
    return nullptr;
}

std::vector<model::Table> criticalPathTables(const Question& question, const PathRequest& request) {
    std::vector<path::PathSetPtr> sets;
    std::vector<path::Prediction> predictions;
    for (std::size_t index = 0; index < question.jobs.size(); ++index) {
        const path::PathSetPtr set = pathsOfJob(question, index, request);
        if (!set)
            continue;
        sets.push_back(set);
        predictions.push_back(
            path::predict(set, whatIfFor(question, question.jobs[index], *set->graph, request)));
        question.answer.push_back(path::pathSentence(*set));
        if (request.asksWhatIf())
            question.answer.push_back(path::predictionSentence(predictions.back()));
    }
    if (sets.empty())
        return {};
    std::vector tables{path::kindTable(sets), path::operatorTotalTable(sets), path::pathTable(sets)};
    if (request.asksWhatIf())
        tables.insert(tables.begin(), path::predictionTable(predictions));
    return tables;
}

} // namespace

Command criticalPathCommand() {
    const QList<QCommandLineOption> own{
        {"faster", Cli::tr("What if this operator or kernel were N times as fast? May be given again."),
         "NAME=N"},
        {"no-launch-gaps", Cli::tr("What if the device never had to wait for a launch?")},
        {"no-peer-waits", Cli::tr("What if no collective had to wait for another rank?")},
        {"like-peers", Cli::tr("What if this rank's work took as long as that of its peers?"), "RANK"},
        {"end-rank", Cli::tr("The rank whose steps the paths end on. Without it, the first."), "RANK"}};
    return {"critical-path",
            Cli::tr("What each step waited for from start to end, and what a change would save."),
            own + Output::options() + Narrowing::options(), [](const QCommandLineParser& parser) {
                const Narrowing narrowing = Narrowing::from(parser);
                const PathRequest request = pathRequestOf(parser, narrowing.threads);
                return printTables(narrowing, Output::from(parser), [&](const Question& question) {
                    return criticalPathTables(question, request);
                });
            }};
}

} // namespace app
