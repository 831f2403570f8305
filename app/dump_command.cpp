#include "app/dump_command.h"

#include "importers/discovery.h"
#include "importers/messages.h"
#include "importers/msprobe/dump_runs.h"

namespace app {

std::optional<model::DumpRun> findRun(const QStringList& paths, const Narrowing& narrowing,
                                      const Output& output, model::Diagnostics& diagnostics) {
    importers::Discovery discovery = importers::discover(paths);
    std::ranges::copy(discovery.diagnostics, std::back_inserter(diagnostics));
    const auto fail = [&](const QString& message) {
        diagnostics.push_back(importers::diagnostic(model::Severity::Error, paths.front(), message));
        return std::nullopt;
    };
    std::vector<model::DumpRun>& runs = discovery.dumps;
    if (runs.empty())
        return discovery.jobs.empty() ? std::nullopt
                                      : fail(Cli::tr("This is a profile, and no msprobe dump."));
    if (!runs.front().sources.front().isResult) // results are often written beside their dumps
        std::erase_if(runs, [](const model::DumpRun& run) { return run.sources.front().isResult; });
    if (runs.size() > 1)
        return fail(Cli::tr("This holds %1 runs, such as %2 and %3. Name one.")
                        .arg(QString::number(runs.size()),
                             QDir::toNativeSeparators(QString::fromStdString(runs[0].path)),
                             QDir::toNativeSeparators(QString::fromStdString(runs[1].path))));
    if (importers::msprobe::isSourceOf(runs.front(), output.exportPath))
        throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
    importers::msprobe::keepOnly(runs.front(), narrowing.step, narrowing.ranks);
    if (runs.front().sources.empty())
        return fail(Cli::tr("No rank here matches --rank and --step."));
    return std::move(runs.front());
}

bool reportFiles(const exporters::WrittenFiles& files, model::Diagnostics& diagnostics) {
    for (const QString& path : files.paths)
        diagnostics.push_back(importers::diagnostic(model::Severity::Note, path, Cli::tr("Written.")));
    if (!files.error.isEmpty())
        diagnostics.push_back(importers::diagnostic(model::Severity::Error, {}, files.error));
    return files.error.isEmpty();
}

} // namespace app
