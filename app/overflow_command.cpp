#include "analysis/accuracy/non_finite.h"
#include "analysis/msprobe/overflow_check.h"
#include "app/dump_command.h"
#include "importers/msprobe/dump_reader.h"
#include "model/parallel.h"

namespace app {
namespace {

// A step at a time, and only its verdicts are kept, so that a run of any length fits in memory.
std::vector<analysis::DumpHealth> checkSteps(const model::DumpRun& run, int threads,
                                             const QString& resultFolder, model::Diagnostics& diagnostics,
                                             bool& written) {
    std::vector<analysis::DumpHealth> checked;
    for (auto first = run.sources.begin(); first != run.sources.end();) {
        const std::span<const model::DumpSource> step(
            first, std::find_if(first, run.sources.end(),
                                [&](const model::DumpSource& source) { return source.step != first->step; }));
        first += std::ssize(step);
        std::vector<model::DumpPtr> dumps(step.size());
        std::vector<std::pair<std::optional<analysis::DumpHealth>, model::Diagnostics>> results(step.size());
        model::parallelFor(step.size(), threads, [&](std::size_t index) {
            if (const model::DumpPtr dump = step[index].load(results[index].second, {})) {
                results[index].first = analysis::checkDump(*dump);
                dumps[index] = resultFolder.isEmpty() ? nullptr : dump;
            }
        });
        for (const auto& [health, problems] : results) {
            std::ranges::copy(problems, std::back_inserter(diagnostics));
            if (health && health->hasStatistics)
                checked.push_back(*health);
            else if (health)
                diagnostics.push_back({model::Severity::Error,
                                       health->path,
                                       {},
                                       Cli::tr("The dump has no maxima or minima to judge by. Dump with the "
                                               "task statistics or tensor.")
                                           .toStdString()});
        }
        if (std::erase(dumps, nullptr); !dumps.empty())
            written = reportFiles(exporters::writeAnomalyAnalysis(
                                      folderOfStep(resultFolder, run, step.front().step),
                                      analysis::checkOverflow(dumps, importers::msprobe::entryText).json),
                                  diagnostics) &&
                      written;
    }
    return checked;
}

int findOverflow(const QCommandLineParser& parser, const QStringList& paths, const QString& resultFolder) {
    const Narrowing narrowing = Narrowing::from(parser, paths);
    const Output output = Output::from(parser);
    const std::optional<model::Severity> gate = gateOption(parser);
    exporters::Report report;
    bool written = true;
    const std::optional<model::DumpRun> run = findRun(narrowing.paths, narrowing, output, report.diagnostics);
    if (run && !resultFolder.isEmpty())
        refuseInputFolder(resultFolder, *run, narrowing.paths);
    const std::vector<analysis::DumpHealth> dumps =
        run ? checkSteps(*run, narrowing.threads, resultFolder, report.diagnostics, written)
            : std::vector<analysis::DumpHealth>();
    if (!dumps.empty())
        report.tables = analysis::nonFiniteTables(dumps);
    const bool tripped =
        gate && (saysAtLeast(report.diagnostics, *gate) || !analysis::nonFiniteOrigins(dumps).empty());
    const int status = printReport(std::move(report), output,
                                   dumps.empty() ? std::vector<std::string>()
                                                 : std::vector{analysis::nonFiniteAnswer(dumps)});
    return status != Done || !written ? Failed : tripped ? GateTripped : Done;
}

QList<QCommandLineOption> overflowOptions() {
    return QList<QCommandLineOption>{
               {"fail-on",
                Cli::tr(
                    "warning or error: exit with 3 if there is an origin, or a diagnostic of that level."),
                "LEVEL"}} +
           Output::options() + Narrowing::options();
}

} // namespace

Command overflowCommand() {
    return {"overflow", Cli::tr("The call in an msprobe dump that first makes NaN or Inf."),
            overflowOptions(), [](const QCommandLineParser& parser) { return findOverflow(parser, {}, {}); }};
}

Command overflowCheckCommand() {
    const QList<QCommandLineOption> own{
        {{"i", "input_path"}, Cli::tr("The dump, in place of PATH."), "PATH"},
        {{"o", "output_path"},
         Cli::tr("Where msprobe's anomaly_analyze file goes. The default is ./output."),
         "DIR",
         "output"}};
    return {"overflow_check", Cli::tr("The same, with msprobe's options and result file."),
            own + overflowOptions(), [](const QCommandLineParser& parser) {
                return findOverflow(parser, parser.values("i"), resultFolderOption(parser));
            }};
}

} // namespace app
