// The links of a cluster: who sends how much to whom in an exchange, and how long that takes. Within a host
// each rank sends to all others; between hosts the ranks form rings.
#pragma once

#include "tests/simulator/random.h"
#include "tests/simulator/step_schedule.h"
#include "tests/simulator/topology.h"

namespace simulator {

class Fabric {
public:
    // Which exchange it is: the same on all its ranks.
    struct Occasion {
        int step;
        std::int64_t ordinal;
    };

    Fabric(const Topology& topology, const Platform& platform, std::uint64_t seed)
        : m_topology(topology), m_platform(platform), m_random(seed, linkStream) {}

    // A receive has the hop of its send, with the sender as the peer.
    std::vector<Hop> hopsOf(int rank, const Task& task, Occasion occasion) const;

private:
    std::int64_t durationNs(int source, int destination, std::int64_t bytes, Occasion occasion) const;
    bool remote(int source, int destination) const;

    const Topology& m_topology;
    const Platform& m_platform;
    Random m_random;
};

} // namespace simulator
