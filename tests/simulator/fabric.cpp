// See fabric.h.
#include "tests/simulator/fabric.h"

#include <algorithm>

namespace simulator {

std::vector<Hop> Fabric::hopsOf(int rank, const Task& task, Occasion occasion) const {
    const Group& group = m_topology.groupOf(rank, task.role);
    const int own = group.placeOf(rank);
    std::vector<Hop> hops;
    const auto add = [&](int peer, std::int64_t share) {
        const int other = group.ranks[peer];
        const std::int64_t bytes = std::max<std::int64_t>(share, 4);
        const bool inward = task.exchange == Exchange::Receive;
        if (peer != own)
            hops.push_back({peer, remote(rank, other), bytes,
                            durationNs(inward ? other : rank, inward ? rank : other, bytes, occasion)});
    };
    if (task.pointToPoint()) {
        add(own + task.peerOffset, task.bytes);
    } else if (task.exchange == Exchange::AllToAll) {
        for (int peer = 0; peer < group.size(); ++peer)
            add(peer, task.bytes / group.size());
    } else {
        const std::vector<int>& starts = group.hostStarts;
        const auto hosts = std::ssize(starts) - 1;
        const auto host = std::ranges::upper_bound(starts, own) - starts.begin() - 1,
                   next = (host + 1) % hosts;
        const std::int64_t share = task.bytes / (starts[host + 1] - starts[host]);
        for (int peer = starts[host]; peer < starts[host + 1]; ++peer)
            add(peer, share);
        if (hosts > 1)
            add(starts[next] + (own - starts[host]) % (starts[next + 1] - starts[next]),
                share * (hosts - 1) / hosts);
    }
    return hops;
}

bool Fabric::remote(int source, int destination) const {
    return m_topology.places()[source].host != m_topology.places()[destination].host;
}

// No two links are quite as fast, nor one link twice.
std::int64_t Fabric::durationNs(int source, int destination, std::int64_t bytes, Occasion occasion) const {
    const bool acrossHosts = remote(source, destination);
    Random link = m_random.branch(source).branch(destination);
    std::int64_t ns = (acrossHosts ? 9'000 : 2'500) +
                      bytes / (acrossHosts ? m_platform.remotePairBytesPerNs : m_platform.pairBytesPerNs);
    ns = link.around(ns, 3);
    ns = link.branch(occasion.ordinal).around(ns, 3);

    const Fault& fault = m_topology.fault();
    const auto slows = [&](int end, int otherEnd) {
        return m_topology.struck(end, occasion.step) && fault.peer.value_or(otherEnd) == otherEnd;
    };
    if (fault.kind == FaultKind::Link && (slows(source, destination) || slows(destination, source)))
        ns += ns * fault.percent / 100;
    return ns;
}

} // namespace simulator
