#include "importers/config_check/pack_finder.h"

#include "importers/config_check/pack_members.h"
#include "importers/config_check/pack_reader.h"
#include "importers/config_check/workbook_reader.h"
#include "importers/io/archive_places.h"
#include "importers/io/text_file.h"
#include "importers/name_patterns.h"

#include <QDirIterator>
#include <QtEndian>

namespace importers::config {
namespace {

// The name in a zip's header, whose length and text stand at those offsets.
bool headerNamesPackMember(const QByteArray& header, qsizetype lengthAt, qsizetype nameAt) {
    return header.size() > nameAt && memberNamed(QString::fromUtf8(header.mid(
                                         nameAt, qFromLittleEndian<quint16>(header.data() + lengthAt))));
}

// By its first member. Where the start is damaged, by the last in the zip's directory.
bool isZippedPack(const QString& path) {
    constexpr qint64 glimpse = 512;
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(glimpse) : QByteArray();
    if (head.startsWith("PK\x03\x04") && headerNamesPackMember(head, 26, 30))
        return true;
    const QByteArray tail = file.isOpen() && file.seek(std::max<qint64>(file.size() - glimpse, 0))
                                ? file.read(glimpse)
                                : QByteArray();
    const qsizetype last = tail.lastIndexOf("PK\x01\x02");
    return last >= 0 && headerNamesPackMember(tail.mid(last), 28, 46);
}

// Files called env or pip, and folders called dataset or weights, are common. So one alone is not enough.
bool isUnpackedPack(const Listing& listing) {
    const QDir folder(listing.folder);
    const bool env = listing.files.contains("env");
    if (!env && !listing.files.contains("pip") && !listing.folders.contains("weights"))
        return false;
    const auto has = [&](const char* name) { return QFileInfo(folder.filePath(name)).isFile(); };
    const bool snapshots = has("weights/step0/rank0/weight.json") && has("dataset/step0/rank0/dataset.json");
    return snapshots || (has("env") && has("pip") && TextFile::head(folder.filePath("env"), 1) == "{");
}

QStringList takePacks(Listing& listing) {
    const QDir folder(listing.folder);
    QStringList taken;
    if (isUnpackedPack(listing)) {
        taken << listing.folder;
        for (const char* name : model::config::checkNames) {
            listing.files.removeAll(name);
            listing.folders.removeAll(name);
        }
    }
    listing.files.removeIf([&](const QString& name) {
        const QString path = folder.filePath(name);
        const bool workbook = name.endsWith(".xlsx", Qt::CaseInsensitive);
        const bool ours =
            workbook
                ? (listing.chosen || matchName("^result|config", name).hasMatch()) && isCheckWorkbook(path)
                : (listing.chosen || name.endsWith(".zip", Qt::CaseInsensitive)) && isZippedPack(path);
        if (ours)
            taken << path;
        return ours;
    });
    return taken;
}

// The settings first, then step by step, so that a pack that is too large loses only its last steps.
QStringList unpackedPackFiles(const QDir& folder) {
    std::vector<std::pair<model::config::Moment, QString>> found;
    const auto add = [&](const QString& path) {
        if (const auto name = memberNamed(folder.relativeFilePath(path)); name && QFileInfo(path).isFile())
            found.emplace_back(name->moment, path);
    };
    for (const char* name : model::config::checkNames) {
        add(folder.filePath(name));
        for (QDirIterator file(folder.filePath(name), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            add(file.next());
    }
    std::ranges::stable_sort(found, std::less(), &decltype(found)::value_type::first);
    QStringList files;
    for (const auto& one : found)
        files << one.second;
    return files;
}

std::vector<StageSource> groupPacks(const QStringList& paths, const ArchivePlaces& places,
                                    model::Diagnostics&) {
    std::vector<StageSource> sources;
    for (const QString& path : paths) {
        const QString place = places.placeOf(path);
        sources.push_back({model::Stage::Config, QFileInfo(place).fileName(), place,
                           QFileInfo(path).isDir() ? unpackedPackFiles(path) : QStringList(path),
                           !path.endsWith(".xlsx", Qt::CaseInsensitive)});
    }
    // msprobe gives every pack the same name unless it is told another.
    const std::vector<StageSource> plain = sources;
    for (StageSource& source : sources) {
        if (std::ranges::count(plain, source.name, &StageSource::name) > 1 ||
            source.name == "config_check_pack.zip")
            source.name = source.path.section('/', -2);
    }
    const auto results = std::stable_partition(
        sources.begin(), sources.end(), [](const StageSource& source) { return source.takesBaseline; });
    if (results - sources.begin() == 2 && isNpuPack(sources[1]) && !isNpuPack(sources[0]))
        std::swap(sources[0], sources[1]);
    return sources;
}

} // namespace

StageFinder packFinder() {
    return {model::Stage::Config, takePacks, groupPacks};
}

} // namespace importers::config
