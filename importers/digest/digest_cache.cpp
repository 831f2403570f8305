// An entry is a digest file.
#include "importers/digest/digest_cache.h"

#include "importers/digest/digest_file.h"

#include <QCoreApplication>

#include <mutex>

namespace importers {
namespace {

struct DigestCacheState {
    std::mutex mutex;
    DigestCacheOptions options;
};

DigestCacheState& digestCacheState() {
    static DigestCacheState state;
    return state;
}

} // namespace

DigestCacheOptions setDigestCache(const DigestCacheOptions& options) {
    const std::scoped_lock lock(digestCacheState().mutex);
    return std::exchange(digestCacheState().options, options);
}

DigestCache::DigestCache()
    : m_options([] {
          const std::scoped_lock lock(digestCacheState().mutex);
          return digestCacheState().options;
      }()),
      m_entries(m_options.folder, "digests"), m_build(CacheEntries::buildStamp()) {}

// Diagnostics are a digest's only sentences, so one without any serves every language.
DigestOrigin DigestCache::withBuild(DigestOrigin origin, const model::RankDigest& digest) const {
    origin.extraction += m_build;
    if (!digest.diagnostics.empty())
        origin.extraction += ' ' + QCoreApplication::translate("importers", "en", "this language's code");
    return origin;
}

model::DigestPtr DigestCache::find(const DigestOrigin& origin) const {
    const QString entry = m_entries.entryOf(origin.files.front().path);
    const DigestFile file = isOn() ? readDigestFile(entry) : DigestFile{};
    if (!file.digest || file.head->origin != withBuild(origin, *file.digest))
        return nullptr;
    CacheEntries::markUsed(entry);
    return file.digest;
}

void DigestCache::keep(const DigestOrigin& origin, const model::RankDigest& digest) {
    const auto write = [&](QFile& file) {
        const QByteArray bytes =
            encodeDigestFile({digest.number, digest.device, true, {}, {}, withBuild(origin, digest)}, digest);
        return file.write(bytes) == bytes.size();
    };
    if (isOn() && m_entries.replace(m_entries.entryOf(origin.files.front().path), write))
        m_grown = true;
}

void DigestCache::trim() const {
    if (m_grown)
        m_entries.trim(m_options.mostBytes);
}

} // namespace importers
