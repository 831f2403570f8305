// Joins the stages: program, schedule, writer.
#include "tests/simulator/simulator.h"

#include "tests/simulator/ascend_writer.h"
#include "tests/simulator/kineto_writer.h"
#include "tests/simulator/training_step.h"

#include <stdexcept>

namespace simulator {

void streamJob(const JobSpec& spec, const std::filesystem::path& folder,
               const std::function<void(RankTruth)>& onRankWritten) {
    constexpr std::int64_t largestLeakBytes = std::int64_t{64} << 30;
    if (spec.ranks < 1 || spec.steps < 1 || spec.layers < 1)
        throw std::invalid_argument("a job needs at least one rank, one step and one layer");
    if (spec.leakBytes < 0 || spec.leakBytes > largestLeakBytes)
        throw std::invalid_argument("a leak is between 0 bytes and 64 GiB a step");
    if (spec.leakBytes > 0 && !spec.memory)
        throw std::invalid_argument("a leak needs the memory model");

    const bool ascend = spec.vendor == Vendor::Ascend;
    const Platform& platform = ascend ? ascendPlatform : cudaPlatform;
    const JobSchedule job(spec, platform, buildTrainingStep(spec, platform));
    for (int rank = 0; rank < spec.ranks; ++rank)
        onRankWritten(ascend ? writeAscendRank(job, rank, folder) : writeKinetoRank(job, rank, folder));
}

std::vector<RankTruth> writeJob(const JobSpec& spec, const std::filesystem::path& folder) {
    std::vector<RankTruth> truths;
    streamJob(spec, folder, [&](RankTruth truth) { truths.push_back(std::move(truth)); });
    return truths;
}

} // namespace simulator
