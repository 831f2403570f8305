// Reads a source and the files that go with it into one rank.
#pragma once

#include "importers/importer.h"

namespace importers {

Loaded loadRank(const Source& source, const LoadContext& context);

// For files that the user picked together: those that go with a source become part of it, and no rank of
// their own.
void takeInCompanions(Claim& claim, const Listing& listing);

} // namespace importers
