#include "analysis/migration/migration_tables.h"
#include "app/dump_command.h"
#include "app/stage_command.h"
#include "importers/messages.h"
#include "importers/migration/report_reader.h"
#include "importers/migration/script_lines.h"

namespace app {
namespace {

using analysis::migration::SurveyPtr;

std::vector<model::RankPtr> ranksToTimeApisIn(const QString& path, const Narrowing& narrowing,
                                              const Output& output, model::Diagnostics& diagnostics) {
    std::optional<importers::JobSources> found = findProfile(path, output, diagnostics);
    if (!found)
        return {};
    importers::JobSources& job = *found;
    // The ranks run the same script, so one is enough unless others are asked for.
    Narrowing wanted = narrowing;
    if (wanted.ranks.isEmpty() && job.sources.front().rank)
        wanted.ranks = {*job.sources.front().rank};
    else if (wanted.ranks.isEmpty())
        job.sources.resize(1);
    std::vector<model::RankPtr> ranks = loadRanks(job, wanted, diagnostics);
    if (ranks.empty() && (narrowing.step || !narrowing.ranks.isEmpty()))
        diagnostics.push_back(importers::diagnostic(model::Severity::Error, path,
                                                    Cli::tr("No rank here matches --rank and --step.")));
    return ranks;
}

std::vector<model::Table> migrationTables(const SurveyPtr& survey) {
    std::vector<model::Table> tables = analysis::migration::summaryTables(survey);
    tables.insert(tables.begin(), analysis::migration::itemsTable(survey));
    for (model::Table& report :
         analysis::migration::reportTables(survey, analysis::migration::Cells::Typed)) {
        for (model::Column& column : report.columns) // people have them among the items
            column.title.clear();
        tables.push_back(std::move(report));
    }
    return tables;
}

bool failsMigrationGate(const model::migration::Reports& reports, model::Severity gate) {
    using model::migration::Topic;
    const Topic mildest = gate == model::Severity::Error ? Topic::CudaOperator : Topic::Unknown;
    return reports.incomplete || (!reports.items.empty() && reports.items.front().topic <= mildest);
}

int runMigration(const QCommandLineParser& parser) {
    if (parser.positionalArguments().isEmpty())
        throw UsageError{Cli::tr("Name the folder into which the migration tool wrote its reports.")};
    const Narrowing narrowing = Narrowing::from(parser);
    const Output output = Output::from(parser);
    const std::optional<model::Severity> gate = gateOption(parser);
    exporters::Report report;
    const std::optional<importers::StageSource> source =
        findStageSource(narrowing.paths, model::Stage::Migration, output, report.diagnostics);
    model::migration::Reports reports =
        source ? importers::migration::readReports(*source, report.diagnostics) : model::migration::Reports();
    if (reports.reports.empty())
        return printReport(std::move(report), output);
    importers::migration::addExcerpts(reports, *source, parser.value("source"), report.diagnostics);
    const QString scripts = QString::fromStdString(reports.sourceFolder);
    if (reports.fromRewritten)
        report.diagnostics.push_back(importers::diagnostic(
            model::Severity::Note, scripts,
            Cli::tr("The source lines are from the rewritten project. Name the original with --source.")));
    if (parser.isSet("o"))
        refuseFolderWithin(resultFolderOption(parser), narrowing.paths + QStringList{source->path, scripts});
    const SurveyPtr survey = analysis::migration::surveyOf(
        std::move(reports), {parser.isSet("profile") ? ranksToTimeApisIn(parser.value("profile"), narrowing,
                                                                         output, report.diagnostics)
                                                     : std::vector<model::RankPtr>(),
                             narrowing.step});
    report.tables = migrationTables(survey);
    const bool tripped =
        gate && (failsMigrationGate(survey->reports, *gate) || saysAtLeast(report.diagnostics, *gate));
    bool written = true;
    for (const model::Table& table :
         analysis::migration::reportTables(survey, analysis::migration::Cells::AsWritten)) {
        const QString name = QString::fromStdString(table.name) + ".csv";
        if (parser.isSet("o") &&
            importers::isSourceOf(*source, QDir(resultFolderOption(parser)).filePath(name)))
            throw UsageError{Cli::tr("-o would overwrite the input file. Name another folder.")};
        if (parser.isSet("o") && written)
            written = reportFiles(exporters::writeNamedCsv(resultFolderOption(parser), name, table),
                                  report.diagnostics);
    }
    const analysis::migration::Answer answer = analysis::migration::answerOf(*survey);
    const int status = printReport(std::move(report), output, {answer.headline, answer.reason, answer.aside});
    return status != Done || !written ? Failed : tripped ? GateTripped : Done;
}

} // namespace

Command migrationCommand() {
    const QList<QCommandLineOption> own{
        {"source", Cli::tr("The project that the tool was given, if it is not beside the reports."), "DIR"},
        {"profile", Cli::tr("Rank the advice by the time that its API takes in this profile's first rank."),
         "PATH"},
        {{"o", "output"},
         Cli::tr("Also write the reports into this folder, under the tool's names and columns."),
         "DIR"},
        {"fail-on",
         Cli::tr("error: exit with 3 if there is an unsupported call, a CUDA operator or a damaged report. "
                 "warning: "
                 "also if there is an unknown call or a skipped file."),
         "LEVEL"}};
    return {"migration", Cli::tr("What the migration tool says must change in a script."),
            own + Output::options() + Narrowing::options(), runMigration};
}

} // namespace app
