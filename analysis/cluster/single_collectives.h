// Collectives one at a time: their figures, their order, and how each rank spent one.
#pragma once

#include "analysis/cluster/link_pictures.h"
#include "analysis/cluster/stragglers.h"

namespace analysis {

struct CollectiveFigures {
    std::uint32_t match = 0;
    std::string_view type; // the text is a digest's
    model::Nanos longestWaitNs = 0;
    std::optional<std::int64_t> bytes; // its whole buffer
    std::optional<double> algorithmGigabytesPerSecond;
    std::optional<double> busGigabytesPerSecond;
};

CollectiveFigures collectiveFiguresOf(const Cluster& cluster, std::uint32_t index);

std::optional<std::uint32_t> matchWithMostWaiting(const Cluster& cluster, const ClusterScope& scope);
// The worst straggler's evidence, or else the one with most waiting.
std::optional<std::uint32_t> tellingMatch(const Cluster& cluster, const ClusterScope& scope,
                                          const ClusterVerdict& verdict);

// A rank's number and its exchange, which stay the same when more ranks are read.
using CollectiveKey = std::pair<int, std::uint32_t>;
CollectiveKey keyOfMatch(const Cluster& cluster, std::uint32_t match);
std::optional<std::uint32_t> matchOfKey(const Cluster& cluster, CollectiveKey key);

struct CollectiveStory {
    std::uint32_t match = 0;
    model::CollectiveRows strip;
    std::vector<MatchMember> members; // one for each row
    std::string text;                 // its size and bandwidths, and who was last
    // Among those of its group in the scope, by time.
    std::size_t place = 0;
    std::size_t count = 0;
    std::optional<std::uint32_t> previous;
    std::optional<std::uint32_t> next;
    BandwidthPictures pictures; // of its type
};

CollectiveStory collectiveStoryOf(const Cluster& cluster, const ClusterScope& scope, std::uint32_t index);

} // namespace analysis
