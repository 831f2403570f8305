// What msprof reports of one step's communication, in no file's terms.
#pragma once

#include "tests/simulator/topology.h"

#include <map>

namespace simulator {

// In ten-thousandths, and 0 without a divisor.
constexpr std::int64_t reportedRatio(std::int64_t value, std::int64_t divisor) {
    return divisor == 0 ? 0 : (value * 10'000 + divisor / 2) / divisor;
}

struct Packets {
    std::int64_t count = 0, timeNs = 0;
};

// Over one transport, on all planes.
struct Traffic {
    std::int64_t bytes = 0, timeNs = 0;
    std::map<std::int64_t, Packets> bySize;

    void add(std::int64_t packetBytes, Packets packets) {
        bytes += packetBytes * packets.count;
        timeNs += packets.timeNs;
        bySize[packetBytes].count += packets.count;
        bySize[packetBytes].timeNs += packets.timeNs;
    }
    std::int64_t largeRatio(std::string_view transport) const {
        std::int64_t all = 0, large = 0;
        for (const auto& [size, packets] : bySize) {
            all += packets.count;
            large += size > (transport == "RDMA" ? 500'000 : 32'000'000) ? packets.count : 0;
        }
        return reportedRatio(large, all);
    }
};

struct ExchangeReport {
    std::string name;
    const Group* group = nullptr;
    bool pointToPoint = false;
    std::int64_t startNs = 0, elapsedNs = 0;
    std::int64_t transitNs = 0, waitNs = 0, synchronisationNs = 0; // of the main plane
    Traffic hccs, rdma;

    std::int64_t idleNs() const { return elapsedNs - transitNs - waitNs; }
    // The sum of the transports within a host, which lists no sizes.
    Traffic sdma() const { return {hccs.bytes, hccs.timeNs}; }
};

struct LinkReport {
    std::string figure; // "allreduce-top1"
    const Group* group;
    bool pointToPoint;
    int source, destination; // places in the group
    std::string_view transport;
    std::int64_t bytes, timeNs;
    std::string call; // empty in a total
};

struct CommunicationReport {
    std::string step; // "step10"
    std::vector<ExchangeReport> exchanges;
    std::vector<LinkReport> links;
};

} // namespace simulator
