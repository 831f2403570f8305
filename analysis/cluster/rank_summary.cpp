#include "analysis/cluster/rank_summary.h"

#include "analysis/cluster/work_split.h"
#include "analysis/overview/step_walls.h"
#include "analysis/steps/step_breakdown.h"
#include "analysis/words.h"

#include <unordered_map>

namespace analysis {
namespace {

// Hands each row to the digest's step of its number. A number that comes again goes to the next such step.
template <typename Rows, typename Number, typename Visit>
void pairWithDigestSteps(const Rows& rows, const model::RankDigest& digest, const Number& numberOf,
                         const Visit& visit) {
    std::multimap<std::optional<int>, std::uint32_t> open;
    for (std::uint32_t step = 0; step < digest.steps.size(); ++step)
        open.emplace(digest.steps[step].number, step);
    for (const auto& row : rows) {
        const std::optional<int> number = numberOf(row);
        if (const auto found = open.lower_bound(number); found != open.end() && found->first == number) {
            visit(row, found->second);
            open.erase(found);
        }
    }
}

void addStepFigures(const model::RankPtr& rank, std::optional<int> device, model::RankDigest& digest) {
    std::vector<Breakdown> rows = breakDownSteps(rank);
    std::stable_partition(rows.begin(), rows.end(),
                          [&](const Breakdown& row) { return row.device == device; });
    const auto numberOf = [](const Breakdown& row) {
        return row.step ? std::optional(row.step->number) : std::nullopt;
    };
    pairWithDigestSteps(rows, digest, numberOf, [&](const Breakdown& row, std::uint32_t index) {
        model::DigestStep& step = digest.steps[index];
        const DeviceTime time = row.time.value_or(DeviceTime{});
        step.device = row.device;
        step.computingNs = time.computingNs;
        step.communicationNs = time.communicationNs;
        step.exposedCommunicationNs = time.exposedCommunicationNs;
        step.freeNs = time.freeNs;
        step.bubbleNs = time.bubbleNs;
        step.preparingNs = row.preparingNs;
    });
}

void addLargestOperators(const model::Rank& rank, std::span<const WorkSplitter::Kernel> kernels,
                         std::uint32_t step, model::RankDigest& digest) {
    constexpr std::size_t most = 32;
    std::vector<model::DigestOperator> all; // named among the rank's strings
    std::unordered_map<model::StringId, std::size_t> placeOf;
    for (const WorkSplitter::Kernel& kernel : kernels) {
        const model::Label& label = rank.labelOf(kernel.slice);
        const auto [entry, isNew] =
            placeOf.try_emplace(label.type != 0 ? label.type : label.name, all.size());
        if (isNew)
            all.push_back({step, entry->first});
        model::DigestOperator& op = all[entry->second];
        ++op.count;
        model::addDuration(op.totalNs, rank.slices.durationNs[kernel.slice]);
        op.elements += kernel.elements;
    }
    std::ranges::stable_sort(all, std::greater{}, &model::DigestOperator::totalNs);
    for (std::size_t i = 0; i < std::min(all.size(), most); ++i)
        digest.operators.emplace_back(all[i]).name = digest.strings.intern(rank.strings[all[i].name]);
}

void addWorkSplits(const model::StepWalls& walls, model::RankDigest& digest) {
    const WorkSplitter splitter(walls);
    const auto numberOf = [](const model::StepWall& wall) { return wall.number; };
    pairWithDigestSteps(walls.steps, digest, numberOf, [&](const model::StepWall& wall, std::uint32_t step) {
        digest.steps[step].work = splitter.split(wall.time);
        addLargestOperators(*walls.rank, splitter.kernelsIn(wall.time), step, digest);
    });
    std::optional<model::Nanos> fromNs;
    for (model::DigestExchange& exchange : digest.exchanges) {
        // What a trace that is cut short does not show is unknown, and not the host's time.
        if (!walls.rank->wholeTime.contains(exchange.startNs))
            continue;
        if (!fromNs)
            fromNs = digest.steps[exchange.step].time.value_or(walls.steps.front().time).startNs;
        exchange.before = splitter.split({std::min(*fromNs, exchange.startNs), exchange.startNs});
        fromNs = exchange.startNs;
    }
}

} // namespace

void summariseRank(const model::RankPtr& rank, model::RankDigest& digest) {
    const std::vector<model::StepWalls> devices = measureStepWalls(rank);
    const auto own = std::ranges::max_element(devices, {}, [&](const model::StepWalls& walls) {
        return std::pair(walls.device == digest.device, walls.work.size());
    });
    addStepFigures(rank, own != devices.end() ? own->device : digest.device, digest);
    // An Ascend rank whose timeline has only the host's side did its work elsewhere.
    if (own == devices.end() || (own->onHost && (!rank->recordedSteps.empty() || digest.backend == "hccl")))
        return;
    if (devices.size() > 1)
        digest.diagnostics.push_back(
            {model::Severity::Note,
             rank->path,
             {},
             Words::tr("This rank drives several devices. Only one of them is compared with other ranks.")});
    digest.onHost = own->onHost;
    addWorkSplits(*own, digest);
}

} // namespace analysis
