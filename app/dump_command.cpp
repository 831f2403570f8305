#include "app/dump_command.h"

#include "app/other_data.h"
#include "importers/messages.h"
#include "importers/msprobe/dump_runs.h"

namespace app {

std::optional<model::DumpRun> findRun(const QStringList& paths, const Narrowing& narrowing,
                                      const Output& output, model::Diagnostics& diagnostics) {
    importers::Discovery discovery = importers::discover(paths);
    std::ranges::copy(discovery.diagnostics, std::back_inserter(diagnostics));
    std::vector<model::DumpRun>& runs = discovery.dumps;
    if (runs.empty()) {
        explainOtherData(discovery, paths.front(), diagnostics);
        return std::nullopt;
    }
    if (!runs.front().sources.front().isResult) // results are often written beside their dumps
        std::erase_if(runs, [](const model::DumpRun& run) { return run.sources.front().isResult; });
    if (runs.size() > 1) {
        diagnostics.push_back(severalRuns(paths.front(), runs.size(), QString::fromStdString(runs[0].path),
                                          QString::fromStdString(runs[1].path)));
        return std::nullopt;
    }
    if (importers::msprobe::isSourceOf(runs.front(), output.exportPath))
        throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
    importers::msprobe::keepOnly(runs.front(), narrowing.step, narrowing.ranks);
    if (!runs.front().sources.empty())
        return std::move(runs.front());
    diagnostics.push_back(importers::diagnostic(model::Severity::Error, paths.front(),
                                                Cli::tr("No rank here matches --rank and --step.")));
    return std::nullopt;
}

QString resultFolderOption(const QCommandLineParser& parser) {
    return parser.value("o").isEmpty() ? "output" : parser.value("o");
}

void refuseInputFolder(const QString& folder, const model::DumpRun& run, const QStringList& paths) {
    QStringList inputs = paths;
    if (!run.sources.front().isResult)
        inputs << QString::fromStdString(run.path);
    refuseFolderWithin(folder, inputs);
}

void refuseFolderWithin(const QString& folder, const QStringList& inputs) {
    // Links are followed from the first folder on the way up that exists.
    QFileInfo around(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    for (QString last; around.filePath() != last; around = QFileInfo(around.path())) {
        around = around.exists() ? QFileInfo(around.canonicalFilePath()) : around;
        last = around.filePath();
        for (const QString& input : inputs) {
            if (around.isDir() && around == QFileInfo(input))
                throw UsageError{
                    Cli::tr("The results would go to %1, within the input folder %2, which is never "
                            "written to. Name another folder with -o.")
                        .arg(QDir::toNativeSeparators(folder), QDir::toNativeSeparators(last))};
        }
    }
}

QString folderOfStep(const QString& folder, const model::DumpRun& run, std::optional<int> step) {
    return step && run.sources.front().step != run.sources.back().step
               ? folder + "/step" + QString::number(*step)
               : folder;
}

std::optional<model::Severity> gateOption(const QCommandLineParser& parser) {
    const std::optional<int> level = choiceOption(parser, "fail-on", {"warning", "error"});
    return level ? std::optional(*level == 0 ? model::Severity::Warning : model::Severity::Error)
                 : std::nullopt;
}

bool saysAtLeast(const model::Diagnostics& diagnostics, model::Severity severity) {
    return std::ranges::any_of(diagnostics,
                               [severity](const model::Diagnostic& one) { return one.severity >= severity; });
}

bool reportFiles(const exporters::WrittenFiles& files, model::Diagnostics& diagnostics) {
    for (const QString& path : files.paths)
        diagnostics.push_back(importers::diagnostic(model::Severity::Note, path, Cli::tr("Written.")));
    if (!files.error.isEmpty())
        diagnostics.push_back(importers::diagnostic(model::Severity::Error, {}, files.error));
    return files.error.isEmpty();
}

} // namespace app
