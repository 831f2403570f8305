#include "importers/io/user_folders.h"

#include <QDir>
#include <QStandardPaths>

namespace importers {
namespace {

QString folderUnder(const char* variable, QStandardPaths::StandardLocation usual, const QString& name) {
    const QString named = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    const QString root = QDir::isAbsolutePath(named) ? named : QStandardPaths::writableLocation(usual);
    return root.isEmpty() ? root : QDir::cleanPath(root + '/' + name);
}

} // namespace

QString userCacheFolder() {
    return folderUnder("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation, "Stepscope/Stepscope");
}

QString userConfigFolder() {
    return folderUnder("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation, "stepscope");
}

} // namespace importers
