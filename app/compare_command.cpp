#include "analysis/accuracy/accuracy_tables.h"
#include "analysis/accuracy/accuracy_words.h"
#include "app/dump_command.h"
#include "app/msprobe_results.h"
#include "importers/msprobe/mapping_reader.h"

namespace app {
namespace {

using analysis::Verdict;

double factorOption(const QCommandLineParser& parser, const QString& name, double otherwise) {
    const double factor = parser.isSet(name) ? parser.value(name).toDouble() : otherwise;
    if (!(factor > 0) || !std::isfinite(factor))
        throw UsageError{Cli::tr("--%1 needs a number above 0, not \"%2\".").arg(name, parser.value(name))};
    return factor;
}

std::optional<analysis::Matching> matchingFrom(const QCommandLineParser& parser,
                                               model::Diagnostics& diagnostics) {
    using importers::msprobe::MappingKind;
    const std::optional<int> chosen = choiceOption(parser, "match", {"align", "name", "fuzzy"});
    if (parser.isSet("fm") && chosen.value_or(2) != 2)
        throw UsageError{Cli::tr("-fm is --match fuzzy. Give only one of them.")};
    analysis::Matching matching{static_cast<analysis::MatchBy>(chosen.value_or(parser.isSet("fm") ? 2 : 0))};
    for (const QString& pair : parser.values("pair")) {
        if (!pair.contains('='))
            throw UsageError{
                Cli::tr("--pair needs TARGET=GOLDEN, the names of two calls, or TARGET= for no partner.")};
        matching.handPairs.push_back(
            {pair.section('=', 0, 0).toStdString(), pair.section('=', 1).toStdString()});
    }
    for (const auto& [option, kind] :
         {std::pair("am", MappingKind::Api), std::pair("cm", MappingKind::Cell),
          std::pair("dm", MappingKind::Data), std::pair("lm", MappingKind::Layer)}) {
        if (parser.isSet(option) &&
            !importers::msprobe::readMapping(kind, parser.value(option), matching.mapping, diagnostics))
            return std::nullopt;
    }
    return matching;
}

bool trips(const analysis::RunComparison& run, Verdict gate) {
    return analysis::answerOf(run).verdict >= gate ||
           std::ranges::any_of(run.units,
                               [gate](const analysis::DumpSummary& unit) {
                                   return unit.rows[static_cast<std::size_t>(Verdict::Error)] > 0 ||
                                          (gate == Verdict::Warning &&
                                           unit.rows[static_cast<std::size_t>(Verdict::Warning)] > 0);
                               }) ||
           analysis::answerOf(run).verdict == Verdict::Unmatched;
}

std::optional<analysis::RunQuestion> questionFrom(const QCommandLineParser& parser, const Output& output,
                                                  model::Diagnostics& diagnostics) {
    const Narrowing narrowing = Narrowing::from(parser, parser.values("tp"));
    choiceOption(parser, "m", {"auto"});
    const analysis::Thresholds usual;
    const analysis::Thresholds thresholds{.noise = factorOption(parser, "noise", usual.noise),
                                          .growth = factorOption(parser, "growth", usual.growth)};
    const std::optional<analysis::Matching> matching = matchingFrom(parser, diagnostics);
    const std::optional<model::DumpRun> target = findRun(narrowing.paths, narrowing, output, diagnostics);
    if (target && !target->sources.front().isResult && !parser.isSet("gp"))
        throw UsageError{Cli::tr("Name the golden dump with -gp.")};
    const std::optional<model::DumpRun> golden =
        parser.isSet("gp") ? findRun(parser.values("gp"), narrowing, output, diagnostics) : std::nullopt;
    if (!matching || !target || (!golden && parser.isSet("gp")))
        return std::nullopt;
    return analysis::RunQuestion{*target, golden, *matching, thresholds, narrowing.threads, 0};
}

int runCompare(const QCommandLineParser& parser) {
    const Output output = Output::from(parser);
    const std::optional<int> gate = choiceOption(parser, "fail-on", {"warning", "error"});
    exporters::Report report;
    const std::optional<analysis::RunQuestion> question = questionFrom(parser, output, report.diagnostics);
    if (!question)
        return printReport(std::move(report), output);
    const bool writes = parser.isSet("o") || parser.isSet("xlsx") || parser.isSet("da");
    MsprobeResults files({parser.value("o").isEmpty() ? "output" : parser.value("o"), parser.isSet("xlsx"),
                          parser.isSet("da")},
                         *question);
    // For people, the rows would bury the answer.
    const bool listsRows = output.json || parser.isSet("rows") || !output.exportPath.isEmpty();
    std::vector<analysis::ComparisonPtr> listed;
    std::size_t rows = 0;
    const auto compared = [&](const analysis::DumpSummary& summary,
                              const analysis::ComparisonPtr& comparison) {
        if (listsRows && (!output.top || std::exchange(rows, rows + comparison->rows.size()) <=
                                             static_cast<std::size_t>(*output.top)))
            listed.push_back(comparison);
        if (writes)
            files.add(summary, comparison);
    };
    const analysis::RunComparison run = analysis::compareRuns(*question, {}, {.compared = compared});
    std::ranges::copy(run.diagnostics, std::back_inserter(report.diagnostics));
    const bool written = files.finish(report.diagnostics);
    if (run.units.empty())
        return printReport(std::move(report), output);
    report.tables = analysis::answerTables(run);
    if (listsRows)
        report.tables.insert(report.tables.end(),
                             {analysis::layersTable(run), analysis::rowsTable(std::move(listed))});
    const analysis::RunAnswer answer = analysis::answerOf(run);
    const int status =
        printReport(std::move(report), output, {answer.headline, answer.start, answer.reason, answer.scope});
    return status != Done || !written                                           ? Failed
           : gate && trips(run, *gate == 0 ? Verdict::Warning : Verdict::Error) ? GateTripped
                                                                                : Done;
}

} // namespace

Command compareCommand() {
    const QList<QCommandLineOption> own{
        {{"tp", "target_path"},
         Cli::tr("The dump to check, in place of PATH. Or a result file of msprobe's."),
         "PATH"},
        {{"gp", "golden_path"}, Cli::tr("The dump that is right."), "PATH"},
        {"match", Cli::tr("align (the default), or as msprobe does: name or fuzzy."), "HOW"},
        {"pair",
         Cli::tr("Pair these two calls, or with nothing after = leave one unpaired. May be repeated."),
         "TARGET=GOLDEN"},
        {"noise", Cli::tr("Allow this many times the usual rounding noise. The default is 1."), "FACTOR"},
        {"growth", Cli::tr("Allow an error to grow this many times in one call. The default is 4."),
         "FACTOR"},
        {"rows", Cli::tr("Print every row too, as --json and --export always do.")},
        {"fail-on",
         Cli::tr("warning or error: exit with 3 if a row is that or worse, or nothing could be compared."),
         "LEVEL"},
        {{"o", "output_path"},
         Cli::tr("Write msprobe's result files into this folder, or into ./output."),
         "[DIR]",
         "output"},
        {"xlsx", Cli::tr("Write them as workbooks, by default into ./output.")},
        {{"da", "diff_analyze"}, Cli::tr("Write msprobe's first-difference files in their place.")},
        {{"fm", "fuzzy_match"}, Cli::tr("The same as --match fuzzy.")},
        {{"am", "api_mapping"}, Cli::tr("Translate MindSpore's APIs, also by this file."), "[FILE]"},
        {{"cm", "cell_mapping"}, Cli::tr("Translate MindSpore's cells, also by this file."), "[FILE]"},
        {{"lm", "layer_mapping"}, Cli::tr("Pair by the place in the model, also by this file."), "[FILE]"},
        {{"dm", "data_mapping"}, Cli::tr("Pair the rows that this file names."), "FILE"},
        {{"m", "mode"}, Cli::tr("auto, the only one of msprobe's modes that is for dumps."), "MODE"},
        {{"tensor_log", "is_print_compare_log"}, Cli::tr("Changes nothing.")}};
    return {"compare", Cli::tr("The call where an msprobe dump first parts from its golden."),
            own + Output::options() + Narrowing::options(), runCompare};
}

} // namespace app
