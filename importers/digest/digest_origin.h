// What a digest was made from: enough to tell whether it is still current, and to find its timeline.
#pragma once

#include "importers/importer.h"

namespace importers {

struct OriginFile {
    QString path;
    std::int64_t bytes = 0; // -1 if it cannot be read
    std::int64_t modifiedMs = 0;
    bool companion = false; // not among the source's own

    bool operator==(const OriginFile&) const = default;
};

struct DigestOrigin {
    QString extraction; // the version of what reads and summarises a rank
    QString root;
    std::optional<int> rank;
    std::optional<int> device;
    QString host;
    std::vector<OriginFile> files;

    bool operator==(const DigestOrigin&) const = default;
};

// To be taken before the files are read, so that a change meanwhile makes the digest stale.
DigestOrigin originOf(const Source& source);

// The source again, if its files are still there and unchanged.
std::optional<Source> sourceInPlace(const DigestOrigin& origin);

} // namespace importers
