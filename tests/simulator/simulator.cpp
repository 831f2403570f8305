// Joins the stages: program, schedule, writer.
#include "tests/simulator/simulator.h"

#include "tests/simulator/ascend_writer.h"
#include "tests/simulator/kineto_writer.h"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace simulator {
namespace {

void requireOfJob(bool holds, const char* rule) {
    if (!holds)
        throw std::invalid_argument(rule);
}

void checkFault(const Fault& fault, const ClusterSpec& cluster, int ranks) {
    const int targets = fault.scope == FaultScope::Host    ? (ranks - 1) / cluster.ranksPerHost + 1
                        : fault.scope == FaultScope::Stage ? cluster.layout.pipeline
                                                           : ranks;
    requireOfJob(fault.target >= 0 && fault.target < targets,
                 "the fault's rank, host or stage is not in the job");
    requireOfJob(fault.percent >= 1 && fault.percent <= 10'000,
                 "a fault's size is between 1 and 10000 percent");
    requireOfJob(fault.delayNs >= 0 && fault.delayNs <= 60'000'000'000,
                 "a fault's delay is between 0 and 60 seconds");
    if (!fault.peer)
        return;
    requireOfJob(fault.kind == FaultKind::Link && fault.scope == FaultScope::Rank,
                 "only the slow link of one rank has a peer");
    requireOfJob(*fault.peer >= 0 && *fault.peer < ranks && *fault.peer != fault.target,
                 "a link's peer is another rank of the job");
}

void checkCluster(const ClusterSpec& cluster, int ranks) {
    const Layout& layout = cluster.layout;
    requireOfJob(
        std::min({layout.tensor, layout.pipeline, layout.context, layout.expert, layout.microBatches}) >= 1,
        "the parallel sizes and the number of micro-batches are at least 1");
    requireOfJob(32 % layout.tensor == 0, "the tensor-parallel size divides the model's 32 heads");
    requireOfJob(layout.context <= 64 && layout.expert <= 512,
                 "the context-parallel size is at most 64, and the expert-parallel size 512");
    requireOfJob(ranks % (std::int64_t{layout.pipeline} * layout.tensor * layout.context * layout.expert) ==
                     0,
                 "the ranks are a multiple of the product of the tensor, pipeline, context and expert sizes");
    requireOfJob(cluster.ranksPerHost >= 1 && cluster.ranksPerHost <= 16,
                 "a host has between 1 and 16 ranks");
    for (const int percent : {cluster.kernelNoisePercent, cluster.hostNoisePercent})
        requireOfJob(percent >= 0 && percent <= 40, "noise is between 0 and 40 percent");
    requireOfJob(cluster.clockSkewNs >= 0 && cluster.clockSkewNs <= 86'400'000'000'000,
                 "clock skew is between 0 and a day");
    checkFault(cluster.fault, cluster, ranks);
}

void checkJob(const JobSpec& spec) {
    constexpr std::int64_t largestLeakBytes = std::int64_t{64} << 30;
    requireOfJob(spec.ranks >= 1 && spec.steps >= 1 && spec.layers >= 1,
                 "a job needs at least one rank, one step and one layer");
    requireOfJob(spec.leakBytes >= 0 && spec.leakBytes <= largestLeakBytes,
                 "a leak is between 0 bytes and 64 GiB a step");
    requireOfJob(spec.leakBytes == 0 || spec.memory, "a leak needs the memory model");
    if (spec.cluster)
        checkCluster(*spec.cluster, spec.ranks);
}

} // namespace

JobTruth truthOf(const JobSpec& spec) {
    checkJob(spec);
    const JobSchedule job(spec);
    const Topology& topology = job.topology();
    JobTruth truth{.places = topology.places(), .fault = topology.fault(), .stepNs = job.meanStepNs()};
    std::set<int> culprits;
    for (int step = 0; step < spec.steps; ++step) {
        std::vector<int>& struck = truth.culpritsByStep.emplace_back();
        for (int rank = 0; rank < spec.ranks; ++rank)
            if (topology.struck(rank, step) || truth.fault.peer == rank)
                struck.push_back(rank);
        culprits.insert(struck.begin(), struck.end());
    }
    truth.culprits.assign(culprits.begin(), culprits.end());
    JobSpec healthy = spec;
    if (healthy.cluster && truth.fault.kind != FaultKind::None) {
        healthy.cluster->fault = {};
        const JobSchedule without(healthy);
        truth.costNs = truth.stepNs - without.meanStepNs();
        for (int rank = 0; rank < spec.ranks; ++rank) {
            std::vector<std::int64_t>& costsNs = truth.stepCostsNs.emplace_back();
            for (int step = 0; step < spec.steps; ++step)
                costsNs.push_back(job.stepNs(rank, step) - without.stepNs(rank, step));
        }
    }
    return truth;
}

void streamJob(const JobSpec& spec, const std::filesystem::path& folder,
               const std::function<void(RankTruth)>& onRankWritten) {
    checkJob(spec);
    const JobSchedule job(spec);
    for (int rank = 0; rank < spec.ranks; ++rank)
        onRankWritten(spec.vendor == Vendor::Ascend ? writeAscendRank(job, rank, folder)
                                                    : writeKinetoRank(job, rank, folder));
}

std::vector<RankTruth> writeJob(const JobSpec& spec, const std::filesystem::path& folder) {
    std::vector<RankTruth> truths;
    streamJob(spec, folder, [&](RankTruth truth) { truths.push_back(std::move(truth)); });
    return truths;
}

} // namespace simulator
