#include "analysis/accuracy/accuracy_tables.h"
#include "analysis/accuracy/accuracy_words.h"
#include "app/compare_profiles.h"
#include "app/dump_command.h"
#include "app/msprobe_results.h"
#include "app/run_question.h"

namespace app {
namespace {

using analysis::Verdict;

bool trips(const analysis::RunComparison& run, model::Severity level) {
    const Verdict gate = level == model::Severity::Warning ? Verdict::Warning : Verdict::Error;
    const Verdict answer = analysis::answerOf(run).verdict;
    return answer >= gate || answer == Verdict::Unmatched ||
           std::ranges::any_of(run.units, [gate](const analysis::DumpSummary& unit) {
               return unit.rows[static_cast<std::size_t>(Verdict::Error)] > 0 ||
                      unit.rows[static_cast<std::size_t>(gate)] > 0;
           });
}

bool writesResults(const QCommandLineParser& parser) {
    return parser.isSet("o") || parser.isSet("xlsx") || parser.isSet("da");
}

int compareDumps(const QCommandLineParser& parser) {
    const Output output = Output::from(parser);
    const std::optional<model::Severity> gate = gateOption(parser);
    exporters::Report report;
    choiceOption(parser, "m", {"auto"});
    const std::optional<analysis::RunQuestion> question = questionFrom(
        parser, output,
        {.resultFolder = writesResults(parser) ? resultFolderOption(parser) : QString(), .needsGolden = true},
        report.diagnostics);
    if (!question)
        return printReport(std::move(report), output);
    MsprobeResults files({resultFolderOption(parser), parser.isSet("xlsx"), parser.isSet("da")}, *question);
    // For people, the rows would bury the answer.
    const bool listsRows = output.json || parser.isSet("rows") || !output.exportPath.isEmpty();
    std::vector<analysis::ComparisonPtr> listed;
    std::size_t rows = 0;
    const auto compared = [&](const analysis::DumpSummary& summary,
                              const analysis::ComparisonPtr& comparison) {
        if (listsRows && (!output.top || std::exchange(rows, rows + comparison->rows.size()) <=
                                             static_cast<std::size_t>(*output.top)))
            listed.push_back(comparison);
        if (writesResults(parser))
            files.add(summary, comparison);
    };
    const analysis::RunComparison run = answerQuestion(*question, compared, report.diagnostics);
    const bool written = files.finish(report.diagnostics);
    if (run.units.empty())
        return printReport(std::move(report), output);
    const bool tripped = gate && (saysAtLeast(report.diagnostics, *gate) || trips(run, *gate));
    report.tables = analysis::answerTables(run);
    if (listsRows)
        report.tables.insert(report.tables.end(),
                             {analysis::layersTable(run), analysis::rowsTable(std::move(listed))});
    const analysis::RunAnswer answer = analysis::answerOf(run);
    const int status =
        printReport(std::move(report), output, {answer.headline, answer.start, answer.reason, answer.scope});
    return status != Done || !written ? Failed : tripped ? GateTripped : Done;
}

QList<QCommandLineOption> dumpCompareOptions() {
    const QList<QCommandLineOption> own{
        {{"tp", "target_path"},
         Cli::tr("The dump to check, in place of PATH. Or a result file of msprobe's."),
         "PATH"},
        {{"gp", "golden_path"}, Cli::tr("The dump that is right."), "PATH"},

        {"xlsx", Cli::tr("Write msprobe's result files as workbooks, by default into ./output.")},
        {{"da", "diff_analyze"}, Cli::tr("Write msprobe's first-difference files in their place.")},
        {{"m", "mode"}, Cli::tr("auto, the only one of msprobe's modes that is for dumps."), "MODE"},
        {{"tensor_log", "is_print_compare_log"}, Cli::tr("Changes nothing.")}};
    return own + questionOptions();
}

// An option of the other kind of comparison would silently do nothing.
int runCompare(const QCommandLineParser& parser) {
    const bool ofProfiles = asksAboutProfiles(parser);
    for (const QCommandLineOption& option : ofProfiles ? dumpCompareOptions() : profileCompareOptions()) {
        if (parser.isSet(option))
            throw UsageError{(ofProfiles ? Cli::tr("--%1 is for dumps, and does not go with -bp and -d.")
                                         : Cli::tr("--%1 is for profiles, and needs -bp and -d."))
                                 .arg(option.names().constLast())};
    }
    return ofProfiles ? compareProfiles(parser) : compareDumps(parser);
}

} // namespace

Command compareCommand() {
    const QList<QCommandLineOption> shared{
        {"rows", Cli::tr("Print every row, as --json and --export always do.")},
        {"fail-on",
         Cli::tr("Exit with 3 if nothing could be compared, or else: for profiles, given a share such as 5%, "
                 "if the "
                 "step is slower by more than that and the noise; for dumps, given warning or error, if a "
                 "row or a diagnostic is that or worse."),
         "LEVEL"},
        {{"o", "output_path"},
         Cli::tr(
             "Write msprof-analyze's workbook or msprobe's result files into this folder, or into ./output."),
         "[DIR]",
         "output"}};
    return {"compare", Cli::tr("A profile against its baseline, or an msprobe dump against its golden."),
            profileCompareOptions() + dumpCompareOptions() + shared + Output::options() +
                Narrowing::options(),
            runCompare};
}

} // namespace app
