#include "importers/migration/report_finder.h"

#include "importers/io/archive_places.h"
#include "importers/migration/report_formats.h"

#include <QDir>

namespace importers::migration {
namespace {

bool isMigrationFile(const QString& name) {
    return reportFormatOf(name, false) || isMigrationLog(name);
}

QStringList takeMigrationReports(Listing& listing) {
    QStringList taken;
    listing.files.removeIf([&](const QString& name) {
        const qsizetype before = taken.size();
        if (isMigrationFile(name))
            taken << listing.folder;
        else if (listing.chosen && reportFormatOf(name, true))
            taken << QDir(listing.folder).filePath(name);
        return taken.size() > before;
    });
    return taken;
}

std::vector<StageSource> groupMigrationReports(const QStringList& paths, const ArchivePlaces& places,
                                               model::Diagnostics&) {
    std::vector<StageSource> sources;
    for (const QString& path : paths) {
        const QString place = places.placeOf(path);
        const int part = place.endsWith("/transplant_result_file") ? -2 : -1;
        StageSource& source = sources.emplace_back(
            StageSource{model::Stage::Migration, place.section('/', part, part), place, {}, false});
        if (!QFileInfo(path).isDir()) {
            source.files << path;
            continue;
        }
        for (const QString& name : QDir(path).entryList(QDir::Files, QDir::Name)) {
            if (isMigrationFile(name))
                source.files << QDir(path).filePath(name);
        }
    }
    std::erase_if(sources, [](const StageSource& source) { return source.files.isEmpty(); });
    return sources;
}

} // namespace

StageFinder reportFinder() {
    return {model::Stage::Migration, takeMigrationReports, groupMigrationReports};
}

} // namespace importers::migration
