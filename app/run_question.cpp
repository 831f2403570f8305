#include "app/run_question.h"

#include "analysis/accuracy/dump_pairing.h"
#include "app/dump_command.h"
#include "app/query_inputs.h"
#include "importers/messages.h"
#include "importers/msprobe/dump_runs.h"
#include "importers/msprobe/mapping_reader.h"

namespace app {
namespace {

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

std::optional<analysis::RunQuestion> narrowedQuestion(analysis::RunQuestion question,
                                                      const Narrowing& narrowing,
                                                      model::Diagnostics& diagnostics) {
    narrowRuns(question, narrowing);
    if (!question.target.sources.empty())
        return question;
    diagnostics.push_back(importers::diagnostic(model::Severity::Error, narrowing.paths.front(),
                                                Cli::tr("No rank here matches --rank and --step.")));
    return std::nullopt;
}

void refuseResultAsGolden(const std::optional<model::DumpRun>& golden) {
    if (golden && golden->sources.front().isResult)
        throw UsageError{Cli::tr("A result file holds both sides. Name it with -tp, and leave out -gp.")};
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

} // namespace

QList<QCommandLineOption> questionOptions() {
    return {
        {"match", Cli::tr("align (the default), or as msprobe does: name or fuzzy."), "HOW"},
        {"pair",
         Cli::tr("Pair these two calls, or with nothing after = leave one unpaired. May be repeated."),
         "TARGET=GOLDEN"},
        {"noise", Cli::tr("Allow this many times the usual rounding noise. The default is 1."), "FACTOR"},
        {"growth", Cli::tr("Allow an error to grow this many times in one call. The default is 4."),
         "FACTOR"},
        {{"fm", "fuzzy_match"}, Cli::tr("The same as --match fuzzy.")},
        {{"am", "api_mapping"}, Cli::tr("Translate MindSpore's APIs, also by this file."), "[FILE]"},
        {{"cm", "cell_mapping"}, Cli::tr("Translate MindSpore's cells, also by this file."), "[FILE]"},
        {{"lm", "layer_mapping"}, Cli::tr("Pair by the place in the model, also by this file."), "[FILE]"},
        {{"dm", "data_mapping"}, Cli::tr("Pair the rows that this file names."), "FILE"}};
}

std::optional<analysis::RunQuestion> questionFrom(const QCommandLineParser& parser, const Output& output,
                                                  const QuestionUse& use, model::Diagnostics& diagnostics) {
    if (!parser.isSet("tp") && parser.positionalArguments().isEmpty())
        throw UsageError{Cli::tr("Name the target dump with -tp.")};
    const Narrowing narrowing = Narrowing::from(parser, parser.values("tp"));
    const analysis::Thresholds usual;
    const analysis::Thresholds thresholds{.noise = factorOption(parser, "noise", usual.noise),
                                          .growth = factorOption(parser, "growth", usual.growth)};
    const std::optional<analysis::Matching> matching = matchingFrom(parser, diagnostics);
    const std::optional<model::DumpRun> target = findRun(narrowing.paths, {}, output, diagnostics);
    if (use.needsGolden && target && !target->sources.front().isResult && !parser.isSet("gp"))
        throw UsageError{Cli::tr("Name the golden dump with -gp.")};
    const std::optional<model::DumpRun> golden =
        parser.isSet("gp") ? findRun(parser.values("gp"), {}, output, diagnostics) : std::nullopt;
    if (!matching || !target || (!golden && parser.isSet("gp")))
        return std::nullopt;
    refuseResultAsGolden(golden);
    if (!golden && target->sources.front().isResult && *matching != analysis::Matching{})
        throw UsageError{Cli::tr("A result file keeps its own pairs. To match anew, name the dumps.")};
    if (!use.resultFolder.isEmpty()) {
        refuseInputFolder(use.resultFolder, *target, narrowing.paths);
        refuseInputFolder(use.resultFolder, golden.value_or(*target), parser.values("gp"));
    }
    return narrowedQuestion({*target, golden, *matching, thresholds, narrowing.threads, 0}, narrowing,
                            diagnostics);
}

std::optional<analysis::RunQuestion> runQuestionFor(const QueriedPaths& asked,
                                                    model::Diagnostics& diagnostics) {
    const std::optional<model::DumpRun> target = findRun(asked.narrowing.paths, {}, {}, diagnostics);
    const std::optional<model::DumpRun> golden =
        asked.baseline.isEmpty() ? std::nullopt : findRun({asked.baseline}, {}, {}, diagnostics);
    if (!target || (!golden && !asked.baseline.isEmpty()))
        return std::nullopt;
    refuseResultAsGolden(golden);
    return narrowedQuestion({.target = *target, .golden = golden, .threads = asked.narrowing.threads},
                            asked.narrowing, diagnostics);
}

analysis::RunComparison answerQuestion(const analysis::RunQuestion& question, const UnitListener& compared,
                                       model::Diagnostics& diagnostics) {
    std::vector<analysis::HandPair> unused = question.matching.handPairs;
    const auto each = [&](const analysis::DumpSummary& summary, const analysis::ComparisonPtr& comparison) {
        compared(summary, comparison);
        if (comparison->pair->golden)
            dropApplied(unused, *comparison->pair);
    };
    analysis::RunComparison run = analysis::compareRuns(question, {}, {.compared = each});
    std::ranges::copy(run.diagnostics, std::back_inserter(diagnostics));
    const auto say = [&](model::Severity severity, const QString& message) {
        diagnostics.push_back({severity, question.target.path, {}, message.toStdString()});
    };
    if (run.units.empty()) {
        if (!saysAtLeast(diagnostics, model::Severity::Error))
            say(model::Severity::Error, Cli::tr("The two runs have no step and rank in common."));
        return run;
    }
    for (const analysis::HandPair& pair : unused)
        say(model::Severity::Warning, Cli::tr("--pair %1 changes nothing, as no dump has such a call.")
                                          .arg(QString::fromStdString(pair.target + '=' + pair.golden)));
    return run;
}

} // namespace app
