// See ascend_planes.h.
#include "tests/simulator/ascend_planes.h"

#include <algorithm>

namespace simulator {
namespace {

constexpr int plainPlaneCount(int ranks) {
    return std::min(ranks, 3);
}

// Outside a cluster. Plane 0 copies the data into the communication buffer and back. Each other plane waits
// for one peer, then does its share of the reduce-scatter and of the all-gather.
void addPlainPlane(std::vector<PlaneTask>& parts, const AscendTask& task, int plane) {
    const TimedTask& timed = *task.timed;
    const int ranks = task.group->size(), peer = (task.place + plane) % ranks;
    const bool local = peer == task.place, remote = peer / devicesPerHost != task.place / devicesPerHost;
    const auto add = [&](std::string_view name, std::string_view hardwareName, Span time, std::int64_t size) {
        const std::string_view transport = size == 0 ? "LOCAL" : remote ? "RDMA" : "SDMA";
        const std::string_view link = local ? "ON_CHIP" : remote ? "ROCE" : "HCCS";
        parts.push_back({name, hardwareName, time, size, plane, peer, size == 0 ? 100 + peer : 0, transport,
                         name == "Reduce_Inline" ? collectiveDataType : "INVALID_TYPE", link});
    };
    const Span transfer = timed.transfer.time;
    const std::int64_t startNs = timed.device.startNs, bytes = timed.task->bytes;
    const std::int64_t copyNs = transfer.durationNs() / (ranks == 1 ? 2 : 20);
    if (plane == 0) {
        add("Memcpy", "SDMA", {startNs, startNs + copyNs}, bytes);
        add("Memcpy", "SDMA", {transfer.endNs - copyNs, transfer.endNs}, bytes);
        return;
    }
    const std::int64_t share = bytes / ranks * (ranks - 1) / (plainPlaneCount(ranks) - 1);
    const std::int64_t readyNs = startNs + copyNs + std::int64_t{plane} * 100;
    add("Notify_Record", "Write Value", {readyNs, readyNs + 700}, 0);
    add("Notify_Wait", "Notify Wait", {readyNs + 720, transfer.at(6 + plane)}, 0);
    add("Reduce_Inline", "SDMA", transfer.part(6 + plane, 49 + plane), share);
    add("Notify_Wait", "Notify Wait", transfer.part(49 + plane, 52), 0);
    add("Memcpy", "SDMA", transfer.part(52, 92 + plane), share);
}

// A plane serves at most one peer on the host and one beyond it, and waits whenever it does not send.
void addPeerPlane(std::vector<PlaneTask>& parts, const TimedTask& timed, int plane,
                  const std::vector<Hop>& hops) {
    constexpr std::int64_t marginNs = 2'000;
    std::int64_t nowNs = timed.device.startNs + marginNs;
    const auto waitUntil = [&](std::int64_t endNs, const Hop& hop) {
        if (endNs > nowNs)
            parts.push_back({"Notify_Wait",
                             "Notify Wait",
                             {nowNs, endNs},
                             0,
                             plane,
                             hop.peer,
                             100 + hop.peer,
                             "LOCAL",
                             "INVALID_TYPE",
                             hop.remote ? "ROCE" : "HCCS"});
    };
    const Exchange exchange = timed.task->exchange;
    const Transfer& transfer = timed.transfer;
    for (int round = 0; exchange != Exchange::Receive && round < roundsOf(exchange); ++round) {
        const std::int64_t roundNs =
            transfer.time.startNs + Transfer::handshakeNs + round * (transfer.localNs + transfer.remoteNs);
        const bool reduces =
            round == 0 && (exchange == Exchange::AllReduce || exchange == Exchange::ReduceScatter);
        for (const Hop& hop : hops) {
            const std::int64_t startNs = roundNs + (hop.remote ? transfer.localNs : 0);
            waitUntil(startNs, hop);
            nowNs = startNs + hop.durationNs;
            const Span time{startNs, nowNs};
            if (hop.remote)
                parts.push_back({"RDMASend", "Write Value", time, hop.bytes, plane, hop.peer, 0, "RDMA",
                                 "INVALID_TYPE", "ROCE"});
            else
                parts.push_back({reduces ? "Reduce_Inline" : "Memcpy", "SDMA", time, hop.bytes, plane,
                                 hop.peer, 0, "SDMA", reduces ? collectiveDataType : "INVALID_TYPE", "HCCS"});
        }
    }
    waitUntil(timed.device.endNs - marginNs, hops.back());
}

} // namespace

std::vector<PlaneTask> planeTasksOf(const AscendTask& task, const JobSpec& spec) {
    std::vector<PlaneTask> parts;
    if (!spec.cluster) {
        for (int plane = 0; plane < plainPlaneCount(spec.ranks); ++plane)
            addPlainPlane(parts, task, plane);
        return parts;
    }
    // Plane 0 copies between the tensor and the communication buffer.
    const TimedTask& timed = *task.timed;
    const std::int64_t bytes = timed.task->bytes, endNs = timed.device.endNs;
    const std::int64_t copyNs =
        std::min(1'500 + 2 * bytes / ascendPlatform.memoryBytesPerNs, timed.transfer.time.durationNs());
    parts.push_back({"Memcpy",
                     "SDMA",
                     {endNs - copyNs, endNs},
                     bytes,
                     0,
                     task.place,
                     0,
                     "SDMA",
                     "INVALID_TYPE",
                     "ON_CHIP"});

    std::vector<std::vector<Hop>> planes;
    for (const bool remote : {false, true}) {
        std::size_t next = 0;
        for (const Hop& hop : timed.hops) {
            if (hop.remote != remote)
                continue;
            planes.resize(std::max(planes.size(), next + 1));
            planes[next++].push_back(hop);
        }
    }
    for (int index = 0; index < std::ssize(planes); ++index)
        addPeerPlane(parts, timed, mainPlane + index, planes[index]);
    return parts;
}

} // namespace simulator
