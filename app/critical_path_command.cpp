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

// Says which changes have nothing to apply to, as their prediction would otherwise read "no gain".
path::WhatIf whatIfFor(const Question& question, const OpenedJob& job, const path::DependencyGraph& graph,
                       const PathRequest& request) {
    path::WhatIf whatIf = request.whatIf;
    const auto warn = [&](const QString& message) {
        question.diagnostics.push_back(
            {model::Severity::Warning, job.ranks.front()->path, {}, message.toStdString()});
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

std::vector<model::Table> criticalPathTables(const Question& question, const PathRequest& request) {
    std::vector<path::PathSetPtr> sets;
    std::vector<path::Prediction> predictions;
    for (std::size_t index = 0; index < question.jobs.size(); ++index) {
        const path::PathSetPtr set = pathsOfJob(question, index, request.endRank, request.threads);
        if (!set)
            continue;
        sets.push_back(set);
        predictions.push_back(
            path::predict(set, whatIfFor(question, question.jobs[index], *set->graph, request)));
        if (question.jobs.size() > 1)
            question.answer.push_back(question.jobs[index].name.toStdString() + ':');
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
