#include "analysis/precheck/review_tables.h"
#include "analysis/precheck/review_words.h"
#include "app/dump_command.h"
#include "app/query_inputs.h"
#include "app/stage_command.h"
#include "importers/messages.h"
#include "importers/precheck/precheck_files.h"
#include "importers/precheck/precheck_reader.h"
#include "importers/side_names.h"

namespace app {
namespace {

// The newest of each folder, and acc_check's own where a comparison's files lie beside them. If `orBoth`,
// that may be the NPU's and then the GPU's; any other number than one is an error.
std::vector<importers::StageSource> findPrecheckSides(const QStringList& paths, bool orBoth,
                                                      const Output& output, model::Diagnostics& diagnostics) {
    using importers::precheck::withoutTimeStamp;
    std::vector<importers::StageSource> sides;
    for (const importers::StageSource& source :
         findStageSources(paths, model::Stage::Precheck, output, diagnostics)) {
        const auto newer = std::ranges::find_if(sides, [&](const importers::StageSource& side) {
            return withoutTimeStamp(side.path) == withoutTimeStamp(source.path);
        });
        if (newer != sides.end())
            diagnostics.push_back(
                importers::diagnostic(model::Severity::Note, source.path,
                                      Cli::tr("Left out for the newer %1. Name the file to read it.")
                                          .arg(QFileInfo(newer->path).fileName())));
        else if (sides.empty() || source.takesBaseline || !sides.front().takesBaseline)
            sides.push_back(source);
    }
    for (int turn = 0; orBoth && sides.size() == 2 && turn < 2; ++turn) {
        if (importers::looksLikeBaseline(sides[1].path.toStdString(), sides[0].path.toStdString()))
            return sides;
        std::swap(sides[0], sides[1]);
    }
    if (sides.size() < 2)
        return sides;
    diagnostics.push_back(importers::diagnostic(
        model::Severity::Error, paths.front(),
        Cli::tr("There are %1 sets of results here, such as %2 and %3. Name one with -npu and one with -gpu.")
            .arg(QString::number(sides.size()), QDir::toNativeSeparators(sides[0].path),
                 QDir::toNativeSeparators(sides[1].path))));
    return {};
}

analysis::precheck::ReviewPtr readPrecheck(const QStringList& npu, const QStringList& gpu,
                                           const Narrowing& narrowing, const Output& output,
                                           model::Diagnostics& diagnostics) {
    const bool named = !npu.isEmpty();
    std::vector<importers::StageSource> sides =
        findPrecheckSides(named ? npu : narrowing.paths, !named && gpu.isEmpty(), output, diagnostics);
    if (sides.empty())
        return nullptr;
    if (named && !gpu.isEmpty())
        std::ranges::copy(findPrecheckSides(gpu, false, output, diagnostics), std::back_inserter(sides));
    const importers::precheck::Sides read = importers::precheck::readSides(
        sides[0], sides.size() > 1 ? std::optional(sides[1]) : std::nullopt, {narrowing.threads});
    std::ranges::copy(read.diagnostics, std::back_inserter(diagnostics));
    return read.npu ? analysis::precheck::reviewOf(read.npu, read.gpu) : nullptr;
}

int comparePrecision(const QCommandLineParser& parser) {
    namespace precheck = analysis::precheck;
    const QStringList named = parser.values("npu") + parser.values("gpu");
    if (!named.isEmpty() && !parser.positionalArguments().isEmpty())
        throw UsageError{Cli::tr("Give either a PATH, or -npu and -gpu.")};
    const Narrowing narrowing = Narrowing::from(parser, named);
    const Output output = Output::from(parser);
    const std::optional<model::Severity> gate = gateOption(parser);
    if (parser.isSet("o"))
        refuseFolderWithin(resultFolderOption(parser), narrowing.paths);
    exporters::Report report;
    const auto say = [&](model::Severity severity, const QString& message) {
        report.diagnostics.push_back(importers::diagnostic(severity, {}, message));
    };
    const precheck::ReviewPtr review =
        readPrecheck(parser.values("npu"), parser.values("gpu"), narrowing, output, report.diagnostics);
    if (!review)
        return printReport(std::move(report), output);
    std::ranges::copy(review->diagnostics, std::back_inserter(report.diagnostics));
    if (narrowing.step || !narrowing.ranks.isEmpty())
        say(model::Severity::Note,
            Cli::tr("These files name no rank or step, so --rank and --step change nothing."));
    bool done = review->gpu || !(parser.isSet("o") || (parser.isSet("npu") && parser.isSet("gpu")));
    if (parser.isSet("o") && review->gpu)
        done = reportFiles(
            exporters::writeTimedTables(resultFolderOption(parser), precheck::msprobeTables(review)),
            report.diagnostics);
    else if (parser.isSet("o"))
        say(model::Severity::Error,
            Cli::tr("Nothing was written: msprobe's files need the details of both sides."));
    report.tables = {precheck::failuresTable(review), precheck::callsTable(review, review->worstFirst)};
    if (const std::uint32_t call = review->callNamed(parser.value("call").toStdString());
        call != precheck::none) {
        report.tables = {precheck::callsTable(review, {call}), precheck::metricsTable(review, call)};
    } else if (parser.isSet("call")) {
        say(model::Severity::Error, Cli::tr("There is no call named %1.").arg(parser.value("call")));
        done = false;
    }
    const bool tripped =
        gate && (saysAtLeast(report.diagnostics, *gate) ||
                 (*gate == model::Severity::Error ? review->tally.errors > 0 : !review->tally.isClean()));
    const precheck::Answer answer = precheck::answerOf(*review);
    const int status = printReport(std::move(report), output, {answer.headline, answer.reason, answer.scope});
    return status != Done || !done ? Failed : tripped ? GateTripped : Done;
}

} // namespace

analysis::precheck::ReviewPtr precheckReviewFor(const QueriedPaths& asked, model::Diagnostics& diagnostics) {
    const bool named = !asked.baseline.isEmpty();
    return readPrecheck(named ? asked.narrowing.paths : QStringList(),
                        named ? QStringList{asked.baseline} : QStringList(), asked.narrowing, {},
                        diagnostics);
}

Command precheckCommand() {
    const QList<QCommandLineOption> own{
        {{"npu", "npu_csv_path"},
         Cli::tr("acc_check's details file of the NPU, or its folder, in place of PATH."),
         "CSV"},
        {{"gpu", "gpu_csv_path"},
         Cli::tr("The same of the GPU. One side alone shows acc_check's own verdicts."),
         "CSV"},
        {{"o", "out_path"}, Cli::tr("Write msprobe's result and details files into this folder."), "DIR"},
        {"call", Cli::tr("Only this call, such as Torch.matmul.0, with each metric against its limit."),
         "NAME"},
        {"fail-on",
         Cli::tr("warning or error: exit with 3 if a verdict or a diagnostic has that level. A concern is a "
                 "warning."),
         "LEVEL"}};
    return {"api_precision_compare", Cli::tr("The API calls that err more on the NPU than on the GPU."),
            own + Output::options() + Narrowing::options(), comparePrecision};
}

} // namespace app
