#include "analysis/monitor/health_tables.h"
#include "analysis/monitor/health_words.h"
#include "analysis/monitor/pictures.h"
#include "app/dump_command.h"
#include "app/query_inputs.h"
#include "app/stage_command.h"
#include "importers/messages.h"
#include "importers/monitor/monitor_reader.h"

namespace app {
namespace {

using analysis::monitor::HealthPtr;

analysis::monitor::HealthRequest narrowedHealthRequest(const Narrowing& narrowing) {
    return {.ranks = {narrowing.ranks.begin(), narrowing.ranks.end()},
            .step = narrowing.step,
            .threads = narrowing.threads};
}

analysis::monitor::HealthRequest healthRequestFrom(const QCommandLineParser& parser,
                                                   const Narrowing& narrowing) {
    analysis::monitor::HealthRequest request = narrowedHealthRequest(narrowing);
    if (parser.isSet("tolerance")) {
        request.tolerance = parser.value("tolerance").toDouble();
        if (!(request.tolerance > 0 && std::isfinite(request.tolerance)))
            throw UsageError{Cli::tr("--tolerance takes a share above zero, such as 0.01.")};
    }
    return request;
}

// Null if it holds nothing.
model::monitor::RunPtr readMonitorRun(const importers::StageSource& source, int threads,
                                      model::Diagnostics& diagnostics) {
    const importers::monitor::ReadingPtr reading = importers::monitor::readRun(source, {threads});
    std::ranges::copy(reading->diagnostics, std::back_inserter(diagnostics));
    return reading->run->curves.empty() ? nullptr : reading->run;
}

bool holdsWantedRows(const analysis::monitor::HealthRequest& request) {
    return (request.ranks.empty() ||
            std::ranges::find_first_of(request.ranks, request.run->ranks) != request.ranks.end()) &&
           (!request.step || std::ranges::binary_search(request.run->steps, *request.step));
}

model::monitor::RunPtr readMonitorBaseline(const QString& path, const Narrowing& narrowing,
                                           const Output& output, model::Diagnostics& diagnostics) {
    const auto source = findStageSource({path}, model::Stage::Monitor, output, diagnostics);
    return source ? readMonitorRun(*source, narrowing.threads, diagnostics) : nullptr;
}

std::vector<HealthPtr> judgeMonitorRuns(const std::vector<importers::StageSource>& sources,
                                        analysis::monitor::HealthRequest request,
                                        model::Diagnostics& diagnostics) {
    std::vector<HealthPtr> runs;
    for (const importers::StageSource& source : sources) {
        request.run = readMonitorRun(source, request.threads, diagnostics);
        if (request.run && holdsWantedRows(request))
            runs.push_back(analysis::monitor::judgeRun(request));
        else if (request.run)
            diagnostics.push_back(importers::diagnostic(model::Severity::Error, source.path,
                                                        Cli::tr("No rank here matches --rank and --step.")));
    }
    return runs;
}

std::vector<model::Table> monitorTables(const std::vector<HealthPtr>& runs, const QCommandLineParser& parser,
                                        const Narrowing& narrowing, const Output& output) {
    std::vector tables{analysis::monitor::anomaliesTable(runs)};
    // On a terminal, thousands of rows would bury the answer.
    const bool all = output.json || !output.exportPath.isEmpty() || parser.isSet("all");
    if (all)
        tables.push_back(analysis::monitor::consequencesTable(runs));
    if (all && runs.front()->baseline)
        tables.push_back(analysis::monitor::partingsTable(runs));
    tables.push_back(analysis::monitor::runsTable(runs));
    if (parser.isSet("curves")) {
        const std::string filter = parser.value("curves").toStdString();
        std::vector<model::monitor::CurvePtr> curves;
        std::ranges::copy_if(runs.front()->run->curves, std::back_inserter(curves), [&](const auto& curve) {
            return (narrowing.ranks.isEmpty() || narrowing.ranks.contains(curve->rank)) &&
                   analysis::monitor::nameMatches(curve->name, filter);
        });
        tables.push_back(analysis::monitor::pointsTable(curves, narrowing.step));
    }
    return tables;
}

std::vector<std::string> monitorSentences(const std::vector<HealthPtr>& runs) {
    std::vector<std::string> sentences;
    for (const HealthPtr& health : runs) {
        const analysis::monitor::HealthAnswer answer = analysis::monitor::answerOf(*health);
        sentences.insert(sentences.end(),
                         {(runs.size() > 1 ? health->run->name + ": " : "") + answer.headline, answer.reason,
                          answer.baseline});
    }
    return sentences;
}

bool writeAnomalyFiles(const QString& folder, const std::vector<HealthPtr>& runs,
                       model::Diagnostics& diagnostics) {
    bool written = true;
    for (std::size_t index = 0; index < runs.size(); ++index)
        written = reportFiles(exporters::writeTextResults(
                                  runs.size() > 1 ? folder + "/run" + QString::number(index + 1) : folder,
                                  analysis::monitor::msprobeAnomalyFiles(*runs[index])),
                              diagnostics) &&
                  written;
    return written;
}

int judgeMonitor(const QCommandLineParser& parser) {
    const Narrowing narrowing = Narrowing::from(parser);
    const Output output = Output::from(parser);
    const std::optional<model::Severity> gate = gateOption(parser);
    analysis::monitor::HealthRequest request = healthRequestFrom(parser, narrowing);
    exporters::Report report;
    const std::vector<importers::StageSource> sources =
        findStageSources(narrowing.paths, model::Stage::Monitor, output, report.diagnostics);
    if (sources.size() > 1 && parser.isSet("curves"))
        throw UsageError{Cli::tr("--curves takes one run. Name one, such as %1.")
                             .arg(QDir::toNativeSeparators(sources.front().path))};
    if (parser.isSet("o")) {
        QStringList inputs = narrowing.paths + parser.values("baseline");
        for (const importers::StageSource& source : sources)
            inputs.append(source.path);
        refuseFolderWithin(resultFolderOption(parser), inputs);
    }
    if (parser.isSet("baseline"))
        request.baseline =
            readMonitorBaseline(parser.value("baseline"), narrowing, output, report.diagnostics);
    const std::vector<HealthPtr> runs = judgeMonitorRuns(sources, request, report.diagnostics);
    if (!runs.empty())
        report.tables = monitorTables(runs, parser, narrowing, output);
    const bool written =
        !parser.isSet("o") || writeAnomalyFiles(resultFolderOption(parser), runs, report.diagnostics);
    const bool tripped =
        gate &&
        (saysAtLeast(report.diagnostics, *gate) || std::ranges::any_of(runs, [&](const HealthPtr& own) {
             const model::RowLook::Tone tone = analysis::monitor::answerOf(*own).tone;
             return tone >= model::RowLook::Tone::Error ||
                    (tone == model::RowLook::Tone::Warning && gate == model::Severity::Warning);
         }));
    const int status = printReport(std::move(report), output, monitorSentences(runs));
    const bool lacksBaseline = parser.isSet("baseline") && !request.baseline;
    return status != Done || !written || lacksBaseline ? Failed : tripped ? GateTripped : Done;
}

} // namespace

std::vector<HealthPtr> monitorRunsFor(const QueriedPaths& asked, model::Diagnostics& diagnostics) {
    const Narrowing& narrowing = asked.narrowing;
    analysis::monitor::HealthRequest request = narrowedHealthRequest(narrowing);
    if (!asked.baseline.isEmpty())
        request.baseline = readMonitorBaseline(asked.baseline, narrowing, {}, diagnostics);
    return judgeMonitorRuns(findStageSources(narrowing.paths, model::Stage::Monitor, {}, diagnostics),
                            request, diagnostics);
}

Command monitorCommand() {
    const QList<QCommandLineOption> own{
        {"baseline", Cli::tr("Another run of the monitor: also say where this one parts from it."), "PATH"},
        {"tolerance",
         Cli::tr("The share by which a curve may differ from the baseline's. The default is 0.05."), "SHARE"},
        {"all",
         Cli::tr("Also list each anomaly's consequences, and every curve that parts from the baseline.")},
        {"curves", Cli::tr("Also list the recorded values of the layers whose names hold these words."),
         "WORDS"},
        {{"o", "output_path"}, Cli::tr("Write the findings there as msprobe's anomaly files."), "DIR"},
        {"fail-on",
         Cli::tr(
             "warning or error: exit with 3 if there is an anomaly, or a diagnostic of that level. To part "
             "from the baseline is a warning."),
         "LEVEL"}};
    return {"monitor", Cli::tr("The first step, rank and layer at which monitored training goes wrong."),
            own + Output::options() + Narrowing::options(), judgeMonitor};
}

} // namespace app
