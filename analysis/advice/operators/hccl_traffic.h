// What each HCCL operator moved, from the profiler's analysis of communication or else from its tasks.
#pragma once

#include "analysis/advice/subject.h"

namespace analysis::advice::tuning {

struct Packets {
    std::int64_t bytes = 0; // of each
    std::int64_t count = 0;
    model::Nanos timeNs = 0;
};

// Sums over all links, which work side by side.
struct Traffic {
    double bytes = 0;
    model::Nanos timeNs = 0;

    void add(const Traffic& more) {
        bytes += more.bytes;
        model::addDuration(timeNs, more.timeNs);
    }
    // In GB/s; 0 if it is unknown.
    double bandwidth() const { return timeNs > 0 ? bytes / static_cast<double>(timeNs) : 0; }
};

struct HcclOperator {
    std::string name;
    model::DigestExchange exchange; // Subject::sliceOf() finds its slice
    model::Nanos transitNs = 0;     // the part of its time in which data moved
    Traffic sdma;                   // between the devices of a host
    Traffic rdma;
    std::vector<Packets> sdmaPackets;

    model::TimeRange time() const { return {exchange.startNs, exchange.startNs + exchange.durationNs}; }
};

struct HcclTraffic {
    std::vector<HcclOperator> operators;
    bool sampled = false; // these are only the first
    std::string failure;  // why the tasks could not be read
};

HcclTraffic readHcclTraffic(const Subject& subject);

} // namespace analysis::advice::tuning
