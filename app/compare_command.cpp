#include "analysis/accuracy/accuracy_tables.h"
#include "analysis/accuracy/accuracy_words.h"
#include "analysis/accuracy/dump_pairing.h"
#include "app/dump_command.h"
#include "app/msprobe_results.h"
#include "importers/messages.h"
#include "importers/msprobe/dump_runs.h"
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
        if (pair.indexOf('=') <= 0)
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

bool trips(const analysis::RunComparison& run, model::Severity level) {
    const Verdict gate = level == model::Severity::Warning ? Verdict::Warning : Verdict::Error;
    const Verdict answer = analysis::answerOf(run).verdict;
    return answer >= gate || answer == Verdict::Unmatched ||
           std::ranges::any_of(run.units, [gate](const analysis::DumpSummary& unit) {
               return unit.rows[static_cast<std::size_t>(Verdict::Error)] > 0 ||
                      unit.rows[static_cast<std::size_t>(gate)] > 0;
           });
}

// --step and --rank are the target's numbers, and the golden may have others.
void narrowRuns(analysis::RunQuestion& question, const Narrowing& narrowing) {
    std::vector<model::DumpSource> partners;
    model::Diagnostics unheard;
    for (const analysis::SourcePair& pair : analysis::pairSources(question, unheard)) {
        model::DumpRun one{.sources = {question.target.sources[pair.target]}};
        importers::msprobe::keepOnly(one, narrowing.step, narrowing.ranks);
        if (pair.golden && !one.sources.empty())
            partners.push_back(question.golden->sources[*pair.golden]);
    }
    importers::msprobe::keepOnly(question.target, narrowing.step, narrowing.ranks);
    if (!question.golden)
        return;
    importers::msprobe::keepOnly(*question.golden, narrowing.step, narrowing.ranks);
    if (question.golden->sources.empty())
        question.golden->sources = std::move(partners);
}

bool writesResults(const QCommandLineParser& parser) {
    return parser.isSet("o") || parser.isSet("xlsx") || parser.isSet("da");
}

std::optional<analysis::RunQuestion> questionFrom(const QCommandLineParser& parser, const Output& output,
                                                  model::Diagnostics& diagnostics) {
    if (!parser.isSet("tp") && parser.positionalArguments().isEmpty())
        throw UsageError{Cli::tr("Name the target dump with -tp.")};
    const Narrowing narrowing = Narrowing::from(parser, parser.values("tp"));
    choiceOption(parser, "m", {"auto"});
    const analysis::Thresholds usual;
    const analysis::Thresholds thresholds{.noise = factorOption(parser, "noise", usual.noise),
                                          .growth = factorOption(parser, "growth", usual.growth)};
    const std::optional<analysis::Matching> matching = matchingFrom(parser, diagnostics);
    const std::optional<model::DumpRun> target = findRun(narrowing.paths, {}, output, diagnostics);
    if (target && !target->sources.front().isResult && !parser.isSet("gp"))
        throw UsageError{Cli::tr("Name the golden dump with -gp.")};
    const std::optional<model::DumpRun> golden =
        parser.isSet("gp") ? findRun(parser.values("gp"), {}, output, diagnostics) : std::nullopt;
    if (!matching || !target || (!golden && parser.isSet("gp")))
        return std::nullopt;
    if (golden && golden->sources.front().isResult)
        throw UsageError{Cli::tr("A result file holds both sides. Name it with -tp, and leave out -gp.")};
    if (!golden && *matching != analysis::Matching{})
        throw UsageError{Cli::tr("A result file keeps its own pairs. To match anew, name the dumps.")};
    if (writesResults(parser)) {
        refuseInputFolder(resultFolderOption(parser), *target, narrowing.paths);
        refuseInputFolder(resultFolderOption(parser), golden.value_or(*target), parser.values("gp"));
    }
    analysis::RunQuestion question{*target, golden, *matching, thresholds, narrowing.threads, 0};
    narrowRuns(question, narrowing);
    if (!question.target.sources.empty())
        return question;
    diagnostics.push_back(importers::diagnostic(model::Severity::Error, narrowing.paths.front(),
                                                Cli::tr("No rank here matches --rank and --step.")));
    return std::nullopt;
}

// Leaves the pairs that these two dumps have no calls for.
void dropApplied(std::vector<analysis::HandPair>& pairs, const analysis::PairedDumps& dumps) {
    const auto has = [](const model::Dump& dump, std::string_view name) {
        return std::ranges::any_of(
            dump.calls, [&](const model::DumpCall& call) { return dump.strings[call.name] == name; });
    };
    std::erase_if(pairs, [&](const analysis::HandPair& pair) {
        return has(*dumps.target, pair.target) && (pair.golden.empty() || has(*dumps.golden, pair.golden));
    });
}

int runCompare(const QCommandLineParser& parser) {
    const Output output = Output::from(parser);
    const std::optional<model::Severity> gate = gateOption(parser);
    exporters::Report report;
    const std::optional<analysis::RunQuestion> question = questionFrom(parser, output, report.diagnostics);
    if (!question)
        return printReport(std::move(report), output);
    MsprobeResults files({resultFolderOption(parser), parser.isSet("xlsx"), parser.isSet("da")}, *question);
    std::vector<analysis::HandPair> unused = question->matching.handPairs;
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
        dropApplied(unused, *comparison->pair);
    };
    const analysis::RunComparison run = analysis::compareRuns(*question, {}, {.compared = compared});
    std::ranges::copy(run.diagnostics, std::back_inserter(report.diagnostics));
    const bool written = files.finish(report.diagnostics);
    const auto say = [&](model::Severity severity, const QString& message) {
        report.diagnostics.push_back({severity, question->target.path, {}, message.toStdString()});
    };
    if (run.units.empty()) {
        if (!saysAtLeast(report.diagnostics, model::Severity::Error))
            say(model::Severity::Error, Cli::tr("The two runs have no step and rank in common."));
        return printReport(std::move(report), output);
    }
    for (const analysis::HandPair& pair : unused)
        say(model::Severity::Warning, Cli::tr("--pair %1 changes nothing, as no dump has such a call.")
                                          .arg(QString::fromStdString(pair.target + '=' + pair.golden)));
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
         Cli::tr("warning or error: exit with 3 if a row or a diagnostic is that or worse, or nothing could "
                 "be compared."),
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
