#include "importers/precheck/precheck_files.h"

#include "importers/io/archive_places.h"
#include "importers/io/text_file.h"
#include "importers/name_patterns.h"
#include "importers/tables/column_names.h"
#include "importers/text_tests.h"

#include <QDir>

#include <set>

namespace importers::precheck {
namespace {

bool holdsDetails(FileKind kind) {
    return kind == FileKind::Details || kind == FileKind::ComparedDetails;
}

QStringList takeFiles(Listing& listing) {
    QStringList paths;
    listing.files.removeIf([&](const QString& name) {
        const QString path = QDir(listing.folder).filePath(name);
        const bool taken = (listing.chosen || matchName(R"(\.csv(\.gz)?$)", name).hasMatch()) &&
                           !listing.stop.stop_requested() && kindOf(path);
        if (taken)
            paths.append(path);
        return taken;
    });
    return paths;
}

// The details, then the result; or only the one, if the other does not lie beside it.
QStringList withPartner(const QString& path, FileKind kind) {
    const QFileInfo file(path);
    const bool details = holdsDetails(kind);
    const QString partner = file.dir().filePath(
        file.fileName().replace(details ? "details" : "result", details ? "result" : "details"));
    const std::optional<FileKind> other = QFileInfo(partner).isFile() ? kindOf(partner) : std::nullopt;
    if (!other || holdsDetails(*other) == details)
        return {path};
    return details ? QStringList{path, partner} : QStringList{partner, path};
}

// "npu 01-31 12:00:00"
QString sourceName(const QFileInfo& place) {
    const QRegularExpressionMatch time = matchName(
        R"(^(?:accuracy_checking|api_precision_compare)_[a-z]+_(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)([^.]*))",
        place.fileName());
    return !time.hasMatch()
               ? place.dir().dirName() + '/' + place.completeBaseName()
               : place.dir().dirName() + time.captured(7) + ' ' + time.capturedTexts().mid(2, 2).join('-') +
                     ' ' + time.capturedTexts().mid(4, 3).join(':');
}

std::vector<StageSource> groupFiles(const QStringList& paths, const ArchivePlaces& places,
                                    model::Diagnostics&) {
    std::vector<StageSource> sources;
    std::set<QString> seen;
    for (const QString& path : paths) {
        const QStringList files = withPartner(path, kindOf(path).value_or(FileKind::Details));
        const QFileInfo place(places.placeOf(files.front()));
        if (seen.insert(place.filePath()).second)
            sources.push_back({model::Stage::Precheck, sourceName(place), place.filePath(), files,
                               kindOf(files.front()) == FileKind::Details});
    }
    // Backwards, "npu" comes before "gpu" and a later time before an earlier.
    std::ranges::sort(sources, std::greater{},
                      [](const StageSource& source) { return std::pair(source.takesBaseline, source.path); });
    return sources;
}

} // namespace

// Only the titles in ASCII count, which read the same in GBK.
std::optional<FileKind> kindOf(const QString& path) {
    const std::string head = TextFile::head(path, 2048);
    const std::string loose = looseText(head);
    const QString name = QFileInfo(path).fileName();
    const bool ofComparison = name.contains("api_precision_compare");
    if (containsAnyOf(loose, {"apiname", "benchdtypedevicedtype", "forwardtestsuccess"})) {
        if (containsAnyOf(loose, {"forwardtestsuccess", "backwardtestsuccess"}))
            return ofComparison || (!name.contains("accuracy_checking") && containsAnyOf(head, {"API Name"}))
                       ? FileKind::ComparedResult
                       : FileKind::Result;
        if (containsAnyOf(loose, {"devicedtype", "benchdtype"}))
            return FileKind::Details;
        if (containsAnyOf(loose, {"infnan"}) && containsAnyOf(loose, {"ulp"}))
            return FileKind::ComparedDetails;
    }
    const QString part =
        matchName(R"(^(?:accuracy_checking|api_precision_compare)_(details|result).*\.csv)", name)
            .captured(1);
    if (part.isEmpty())
        return std::nullopt;
    if (part == "details")
        return ofComparison ? FileKind::ComparedDetails : FileKind::Details;
    return ofComparison ? FileKind::ComparedResult : FileKind::Result;
}

QString withoutTimeStamp(QString path) {
    const QRegularExpressionMatch time = matchName(R"(\d{14}(?=[^/]*$))", path);
    return time.hasMatch() ? path.remove(time.capturedStart(), time.capturedLength()) : path;
}

StageFinder finder() {
    return {model::Stage::Precheck, takeFiles, groupFiles};
}

} // namespace importers::precheck
