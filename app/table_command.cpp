#include "app/table_command.h"

#include "importers/job_loader.h"

#include <QFileInfo>

namespace app {
namespace {

void appendTo(model::Diagnostics& all, const model::Diagnostics& more) {
    all.insert(all.end(), more.begin(), more.end());
}

std::vector<model::RankPtr> loadRanks(importers::JobSources job, const Narrowing& narrowing,
                                      model::Diagnostics& diagnostics) {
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
            (!narrowing.step || one.rank->stepNumbered(*narrowing.step)))
            ranks.push_back(one.rank);
    }
    if (narrowing.ranks.isEmpty() && !narrowing.step)
        appendTo(diagnostics, importers::checkRanks(job, ranks));
    return ranks;
}

exporters::Report makeReport(const Narrowing& narrowing, const Output& output, const Analyse& analyse) {
    const importers::Discovery discovery = importers::discover(narrowing.paths);
    exporters::Report report{{}, discovery.diagnostics};
    std::vector<OpenedJob> jobs;
    for (const importers::JobSources& sources : discovery.jobs) {
        if (importers::isSourceOf(sources, output.exportPath))
            throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
        if (std::vector<model::RankPtr> ranks = loadRanks(sources, narrowing, report.diagnostics);
            !ranks.empty())
            jobs.push_back({sources.name, std::move(ranks)});
    }
    const auto say = [&](model::Severity severity, const QString& message) {
        report.diagnostics.push_back(
            {severity, narrowing.paths.front().toStdString(), {}, message.toStdString()});
    };
    if (jobs.empty()) {
        if (!discovery.jobs.empty() && (narrowing.step || !narrowing.ranks.isEmpty()))
            say(model::Severity::Error, Cli::tr("No rank here matches --rank and --step."));
        return report;
    }
    if (jobs.size() > 1)
        say(model::Severity::Note,
            Cli::tr("This holds %1 jobs, and the tables cover them all.").arg(jobs.size()));
    report.tables = analyse(jobs, narrowing.step);
    for (model::Table& table : report.tables)
        table.rowCount =
            output.top ? std::min(table.rowCount, static_cast<std::size_t>(*output.top)) : table.rowCount;
    return report;
}

} // namespace

QList<QCommandLineOption> Output::options() {
    return {{"json", Cli::tr("Print one JSON object, with exact numbers and all columns.")},
            {"top", Cli::tr("Only the first N rows of each table."), "N"},
            {"export", Cli::tr("Also write the tables to a .csv, .xlsx or .json file."), "FILE"}};
}

Output Output::from(const QCommandLineParser& parser) {
    if (parser.isSet("export") && !exporters::canExportTo(parser.value("export")))
        throw UsageError{Cli::tr("--export needs a file name that ends in .csv, .xlsx or .json.")};
    return {parser.isSet("json"), integerOption(parser, "top", 0), parser.value("export")};
}

int printTables(const Narrowing& narrowing, const Output& output, const Analyse& analyse) {
    exporters::Report report = makeReport(narrowing, output, analyse);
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
        for (const model::Table& table : report.tables) {
            out.write(&table == report.tables.data() ? "" : "\n");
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
