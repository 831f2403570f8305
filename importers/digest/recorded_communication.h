// What a rank's files say about its groups, collectives and links.
#pragma once

#include "importers/importer.h"
#include "model/digest.h"

namespace importers {

// Fills all of a digest that is read and not worked out: who the rank is, its steps' numbers and times, its
// groups, exchanges, packets and links.
model::RankDigest readCommunication(const Source& source, const model::Rank& rank,
                                    const std::stop_token& stop = {});

} // namespace importers
