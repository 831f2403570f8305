// Joins the stages: program, schedule, writer.
#include "tests/simulator/simulator.h"

#include "tests/simulator/ascend_writer.h"
#include "tests/simulator/kineto_writer.h"
#include "tests/simulator/training_step.h"

#include <stdexcept>

namespace simulator {

void streamJob(const JobSpec& spec, const std::filesystem::path& folder,
               const std::function<void(RankTruth)>& onRankWritten) {
    if (spec.ranks < 1 || spec.steps < 1 || spec.layers < 1)
        throw std::invalid_argument("a job needs at least one rank, one step and one layer");

    const bool ascend = spec.vendor == Vendor::Ascend;
    const Platform& platform = ascend ? ascendPlatform : cudaPlatform;
    const JobSchedule job(spec, platform, buildTrainingStep(spec.layers, platform));
    for (int rank = 0; rank < spec.ranks; ++rank)
        onRankWritten(ascend ? writeAscendRank(job, rank, folder) : writeKinetoRank(job, rank, folder));
}

std::vector<RankTruth> writeJob(const JobSpec& spec, const std::filesystem::path& folder) {
    std::vector<RankTruth> truths;
    streamJob(spec, folder, [&](RankTruth truth) { truths.push_back(std::move(truth)); });
    return truths;
}

} // namespace simulator
