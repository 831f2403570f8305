// What a kernel, a collective or a host call counts as in a comparison.
#pragma once

#include "analysis/compare/run_costs.h"

namespace analysis::compare {

Overhead overheadOfWork(const model::Rank& rank, model::SliceId id);
HostCall kindOfHostCall(const model::Label& label, model::SliceKind kind);
// Its type, alike for NCCL, HCCL and gloo.
std::string pairingCollective(const model::Rank& rank, const model::Label& label);

} // namespace analysis::compare
