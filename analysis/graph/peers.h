// The calls of other ranks that take part in the same communication.
#pragma once

#include "model/dump.h"

namespace analysis {

// The other ranks that a call names, in order; none for a call that does not communicate. One that names no
// group is taken to span `ranks`, which are the run's.
std::vector<int> peerRanksOf(const model::Dump& dump, std::uint32_t call, std::span<const int> ranks);
// Its counterpart among the calls of one of those, or noIndex.
std::uint32_t peerCallIn(const model::Dump& peer, const model::Dump& dump, std::uint32_t call);
// The same for every call of `dump`, in the time that one takes.
std::vector<std::uint32_t> peerCallsIn(const model::Dump& peer, const model::Dump& dump);

} // namespace analysis
