#include "app/stage_command.h"

#include "app/other_data.h"
#include "importers/messages.h"

namespace app {

std::vector<importers::StageSource> findStageSources(const QStringList& paths, model::Stage stage,
                                                     const Output& output, model::Diagnostics& diagnostics) {
    importers::Discovery discovery = importers::discover(paths);
    std::ranges::copy(discovery.diagnostics, std::back_inserter(diagnostics));
    std::vector<importers::StageSource> sources;
    for (const importers::StageSource& source : discovery.stages) {
        if (importers::isSourceOf(source, output.exportPath))
            throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
        if (source.stage == stage)
            sources.push_back(source);
    }
    if (sources.empty())
        explainOtherData(discovery, paths.front(), diagnostics);
    return sources;
}

std::optional<importers::StageSource> findStageSource(const QStringList& paths, model::Stage stage,
                                                      const Output& output, model::Diagnostics& diagnostics) {
    std::vector<importers::StageSource> sources = findStageSources(paths, stage, output, diagnostics);
    if (sources.size() == 1)
        return std::move(sources.front());
    if (!sources.empty())
        diagnostics.push_back(severalRuns(paths.front(), sources.size(), sources[0].path, sources[1].path));
    return std::nullopt;
}

std::optional<importers::JobSources> findProfile(const QString& path, const Output& output,
                                                 model::Diagnostics& diagnostics) {
    importers::Discovery discovery = importers::discover({path});
    std::ranges::copy(discovery.diagnostics, std::back_inserter(diagnostics));
    if (discovery.jobs.empty())
        explainOtherData(discovery, path, diagnostics);
    if (discovery.jobs.size() > 1)
        diagnostics.push_back(
            severalRuns(path, discovery.jobs.size(), discovery.jobs[0].path, discovery.jobs[1].path));
    if (discovery.jobs.size() != 1)
        return std::nullopt;
    if (importers::isSourceOf(discovery.jobs.front(), output.exportPath))
        throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
    return std::move(discovery.jobs.front());
}

} // namespace app
