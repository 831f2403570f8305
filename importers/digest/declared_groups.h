// The groups and parallel sizes that a job wrote into its profiler's settings.
#pragma once

#include "importers/digest/digest_draft.h"
#include "model/rank.h"

namespace importers::communication {

// Ascend's distributed_args and parallel_group_info, and Kineto's distributedInfo.
void addDeclarations(const model::Arguments& settings, DigestDraft& draft);

// The members of a process group, whose list PyTorch leaves empty for the whole job and abridges if it is
// long.
std::vector<int> processGroupRanks(std::string_view list, std::optional<int> size,
                                   std::optional<int> worldSize);
// Its description, as one of the roles that Ascend's metadata has if it is one.
std::string processGroupRole(std::string_view description);

} // namespace importers::communication
