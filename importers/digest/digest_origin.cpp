#include "importers/digest/digest_origin.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>

namespace importers {
namespace {

// Raise this when the same capture gives another digest than before.
constexpr int extractionVersion = 1;

OriginFile originFileAt(const QString& path, bool companion) {
    const QFileInfo info(path);
    return {path, info.isReadable() ? info.size() : -1, info.lastModified().toMSecsSinceEpoch(), companion};
}

} // namespace

DigestOrigin originOf(const Source& source) {
    DigestOrigin origin{QString("%1 %2").arg(extractionVersion).arg(QCoreApplication::applicationVersion()),
                        source.root, source.rank, source.device, source.host};
    for (const QString& path : source.files)
        origin.files.push_back(originFileAt(path, false));
    for (const Importer* importer : registry()) {
        for (const QString& path : importer->companionsOf(source)) {
            if (!source.files.contains(path))
                origin.files.push_back(originFileAt(path, true));
        }
    }
    return origin;
}

std::optional<Source> sourceInPlace(const DigestOrigin& origin) {
    Source source{.root = origin.root, .rank = origin.rank, .device = origin.device, .host = origin.host};
    for (const OriginFile& file : origin.files) {
        if (file != originFileAt(file.path, file.companion))
            return std::nullopt;
        if (!file.companion)
            source.files.append(file.path);
    }
    if (source.files.isEmpty() || !QFileInfo(source.files.front()).isFile())
        return std::nullopt;
    const QFileInfo first(source.files.front());
    for (const Importer* importer : registry()) {
        source.importer = importer;
        if (!importer->claim({first.path(), {first.fileName()}, {}, true}).sources.empty())
            return source;
    }
    return std::nullopt;
}

} // namespace importers
