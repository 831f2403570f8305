#include "analysis/compare/pairing.h"
#include "analysis/flame/flame.h"
#include "app/table_command.h"
#include "importers/job_loader.h"

namespace app {
namespace {

// Empty, with an error, if the baseline cannot be read.
std::vector<analysis::compare::Sides<model::RankPtr>>
flamePairs(const QString& path, const Narrowing& narrowing, const Output& output, const Question& question) {
    importers::Discovery discovery = importers::discover({path});
    std::ranges::copy(discovery.diagnostics, std::back_inserter(question.diagnostics));
    if (discovery.jobs.size() > 1 || question.jobs.size() > 1)
        throw UsageError{Cli::tr("With --baseline, each side must be one job.")};
    std::vector<importers::Loaded> loaded;
    for (importers::JobSources& job : discovery.jobs) {
        if (importers::isSourceOf(job, output.exportPath))
            throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
        if (job.sources.size() > 1)
            importers::keepOnlyRanks(job, narrowing.ranks);
        loaded.resize(job.sources.size());
        importers::loadJob(job, narrowing.threads, {},
                           {.finished = [&](std::size_t index, importers::Loaded rank) {
                               loaded[index] = std::move(rank);
                           }});
    }
    analysis::compare::Sides<std::vector<model::RankPtr>> ranks{{}, question.jobs.front().ranks};
    for (const importers::Loaded& one : loaded) {
        std::ranges::copy(one.diagnostics, std::back_inserter(question.diagnostics));
        if (one.rank)
            ranks.base.push_back(one.rank);
    }
    analysis::compare::Sides<std::vector<std::optional<int>>> numbers;
    for (const analysis::compare::Side side : analysis::compare::bothSides)
        std::ranges::transform(ranks[side], std::back_inserter(numbers[side]), &model::Rank::number);
    std::vector<analysis::compare::Sides<model::RankPtr>> pairs;
    for (const auto& [base, now] : analysis::compare::pairRanks(numbers.base, numbers.now))
        pairs.push_back({ranks.base[base], ranks.now[now]});
    if (pairs.size() < ranks.now.size())
        question.diagnostics.push_back(
            {pairs.empty() ? model::Severity::Error : model::Severity::Note,
             path.toStdString(),
             {},
             (pairs.empty() ? Cli::tr("The baseline has no rank to compare with.")
                            : Cli::tr("The ranks that the baseline lacks are left out."))
                 .toStdString()});
    return pairs;
}

int runFlame(const QCommandLineParser& parser) {
    const analysis::FlameQuery query{
        choiceOption(parser, "time", {"host", "device"}) == 1,
        static_cast<analysis::FlameStacks>(
            choiceOption(parser, "stacks", {"own", "all", "modules"}).value_or(0)),
        parser.isSet("bottom-up")};
    const std::optional<model::TimeRange> range = rangeOption(parser);
    if (range && parser.isSet("baseline"))
        throw UsageError{Cli::tr("--baseline compares steps, so it does not go with --from and --to.")};
    const Narrowing narrowing = Narrowing::from(parser);
    const Output output = Output::from(parser);
    return printTables(narrowing, output, [&](const Question& question) {
        const auto tablesOf = [](model::FlameTree tree) {
            return std::vector{
                analysis::flameTable(std::make_shared<const model::FlameTree>(std::move(tree)))};
        };
        if (!parser.isSet("baseline"))
            return tablesOf(analysis::flameTree(question.scope(range), query));
        const auto pairs = flamePairs(parser.value("baseline"), narrowing, output, question);
        if (pairs.empty())
            return std::vector<model::Table>();
        model::FlameTree tree = analysis::flameDifference(pairs, question.step, query);
        if (tree.compared == model::FlameTree::Compared::PerCapture)
            question.diagnostics.push_back(
                {model::Severity::Note,
                 {},
                 {},
                 Cli::tr("A side has no steps, so the times are of the whole captures.").toStdString()});
        return tablesOf(std::move(tree));
    });
}

} // namespace

Command flameCommand() {
    const QList<QCommandLineOption> own{
        {"time", Cli::tr("host (the default) or device."), "WHOSE"},
        {"stacks", Cli::tr("own (the default: without the framework's Python frames), all or modules."),
         "WHICH"},
        {"bottom-up", Cli::tr("Start from where the time is spent.")},
        {"baseline", Cli::tr("Also that profile's times and the change, all for a mean step."), "PATH"}};
    return {"flame", Cli::tr("The frames of the flame graph, depth first."),
            own + rangeOptions() + Output::options() + Narrowing::options(), runFlame};
}

} // namespace app
