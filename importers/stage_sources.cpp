#include "importers/stage_sources.h"

#include "importers/config_check/pack_finder.h"
#include "importers/migration/report_finder.h"
#include "importers/monitor/monitor_finder.h"
#include "importers/precheck/precheck_files.h"

#include <QFileInfo>

namespace importers {
namespace {

std::vector<StageFinder> stageFinders() {
    return {migration::reportFinder(), config::packFinder(), monitor::finder(), precheck::finder()};
}

} // namespace

std::vector<StageFile> takeStageFiles(Listing& listing) {
    std::vector<StageFile> files;
    for (const StageFinder& finder : stageFinders()) {
        for (const QString& path : finder.take(listing))
            files.push_back({finder.stage, path});
    }
    return files;
}

std::vector<StageSource> groupIntoStages(const std::vector<StageFile>& files, const ArchivePlaces& places,
                                         model::Diagnostics& diagnostics) {
    std::vector<StageSource> sources;
    for (const StageFinder& finder : stageFinders()) {
        QStringList own;
        for (const StageFile& file : files) {
            if (file.stage == finder.stage)
                own.append(file.path);
        }
        own.removeDuplicates();
        if (!own.isEmpty())
            std::ranges::move(finder.group(own, places, diagnostics), std::back_inserter(sources));
    }
    std::ranges::stable_sort(sources, {}, &StageSource::stage);
    return sources;
}

bool isSourceOf(const StageSource& source, const QString& path) {
    const QFileInfo target(path);
    return target.exists() &&
           std::ranges::any_of(source.files, [&](const QString& file) { return QFileInfo(file) == target; });
}

} // namespace importers
