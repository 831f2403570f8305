// msprof-analyze's cluster_analysis_output, as text or as a database: a summary of each rank, and no
// timeline.
#pragma once

#include "importers/digest/digest_loader.h"

namespace importers::cluster_output {

class OutputImporter final : public DigestImporter {
public:
    Claim claim(const Listing& listing) const override;
    void read(const QStringList& files, Capture& capture) const override;
    std::vector<model::DigestPtr> readDigests(std::span<const Source> sources, int threads,
                                              model::Diagnostics& diagnostics,
                                              const std::stop_token& stop) const override;
};

// An output that lies beside ranks, or inside one, says nothing that they do not.
void dropOutputsOfRanks(std::vector<Source>& sources);

} // namespace importers::cluster_output
