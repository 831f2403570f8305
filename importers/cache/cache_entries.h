// A folder of the cache, with a file for each rank. An entry is named after a hash of the rank's first file,
// and its time is that of its last use. Safe from several threads and processes. A folder that cannot be used
// is no error.
#pragma once

#include <QFile>

#include <functional>

namespace importers {

class CacheEntries {
public:
    // Without a `folder`, the one called `name` in the user's cache folder.
    CacheEntries(const QString& folder, const QString& name);

    // Empty for a user who has no cache folder.
    const QString& folder() const { return m_folder; }
    QString entryOf(const QString& file) const;
    // All of it or nothing. `write` returns whether it succeeded.
    bool replace(const QString& entry, const std::function<bool(QFile&)>& write) const;
    // Removes what was not used for 30 days, and then the least recently used until the rest fits.
    void trim(qint64 mostBytes) const;

    static void markUsed(const QString& entry);
    // Builds between two releases may differ in what they extract, and yet have one version.
    static QString buildStamp();

private:
    QString m_folder;
};

} // namespace importers
