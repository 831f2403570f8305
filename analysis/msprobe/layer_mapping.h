// Pairs calls by their place in the tree of modules, as msprobe's -lm does.
#pragma once

#include "model/dump.h"
#include "model/name_mapping.h"

namespace analysis {

// For each call of the target, the golden's or noIndex.
std::vector<std::uint32_t> pairCallsByLayer(const model::Dump& target, const model::Dump& golden,
                                            const std::map<std::string, model::NamePairs>& layers);

} // namespace analysis
