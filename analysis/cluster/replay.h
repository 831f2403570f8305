// Plays a job's exchanges again with some ranks' work shortened, to see what the job would gain.
#pragma once

#include "analysis/cluster/cluster.h"

namespace analysis {

// Work that is taken out of the stretch before an exchange.
struct Saving {
    std::uint32_t rank = 0;
    std::uint32_t exchange = 0;
    double timeNs = 0;
};

struct ReplayGain {
    double jobNs = 0;     // how much sooner the capture ends
    double waitingNs = 0; // how much shorter the longest waits are in the scope's matches
    bool sound = true;    // false where wrong clocks or pairs have put exchanges before those they follow
};

bool matchIsInScope(const Cluster& cluster, const Match& match, const ClusterScope& scope);

class JobReplay {
public:
    JobReplay(const Cluster& cluster, const ClusterScope& scope);

    ReplayGain gainOf(std::span<const Saving> savings) const;

private:
    struct Stretch {
        float exposedNs = 0;
        // The last exchange to end in it.
        std::optional<std::uint32_t> awaited;
        bool blocked = false; // the rank did little else meanwhile
        bool queued = false;  // the next exchange started as that one ended, so it was ready before
    };
    struct Run;

    void addStretchesOf(const model::RankDigest& digest);
    void advance(Run& run, std::uint32_t rank, std::size_t to) const;

    const Cluster& m_cluster;
    ClusterScope m_scope;
    std::vector<std::size_t> m_first; // for each rank and one more: among the stretches
    std::vector<Stretch> m_stretches; // one before each exchange of a rank, and one after its last
};

} // namespace analysis
