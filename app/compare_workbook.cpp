#include "app/compare_workbook.h"

#include "analysis/compare_sheets/workbook.h"
#include "app/dump_command.h"
#include "exporters/xlsx_exporter.h"
#include "model/units.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace app {
namespace {

using analysis::sheets::SheetOptions;

SheetOptions sheetOptionsOf(const QCommandLineParser& parser) {
    SheetOptions options{.details = !parser.isSet("disable_details"),
                         .modules = !parser.isSet("disable_module"),
                         .byShape = parser.isSet("use_input_shape"),
                         .mostKernels = integerOption(parser, "max_kernel_num", 4),
                         .launchFlows = parser.value("gpu_flow_cat").toStdString()};
    options.kernelsByType = parser.isSet("use_kernel_type");
    const std::pair<QString, bool SheetOptions::*> parts[] = {
        {"enable_profiling_compare", &SheetOptions::overall},
        {"enable_communication_compare", &SheetOptions::communication},
        {"enable_operator_compare", &SheetOptions::operators},
        {"enable_memory_compare", &SheetOptions::memory},
        {"enable_api_compare", &SheetOptions::apis},
        {"enable_kernel_compare", &SheetOptions::kernels}};
    const bool all = std::ranges::none_of(parts, [&](const auto& part) { return parser.isSet(part.first); });
    for (const auto& [name, part] : parts)
        options.*part = all || parser.isSet(name);
    return options;
}

// A second run within the same second takes the next free one, and so replaces nothing.
QString freeWorkbookPath(const QDir& folder) {
    for (QDateTime time = QDateTime::currentDateTimeUtc();; time = time.addSecs(1)) {
        const QString name =
            "performance_comparison_result_" + QLocale::c().toString(time, u"yyyyMMddHHmmss") + ".xlsx";
        if (!folder.exists(name))
            return folder.filePath(name);
    }
}

} // namespace

QList<QCommandLineOption> workbookOptions() {
    return {
        {"disable_details", Cli::tr("Workbook: leave out the sheets that have a row for each call.")},
        {"disable_module", Cli::tr("Workbook: compare operators, even where both profiles have modules.")},
        {"use_input_shape", Cli::tr("Workbook: pair only calls whose inputs have the same shapes.")},
        {"max_kernel_num",
         Cli::tr("Workbook: replace a call that has more kernels by the calls inside it. At least 4."), "N"},
        {"gpu_flow_cat", Cli::tr("Workbook: the category of the flows from a call to its kernel."), "NAME"}};
}

void checkWorkbookOptions(const QCommandLineParser& parser) {
    sheetOptionsOf(parser);
}

bool writeCompareWorkbook(const QCommandLineParser& parser, const WorkbookInput& input,
                          model::Diagnostics& diagnostics) {
    using analysis::sheets::blockPrefixes;
    SheetOptions options = sheetOptionsOf(parser);
    options.steps = input.steps;
    options.nameMap = input.nameMap;
    const std::vector<model::Table> sheets =
        analysis::sheets::compareSheets(input.ranks, options, diagnostics);
    if (sheets.empty())
        return reportFiles(
            {{}, Cli::tr("No workbook was written, because the profiles have nothing for its sheets.")},
            diagnostics);
    if (!QDir().mkpath(QDir(input.folder).absolutePath()))
        return reportFiles(
            {{}, Cli::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(input.folder))},
            diagnostics);
    const QString path = freeWorkbookPath(input.folder);
    const auto pathOf = [](const model::RankPtr& rank) {
        return QDir::toNativeSeparators(QFileInfo(QString::fromStdString(rank->path)).absoluteFilePath())
            .toStdString();
    };
    const QString error = exporters::saveWorkbook(
        path, sheets,
        {{std::string(blockPrefixes.base), "Base Profiling: " + pathOf(input.ranks.base)},
         {std::string(blockPrefixes.now), "Comparison Profiling: " + pathOf(input.ranks.now)}});
    if (!error.isEmpty())
        return reportFiles({{}, error}, diagnostics);
    for (const model::Table& sheet : sheets) {
        if (sheet.rowCount <= exporters::rowsInASheet(true))
            continue;
        const QString message =
            Cli::tr("%1 has %2 rows, more than a sheet holds, and goes on in \"%1 (2)\". --base_step with "
                    "--comparison_step compares one step, and --disable_details leaves the sheet out.")
                .arg(QString::fromStdString(sheet.name),
                     QString::fromStdString(model::formatCount(static_cast<std::int64_t>(sheet.rowCount))));
        diagnostics.push_back({model::Severity::Warning, path.toStdString(), {}, message.toStdString()});
    }
    return reportFiles({{path}}, diagnostics);
}

} // namespace app
