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

} // namespace app
