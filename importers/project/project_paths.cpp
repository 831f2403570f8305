#include "importers/project/project_paths.h"

#include <QDir>

namespace importers {
namespace {

// Of any system: "/data", "D:/data", and ":/sample" within the program.
bool isFullPathAnywhere(const QString& path) {
    return path.startsWith('/') || path.startsWith(":/") || path.mid(1, 2) == ":/";
}

QString withoutLastPart(const QString& path) {
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
}

} // namespace

bool liesWithin(const QString& path, const QString& folder) {
    return path == folder || path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

QString reachableFile(const QString& path) {
    QString around = path;
    while (!around.isEmpty() && !QFileInfo::exists(around))
        around = withoutLastPart(around);
    return around == path || QFileInfo(around).isFile() ? around : QString();
}

QString movedAlong(const QString& path, QString from, QString to) {
    for (; !from.isEmpty() && !to.isEmpty(); from = withoutLastPart(from), to = withoutLastPart(to)) {
        if (liesWithin(path, from))
            return QDir::cleanPath(to + '/' + path.mid(from.size()));
    }
    return path;
}

QString ProjectPaths::store(const QString& path) {
    if (path.isEmpty() || path.startsWith(":/"))
        return path;
    QString stored = QDir::cleanPath(QDir(m_folder).relativeFilePath(path));
    absolute[stored] = lastSeen.value(path, path);
    return stored;
}

QString ProjectPaths::nearby(const QString& stored) const {
    return isFullPathAnywhere(stored) ? stored : QDir::cleanPath(m_folder + '/' + stored);
}

void ProjectPaths::noteLost(const QString& stored) {
    lastSeen[m_resolved[stored] = nearby(stored)] = faraway(stored);
}

QString ProjectPaths::resolve(const QString& stored) {
    if (stored.isEmpty() || m_resolved.contains(stored))
        return m_resolved.value(stored);
    for (const QString& path : {nearby(stored), faraway(stored)}) {
        if (!reachableFile(path).isEmpty())
            return m_resolved[stored] = path;
    }
    noteLost(stored);
    return m_resolved[stored];
}

// That a folder is there says little: a project saved inside its data calls it "." or "..".
bool ProjectPaths::resolveTogether(const QStringList& stored, const QString& storedFile) {
    const auto hasFile = [&](auto place) {
        return !storedFile.isEmpty() && !reachableFile((this->*place)(storedFile)).isEmpty();
    };
    const auto hasSome = [&](auto place) {
        return std::ranges::any_of(stored, [&](const QString& own) {
            const QString path = (this->*place)(own);
            return (path == faraway(own) || !liesWithin(m_folder, path)) && !reachableFile(path).isEmpty();
        });
    };
    const bool isNear = hasFile(&ProjectPaths::nearby) ||
                        (!hasFile(&ProjectPaths::faraway) && hasSome(&ProjectPaths::nearby));
    const bool found = isNear || hasFile(&ProjectPaths::faraway) || hasSome(&ProjectPaths::faraway);
    for (const QString& own : stored + QStringList(storedFile)) {
        if (own.isEmpty() || m_resolved.contains(own))
            continue;
        if (found)
            m_resolved[own] = isNear ? nearby(own) : faraway(own);
        else
            noteLost(own);
    }
    return found;
}

} // namespace importers
