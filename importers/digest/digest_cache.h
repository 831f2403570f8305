// Keeps digests in the user's cache folder, so that a job opens at once the next time.
#pragma once

#include "importers/cache/cache_entries.h"
#include "importers/digest/digest_origin.h"
#include "model/digest.h"

#include <atomic>

namespace importers {

struct DigestCacheOptions {
    bool keep = true; // false to neither read nor write
    QString folder;   // by default, "digests" in the user's cache folder
    qint64 mostBytes = qint64{1} << 30;
};

// For the whole process. Returns the options so far.
DigestCacheOptions setDigestCache(const DigestCacheOptions& options);

// Safe from several threads and processes. A cache that cannot be used is no error.
class DigestCache {
public:
    DigestCache();

    bool isOn() const { return m_options.keep && !m_entries.folder().isEmpty(); }
    // Null unless it is whole, and was made from these files as they are now.
    model::DigestPtr find(const DigestOrigin& origin) const;
    void keep(const DigestOrigin& origin, const model::RankDigest& digest);
    // If anything was kept: removes the least recently used, until the rest fits.
    void trim() const;

private:
    DigestOrigin withBuild(DigestOrigin origin, const model::RankDigest& digest) const;

    DigestCacheOptions m_options;
    CacheEntries m_entries;
    QString m_build;
    std::atomic<bool> m_grown = false;
};

} // namespace importers
