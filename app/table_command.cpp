#include "app/table_command.h"

#include "analysis/cluster/rank_summary.h"

#include "app/other_data.h"
#include "importers/digest/recorded_communication.h"
#include "importers/job_loader.h"
#include "importers/msprobe/dump_runs.h"
#include "model/parallel.h"
#include "model/units.h"

#include <QFileInfo>

#include <set>

namespace app {
namespace {

void appendTo(model::Diagnostics& all, const model::Diagnostics& more) {
    all.insert(all.end(), more.begin(), more.end());
}

// A file that is read twice says the same twice.
void dropRepeats(model::Diagnostics& all) {
    std::set<std::tuple<std::string, std::optional<std::uint64_t>, std::string>> said;
    std::erase_if(all, [&](const model::Diagnostic& one) {
        return !said.emplace(one.file, one.position, one.message).second;
    });
}

using SourcesOfRanks = std::map<const model::Rank*, importers::Source>;

std::vector<model::RankPtr> loadRanks(importers::JobSources job, const Narrowing& narrowing,
                                      model::Diagnostics& diagnostics, SourcesOfRanks& sources) {
    importers::keepOnlyRanks(job, narrowing.ranks);
    std::vector<importers::Loaded> loaded(job.sources.size());
    importers::loadJob(
        job, narrowing.threads, {},
        {.finished = [&](std::size_t index, importers::Loaded rank) { loaded[index] = std::move(rank); }});
    std::vector<model::RankPtr> ranks;
    for (const importers::Loaded& one : loaded) {
        appendTo(diagnostics, one.diagnostics);
        if (one.rank &&
            (narrowing.ranks.isEmpty() || narrowing.ranks.contains(one.rank->number.value_or(-1))) &&
            (!narrowing.step || one.rank->stepNumbered(*narrowing.step) ||
             std::ranges::count(one.rank->recordedSteps, narrowing.step, &model::RecordedStep::number) > 0)) {
            ranks.push_back(one.rank);
            sources[one.rank.get()] = job.sources[static_cast<std::size_t>(&one - loaded.data())];
        }
    }
    if (narrowing.ranks.isEmpty() && !narrowing.step)
        appendTo(diagnostics, importers::checkRanks(job, ranks));
    return ranks;
}

analysis::ClusterPtr clusterOfOpened(const OpenedJob& job, const SourcesOfRanks& sources, int threads) {
    std::vector<model::DigestPtr> digests(job.ranks.size());
    model::parallelFor(digests.size(), threads, [&](std::size_t i) {
        model::RankDigest digest =
            importers::readCommunication(sources.at(job.ranks[i].get()), *job.ranks[i]);
        analysis::summariseRank(job.ranks[i], digest);
        digests[i] = std::make_shared<const model::RankDigest>(std::move(digest));
    });
    return std::make_shared<const analysis::Cluster>(
        analysis::clusterOf(std::move(digests), job.ranks.front()->path, {}, threads));
}

} // namespace

OpenedJobs openJobs(const importers::Discovery& discovery, const Narrowing& narrowing,
                    model::Diagnostics& diagnostics) {
    std::vector<OpenedJob> jobs;
    SourcesOfRanks sourcesOfRanks;
    for (const importers::JobSources& sources : discovery.jobs) {
        if (std::vector<model::RankPtr> ranks = loadRanks(sources, narrowing, diagnostics, sourcesOfRanks);
            !ranks.empty())
            jobs.push_back({sources.name, std::move(ranks)});
    }
    const auto say = [&](model::Severity severity, const QString& message) {
        diagnostics.push_back({severity, narrowing.paths.front().toStdString(), {}, message.toStdString()});
    };
    if (discovery.jobs.empty())
        explainOtherData(discovery, narrowing.paths.front(), diagnostics);
    else if (jobs.empty() && (narrowing.step || !narrowing.ranks.isEmpty()))
        say(model::Severity::Error, Cli::tr("No rank here matches --rank and --step."));
    if (jobs.size() > 1)
        say(model::Severity::Note,
            Cli::tr("This holds %1 jobs, and the tables cover them all.").arg(jobs.size()));
    return {std::move(jobs), [sourcesOfRanks, threads = narrowing.threads](const OpenedJob& job) {
                return clusterOfOpened(job, sourcesOfRanks, threads);
            }};
}

std::vector<model::RankPtr> loadRanks(const importers::JobSources& job, const Narrowing& narrowing,
                                      model::Diagnostics& diagnostics) {
    SourcesOfRanks sources;
    return loadRanks(job, narrowing, diagnostics, sources);
}

QList<QCommandLineOption> rangeOptions() {
    return {{"from", Cli::tr("Only what starts at or after this time of the timeline, such as 1.5s or 20ms."),
             "TIME"},
            {"to", Cli::tr("Only what starts up to this time."), "TIME"}};
}

std::optional<model::Nanos> timeOption(const QCommandLineParser& parser, const QString& name) {
    const std::optional<model::Nanos> timeNs = model::parseDuration(parser.value(name).toStdString());
    if (parser.isSet(name) && (!timeNs || std::abs(*timeNs) > model::maxDurationNs))
        throw UsageError{
            Cli::tr("--%1 needs a time such as 1.5s or 20ms, not \"%2\".").arg(name, parser.value(name))};
    return timeNs;
}

std::optional<model::TimeRange> rangeOption(const QCommandLineParser& parser) {
    const model::TimeRange range{timeOption(parser, "from").value_or(-model::maxTimeNs),
                                 timeOption(parser, "to").value_or(model::maxTimeNs)};
    if (range.endNs < range.startNs)
        throw UsageError{Cli::tr("--to lies before --from.")};
    return parser.isSet("from") || parser.isSet("to") ? std::optional(range) : std::nullopt;
}

QList<QCommandLineOption> Output::options() {
    return {{"json", Cli::tr("Print one JSON object, with exact numbers and all columns.")},
            {"top", Cli::tr("Only the first N rows of each table."), "N"},
            {"export", Cli::tr("Also write the tables to a .csv, .xlsx, .json or .html file."), "FILE"}};
}

Output Output::from(const QCommandLineParser& parser) {
    if (parser.isSet("export") && !exporters::canExportTo(parser.value("export")))
        throw UsageError{Cli::tr("--export needs a file name that ends in .csv, .xlsx, .json or .html.")};
    return {parser.isSet("json"), integerOption(parser, "top", 0), parser.value("export")};
}

void refuseExportOver(const importers::Discovery& discovery, const Output& output) {
    const auto holdsIt = [&](const auto& all) {
        using importers::isSourceOf, importers::msprobe::isSourceOf;
        return std::ranges::any_of(all, [&](const auto& one) { return isSourceOf(one, output.exportPath); });
    };
    if (holdsIt(discovery.jobs) || holdsIt(discovery.dumps) || holdsIt(discovery.stages))
        throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
}

int printTables(const Narrowing& narrowing, const Output& output, const Analyse& analyse) {
    std::vector<std::string> answer;
    const importers::Discovery discovery = importers::discover(narrowing.paths);
    refuseExportOver(discovery, output);
    exporters::Report report{{}, discovery.diagnostics};
    if (const OpenedJobs opened = openJobs(discovery, narrowing, report.diagnostics); !opened.jobs.empty())
        report.tables = analyse({opened.jobs, narrowing.step, report.diagnostics, answer,
                                 [&](std::size_t job) { return opened.clusterOf(opened.jobs[job]); }});
    return printReport(std::move(report), output, answer);
}

int printReport(exporters::Report report, const Output& output, const std::vector<std::string>& answer) {
    for (model::Table& table : report.tables)
        table.rowCount =
            output.top ? std::min(table.rowCount, static_cast<std::size_t>(*output.top)) : table.rowCount;
    dropRepeats(report.diagnostics);
    bool failed = report.tables.empty();
    if (!failed && !output.exportPath.isEmpty()) {
        const QString error = exporters::exportReport(output.exportPath, report);
        failed = !error.isEmpty();
        if (failed)
            report.diagnostics.push_back({model::Severity::Error, {}, {}, error.toStdString()});
    }
    const bool printed = printOutput([&](QIODevice& out) {
        if (output.json)
            return exporters::writeJson(out, report);
        exporters::writeSentences(out, answer);
        bool first = answer.empty();
        for (const model::Table& table : report.tables) {
            // The answer has said that a table is empty, and what one without titles holds.
            if (!answer.empty() &&
                (table.rowCount == 0 ||
                 std::ranges::all_of(table.columns, &std::string::empty, &model::Column::title)))
                continue;
            out.write(std::exchange(first, false) ? "" : "\n");
            exporters::writeText(out, table);
        }
    });
    for (const model::Diagnostic& diagnostic : report.diagnostics)
        printError(QString::fromStdString(exporters::diagnosticLine(diagnostic)));
    if (!printed)
        printError(Cli::tr("error: The output could not be written."));
    return failed || !printed ? Failed : Done;
}

} // namespace app
