#include "analysis/config_check/check_sheets.h"
#include "analysis/config_check/check_tables.h"
#include "analysis/config_check/pack_comparison.h"
#include "app/dump_command.h"
#include "app/query_inputs.h"
#include "app/stage_command.h"
#include "importers/config_check/pack_reader.h"
#include "importers/config_check/workbook_reader.h"
#include "importers/messages.h"
#include "importers/side_names.h"

namespace app {
namespace {

using importers::StageSource;

// Bench and cmp, or one pack, or one workbook. Empty, with an error, for anything else.
std::vector<StageSource> findConfigSides(const QStringList& paths, bool inOrder, const Output& output,
                                         model::Diagnostics& diagnostics) {
    std::vector<StageSource> sides;
    if (inOrder) {
        for (const QString& path : paths) {
            const std::optional<StageSource> side =
                findStageSource({path}, model::Stage::Config, output, diagnostics);
            if (side && side->takesBaseline)
                sides.push_back(*side);
            else if (side)
                diagnostics.push_back(
                    importers::diagnostic(model::Severity::Error, path,
                                          Cli::tr("This is a check's result, and no pack. Name it alone.")));
        }
        return sides;
    }
    sides = findStageSources(paths, model::Stage::Config, output, diagnostics);
    if (std::ranges::count(sides, true, &StageSource::takesBaseline) == 2) // they say more than their result
        std::erase_if(sides, [](const StageSource& source) { return !source.takesBaseline; });
    if (sides.size() == 2 && sides[1].takesBaseline) {
        if (!importers::looksLikeBaseline(sides[0].path.toStdString(), sides[1].path.toStdString()))
            std::swap(sides[0], sides[1]);
    } else if (sides.size() > 1) {
        diagnostics.push_back(importers::diagnostic(
            model::Severity::Error, paths.front(),
            Cli::tr("This holds %1 packs and results. Name two packs with -c BENCH CMP, or one result.")
                .arg(sides.size())));
        sides.clear();
    }
    return sides;
}

void narrowPack(model::config::Pack& pack, const Narrowing& narrowing) {
    const auto unwanted = [&](int rank) {
        return !narrowing.ranks.isEmpty() && !narrowing.ranks.contains(rank);
    };
    for (model::config::Snapshots* snapshots : {&pack.dataset, &pack.weights})
        std::erase_if(*snapshots, [&](const auto& one) {
            return unwanted(one.first.rank) || (narrowing.step && one.first.step != narrowing.step);
        });
    std::erase_if(pack.random, [&](const auto& calls) { return unwanted(calls.first); });
}

std::vector<model::config::Pack> readNarrowedPacks(const std::vector<StageSource>& sides,
                                                   const Narrowing& narrowing,
                                                   model::Diagnostics& diagnostics) {
    std::vector<model::config::Pack> packs;
    for (const StageSource& side : sides) {
        model::config::Pack pack = importers::config::readPack(side, diagnostics);
        const bool hadSteps = !pack.weights.empty() || !pack.dataset.empty();
        narrowPack(pack, narrowing);
        if (hadSteps && pack.weights.empty() && pack.dataset.empty())
            diagnostics.push_back(importers::diagnostic(model::Severity::Error, side.path,
                                                        Cli::tr("No rank here matches --rank and --step.")));
        if (!pack.isEmpty())
            packs.push_back(std::move(pack));
    }
    return packs;
}

// What could not be compared passes no gate.
bool failsConfigGate(const model::config::Result& result,
                     const std::vector<analysis::config::Difference>& differences, model::Severity gate) {
    using model::config::Level;
    const std::optional<Level> worst = std::ranges::max(result.levels);
    if (!worst || result.incomplete || worst == Level::Error)
        return true;
    return gate == model::Severity::Warning &&
           (worst == Level::Warning || (!differences.empty() && differences.front().meaning.impact ==
                                                                    analysis::config::Impact::Numerics));
}

bool writeCheckWorkbook(const QString& folder, const std::vector<StageSource>& sides,
                        const std::shared_ptr<const model::config::Result>& result,
                        model::Diagnostics& diagnostics) {
    for (const StageSource& side : sides) {
        refuseFolderWithin(folder, {side.path});
        if (importers::isSourceOf(side, QDir(folder).filePath("result.xlsx")))
            throw UsageError{Cli::tr("-o would overwrite the input file. Name another folder.")};
    }
    return reportFiles(exporters::writeNamedSheets(
                           folder, "result.xlsx",
                           analysis::config::checkSheets(result, analysis::config::SheetsFor::Workbook)),
                       diagnostics);
}

int runConfigCheck(const QCommandLineParser& parser) {
    const QStringList paths = parser.values("c") + parser.positionalArguments();
    if (paths.isEmpty() || (parser.isSet("c") && paths.size() != 2))
        throw UsageError{
            Cli::tr("Name two packs with -c BENCH CMP, or one pack, folder or result.xlsx without -c.")};
    const Narrowing narrowing = Narrowing::from(parser, parser.values("c"));
    const Output output = Output::from(parser);
    const std::optional<model::Severity> gate = gateOption(parser);
    exporters::Report report;
    const std::vector<StageSource> sides =
        findConfigSides(paths, paths.size() == 2, output, report.diagnostics);
    std::shared_ptr<const model::config::Result> result;
    analysis::config::Answer answer;
    std::string names;
    if (sides.size() == 1 && !sides.front().takesBaseline) {
        if (narrowing.step || !narrowing.ranks.isEmpty())
            throw UsageError{
                Cli::tr("--rank and --step need the packs, as a result's verdicts cover all of it.")};
        result = std::make_shared<const model::config::Result>(
            importers::config::readCheckWorkbook(sides.front().files.front(), report.diagnostics));
    } else if (const auto packs = readNarrowedPacks(sides, narrowing, report.diagnostics);
               packs.size() == 2) {
        result = std::make_shared<const model::config::Result>(
            analysis::config::comparePacks(packs[0], packs[1], report.diagnostics));
        names = Cli::tr("Bench is %1, and cmp is %2.")
                    .arg(QDir::toNativeSeparators(sides[0].path), QDir::toNativeSeparators(sides[1].path))
                    .toStdString();
    } else if (!packs.empty()) {
        answer = analysis::config::answerOf(packs.front());
        report.tables = {analysis::config::contentsTable(packs.front())};
    }
    bool tripped = gate.has_value();
    bool done = result || (paths.size() != 2 && sides.size() != 2 && !parser.isSet("o"));
    if (result) {
        const std::vector<analysis::config::Difference> differences =
            analysis::config::differencesOf(*result);
        answer = analysis::config::answerOf(*result, differences);
        report.tables = {analysis::config::checksTable(*result, differences),
                         analysis::config::differencesTable(differences)};
        if (parser.isSet("rows"))
            std::ranges::move(analysis::config::checkSheets(result, analysis::config::SheetsFor::People),
                              std::back_inserter(report.tables));
        tripped =
            gate && (failsConfigGate(*result, differences, *gate) || saysAtLeast(report.diagnostics, *gate));
        done = !parser.isSet("o") ||
               writeCheckWorkbook(resultFolderOption(parser), sides, result, report.diagnostics);
    } else if (parser.isSet("o") && !report.tables.empty()) {
        report.diagnostics.push_back(importers::diagnostic(
            model::Severity::Error, {}, Cli::tr("No result was written, as that takes two packs.")));
    }
    const int status =
        printReport(std::move(report), output, {answer.headline, answer.reason, answer.aside, names});
    return status != Done || !done ? Failed : tripped ? GateTripped : Done;
}

} // namespace

std::vector<model::Table> configTablesFor(const QueriedPaths& asked, model::Diagnostics& diagnostics) {
    namespace config = analysis::config;
    const bool inOrder = !asked.baseline.isEmpty();
    const std::vector<StageSource> sides = findConfigSides(
        QStringList(inOrder ? 1 : 0, asked.baseline) + asked.narrowing.paths, inOrder, {}, diagnostics);
    std::shared_ptr<const model::config::Result> result;
    if (sides.size() == 1 && !sides.front().takesBaseline)
        result = std::make_shared<const model::config::Result>(
            importers::config::readCheckWorkbook(sides.front().files.front(), diagnostics));
    else if (const auto packs = readNarrowedPacks(sides, asked.narrowing, diagnostics); packs.size() == 2)
        result = std::make_shared<const model::config::Result>(
            config::comparePacks(packs[0], packs[1], diagnostics));
    else
        return packs.empty() ? std::vector<model::Table>()
                             : std::vector{config::contentsTable(packs.front())};
    const std::vector<config::Difference> differences = config::differencesOf(*result);
    std::vector tables{config::differencesTable(differences), config::checksTable(*result, differences)};
    std::ranges::move(config::checkSheets(result, config::SheetsFor::People), std::back_inserter(tables));
    return tables;
}

Command configCheckCommand() {
    const QList<QCommandLineOption> own{
        {{"c", "compare"},
         Cli::tr("The two packs: first the side that is right, then the side under test."),
         "BENCH CMP"},
        {{"o", "output"}, Cli::tr("Also write msprobe's result.xlsx into this folder."), "DIR"},
        {"rows", Cli::tr("Also list msprobe's rows, in a table for each check.")},
        {"fail-on",
         Cli::tr("warning or error: exit with 3 if msprobe gives that verdict, or a pack is damaged. With "
                 "warning, "
                 "also if it overlooks a change of numerics."),
         "LEVEL"}};
    return {"config_check", Cli::tr("What differs between the configurations of two jobs."),
            own + Output::options() + Narrowing::options(), runConfigCheck};
}

} // namespace app
