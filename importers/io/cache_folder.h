// The user's cache folder as a whole: its size, and clearing it.
#pragma once

#include <QStringList>

#include <stop_token>

namespace importers {

// Of the digests, the timelines and the unpacked archives.
qint64 cacheBytes(const QString& folder, const std::stop_token& stop);
// Keeps the unpacked archives that hold one of these paths, and those that are being unpacked.
void clearCache(const QString& folder, const QStringList& inUse);

} // namespace importers
