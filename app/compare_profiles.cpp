#include "app/compare_profiles.h"

#include "analysis/compare/diff_tables.h"
#include "analysis/compare/diff_words.h"
#include "app/compare_workbook.h"
#include "app/dump_command.h"
#include "app/query_inputs.h"
#include "app/stage_command.h"
#include "importers/messages.h"
#include "pipelines/run_reading.h"

#include <QRegularExpression>

#include <cmath>

namespace app {
namespace {

namespace compare = analysis::compare;

// msprof-analyze's options that choose sheets, and the tables that each stands for.
const QList<std::pair<QString, QStringList>>& sheetChoices() {
    static const QList<std::pair<QString, QStringList>> choices{
        {"enable_profiling_compare", {"overall"}},
        {"enable_operator_compare", {"operators", "modules", "pairs", "operator_kernels"}},
        {"enable_kernel_compare", {"kernels"}},
        {"enable_communication_compare", {"communication"}},
        {"enable_api_compare", {"apis"}},
        {"enable_memory_compare", {"memory"}}};
    return choices;
}

bool isChosenTable(const QCommandLineParser& parser, const std::string& name) {
    const auto isSet = [&](const auto& choice) { return parser.isSet(choice.first); };
    const auto own = std::ranges::find_if(sheetChoices(), [&](const auto& choice) {
        return choice.second.contains(QString::fromStdString(name));
    });
    return own == sheetChoices().end() || isSet(*own) || std::ranges::none_of(sheetChoices(), isSet);
}

std::optional<double> slowdownGate(const QCommandLineParser& parser) {
    if (!parser.isSet("fail-on"))
        return std::nullopt;
    const QString text = parser.value("fail-on").trimmed();
    bool valid = false;
    const double percent = text.endsWith('%') ? text.chopped(1).toDouble(&valid) : 0;
    if (!valid || !std::isfinite(percent) || percent < 0)
        throw UsageError{
            Cli::tr("For profiles, --fail-on needs a percentage such as 5%, not \"%1\".").arg(text)};
    return percent / 100;
}

// A Python dictionary of texts, with either kind of quotes.
compare::OperatorPairs operatorNameMap(const QCommandLineParser& parser) {
    static const QRegularExpression entry(R"re(\s*(['"])(.*?)\1\s*:\s*(['"])(.*?)\3\s*(,\s*|$))re");
    const QString text = parser.value("op_name_map").trimmed();
    const QString inner = text.mid(1, text.size() - 2).trimmed();
    compare::OperatorPairs pairs;
    bool valid = !parser.isSet("op_name_map") || (text.startsWith('{') && text.endsWith('}'));
    for (qsizetype at = 0; valid && at < inner.size();) {
        const QRegularExpressionMatch match = entry.match(inner, at, QRegularExpression::NormalMatch,
                                                          QRegularExpression::AnchorAtOffsetMatchOption);
        valid = match.hasMatch();
        pairs.emplace_back(match.captured(2).toStdString(), match.captured(4).toStdString());
        at = match.capturedEnd();
    }
    if (!valid)
        throw UsageError{
            Cli::tr("--op_name_map needs names in the form {'baseline_name': 'new_name'}, not \"%1\".")
                .arg(text)};
    return pairs;
}

// msprof-analyze renames both sides, so its users write the names in either order.
compare::OperatorPairs turnedToFit(compare::OperatorPairs pairs, const pipelines::RunsRead& read) {
    const auto has = [&](compare::Side side, const std::string& name) {
        const compare::RunCosts& run = *read.runs[side];
        return std::ranges::any_of(
                   run.operators,
                   [&](const compare::KeyedCost& op) { return run.texts[op.key.name] == name; })
                   ? 1
                   : 0;
    };
    for (auto& [base, now] : pairs) {
        if (has(compare::Side::Base, now) + has(compare::Side::Now, base) >
            has(compare::Side::Base, base) + has(compare::Side::Now, now))
            std::swap(base, now);
    }
    return pairs;
}

compare::Sides<std::optional<int>> chosenSteps(const QCommandLineParser& parser, const Narrowing& narrowing) {
    if (parser.isSet("base_step") != parser.isSet("comparison_step"))
        throw UsageError{Cli::tr("--base_step and --comparison_step go together.")};
    if (parser.isSet("base_step") && narrowing.step)
        throw UsageError{Cli::tr("Give either --step, or --base_step and --comparison_step.")};
    if (narrowing.step)
        return {narrowing.step, narrowing.step};
    return {integerOption(parser, "base_step", 0), integerOption(parser, "comparison_step", 0)};
}

// One rank on its own can stand against any rank of a job.
void pairChosenRanks(pipelines::RunRequest& request, const Narrowing& narrowing,
                     model::Diagnostics& diagnostics) {
    const compare::Sides<std::size_t> sizes{request.jobs.base.sources.size(),
                                            request.jobs.now.sources.size()};
    for (const compare::Side side : compare::bothSides) {
        importers::JobSources& job = request.jobs[side];
        if (sizes[side] > 1 || (side == compare::Side::Now && sizes.base == 1))
            importers::keepOnlyRanks(job, narrowing.ranks);
        if (job.sources.empty())
            diagnostics.push_back(importers::diagnostic(model::Severity::Error, job.path,
                                                        Cli::tr("No rank here matches --rank and --step.")));
    }
    request.pairs = pipelines::pairSources(request.jobs.base, request.jobs.now);
    for (const compare::Side side : compare::bothSides) {
        if (const importers::JobSources& job = request.jobs[side];
            !request.pairs.empty() && job.sources.size() > request.pairs.size())
            diagnostics.push_back(
                importers::diagnostic(model::Severity::Note, job.path,
                                      Cli::tr("Ranks that have no partner, and are left out: %1 of %2.")
                                          .arg(job.sources.size() - request.pairs.size())
                                          .arg(job.sources.size())));
    }
}

int printDiff(const QCommandLineParser& parser, const Output& output, const compare::RunDiffPtr& diff,
              exporters::Report report) {
    const bool forPeople = !output.json && output.exportPath.isEmpty() && !parser.isSet("rows");
    for (model::Table& table : compare::allDiffTables(diff)) {
        constexpr std::size_t mostForPeople = 10;
        const bool detail =
            table.name == "pairs" || table.name == "operator_kernels" || table.name == "steps";
        if (forPeople && !output.top && table.name != "settings")
            table.rowCount = std::min(table.rowCount, mostForPeople);
        if (isChosenTable(parser, table.name) && !(forPeople && detail))
            report.tables.push_back(std::move(table));
    }
    const auto note = [&](const std::string& message) {
        report.diagnostics.push_back({model::Severity::Note, {}, {}, message});
    };
    for (std::size_t list = 0; list < compare::listCount; ++list) {
        if (!diff->lacks[list].empty() &&
            isChosenTable(parser, compare::listName(static_cast<compare::List>(list))))
            note(diff->lacks[list]);
    }
    const compare::DiffAnswer answer = compare::answerOf(*diff);
    std::vector<std::string> sentences{answer.headline};
    for (const std::string& limit : diff->limits)
        output.json ? note(limit) : sentences.push_back(limit);
    sentences.insert(sentences.end(), {answer.cause, answer.unmatched, answer.scope, answer.memory});
    if (diff->options.whole)
        sentences.push_back(
            Cli::tr("The tables hold sums over the whole captures, with their warm-up.").toStdString());
    if (forPeople && !output.top)
        sentences.push_back(
            Cli::tr("Each table shows its ten largest changes; --rows shows all.").toStdString());
    return printReport(std::move(report), output, sentences);
}

} // namespace

QList<QCommandLineOption> profileCompareOptions() {
    QList<QCommandLineOption> options{
        {{"bp", "benchmark_profiling_path"}, Cli::tr("The profile that is the baseline."), "PATH"},
        {{"d", "profiling_path"}, Cli::tr("The profile to compare with it, in place of PATH."), "PATH"},
        {"totals",
         Cli::tr(
             "Profiles: sums over the whole captures, as msprof-analyze gives them, in place of one step.")},
        {"base_step", Cli::tr("Profiles: only this step of the baseline."), "N"},
        {"comparison_step", Cli::tr("Profiles: only this step of the other."), "N"},
        {"op_name_map", Cli::tr("Profiles: operators that pair, as {'baseline_name': 'new_name'}."), "MAP"},
        {"use_kernel_type", Cli::tr("Profiles: compare kernels by type, where both have types.")},
        {"force", Cli::tr("Changes nothing.")},
        {"debug", Cli::tr("Changes nothing.")}};
    for (const auto& choice : sheetChoices())
        options.append({choice.first, Cli::tr("Profiles: choose %1. With no such option, all are chosen.")
                                          .arg(choice.second.front())});
    return options + workbookOptions();
}

pipelines::RunRequest runRequestFor(const QueriedPaths& asked, model::Diagnostics& diagnostics) {
    const auto base = findProfile(asked.baseline, {}, diagnostics);
    const auto now = findProfile(asked.narrowing.paths.front(), {}, diagnostics);
    if (!base || !now)
        return {};
    pipelines::RunRequest request{.jobs = {*base, *now},
                                  .extents = {{asked.narrowing.step}, {asked.narrowing.step}},
                                  .threads = asked.narrowing.threads};
    pairChosenRanks(request, asked.narrowing, diagnostics);
    return request;
}

bool asksAboutProfiles(const QCommandLineParser& parser) {
    return parser.isSet("bp") || parser.isSet("d");
}

int compareProfiles(const QCommandLineParser& parser) {
    const Output output = Output::from(parser);
    const QStringList others = parser.values("d") + parser.positionalArguments();
    if (parser.values("bp").size() != 1 || others.size() != 1)
        throw UsageError{Cli::tr("Name one baseline with -bp, and one profile to compare with it with -d.")};
    const Narrowing narrowing = Narrowing::from(parser, parser.values("bp") + parser.values("d"));
    const std::optional<double> gate = slowdownGate(parser);
    const compare::OperatorPairs nameMap = operatorNameMap(parser);
    const compare::Sides<std::optional<int>> steps = chosenSteps(parser, narrowing);
    checkWorkbookOptions(parser);
    if (parser.isSet("o"))
        refuseFolderWithin(resultFolderOption(parser), narrowing.paths);

    exporters::Report report;
    const auto base = findProfile(narrowing.paths[0], output, report.diagnostics);
    const auto now = findProfile(narrowing.paths[1], output, report.diagnostics);
    if (!base || !now)
        return printReport(std::move(report), output);
    const bool whole = parser.isSet("totals");
    pipelines::RunRequest request{.jobs = {*base, *now},
                                  .extents = {{steps.base, whole}, {steps.now, whole}},
                                  .keepsFirst = parser.isSet("o"),
                                  .threads = narrowing.threads};
    pairChosenRanks(request, narrowing, report.diagnostics);
    const pipelines::RunsRead read = pipelines::readRuns(request);
    std::ranges::copy(read.diagnostics, std::back_inserter(report.diagnostics));
    if (!read.runs.now) {
        report.diagnostics.push_back(importers::diagnostic(model::Severity::Error, now->path,
                                                           Cli::tr("No pair of ranks could be compared.")));
        return printReport(std::move(report), output);
    }
    const auto diff = std::make_shared<const compare::RunDiff>(
        compare::diffRuns(read.runs, {whole, turnedToFit(nameMap, read), parser.isSet("use_kernel_type")}));
    const bool written =
        !parser.isSet("o") ||
        writeCompareWorkbook(parser, {resultFolderOption(parser), read.first, steps, nameMap},
                             report.diagnostics);
    const int status = printDiff(parser, output, diff, std::move(report));
    // What could not be measured must not pass a gate.
    return status != Done || !written                                           ? Failed
           : gate && (!diff->comparesLikeWithLike() || diff->isSlowerBy(*gate)) ? GateTripped
                                                                                : Done;
}

} // namespace app
