// Gives the tests, and the programs that they start, a cache folder of their own.
#include "importers/digest/digest_cache.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace {

void usePrivateCache() {
    static const QTemporaryDir folder;
    qputenv("XDG_CACHE_HOME", QFile::encodeName(folder.path()));
    importers::setDigestCache({.folder = folder.filePath("digests")});
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(usePrivateCache)
