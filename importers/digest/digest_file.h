// The file that holds one rank's digest. docs/storage.md describes it.
#pragma once

#include "importers/digest/digest_origin.h"
#include "model/digest.h"

namespace importers {

// The part that is read without the rest.
struct DigestHead {
    std::optional<int> number;
    std::optional<int> device;
    bool usable = true; // otherwise the digest holds only the diagnostics that say why not
    QString jobPath;
    QString machine; // on which it was made
    DigestOrigin origin;
};

struct DigestFile {
    std::optional<DigestHead> head;
    model::DigestPtr digest;
    QString failure;
    bool isDigest = true; // false if it cannot be read, or does not start like one
};

QByteArray encodeDigestFile(const DigestHead& head, const model::RankDigest& digest);
DigestFile decodeDigestFile(const QByteArray& bytes);

DigestFile readDigestFile(const QString& path);
// Leaves out the digest.
DigestFile readDigestHead(const QString& path);

} // namespace importers
