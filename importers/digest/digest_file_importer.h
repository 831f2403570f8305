// Opens the files that `stepscope digest` wrote, like the job that they were made from.
#pragma once

#include "importers/digest/digest_loader.h"

namespace importers {

struct DigestHead;

class DigestFileImporter final : public DigestImporter {
public:
    Claim claim(const Listing& listing) const override;
    void read(const QStringList& files, Capture& capture) const override;
    std::vector<model::DigestPtr> readDigests(std::span<const Source> sources, int threads,
                                              model::Diagnostics& diagnostics,
                                              const std::stop_token& stop) const override;
};

// The same sentence for all ranks of a job that were digested on one machine.
QString whereTimelineIs(const DigestHead& head);

} // namespace importers
