#include "pipelines/run_reading.h"

#include "analysis/overview/step_walls.h"
#include "importers/job_loader.h"
#include "importers/messages.h"
#include "model/parallel.h"

namespace pipelines {
namespace {

namespace compare = analysis::compare;

struct PairInReading {
    compare::Sides<model::RankPtr> ranks;
    compare::Sides<compare::Extent> extents;
    compare::Sides<model::Diagnostics> diagnostics;
    compare::Sides<compare::RunCosts> costs;
    bool usable = false;
};

std::optional<int> partnerOfStep(const compare::Sides<model::RankPtr>& ranks, int step) {
    if (ranks.base->stepNumbered(step))
        return step;
    const std::vector<model::StepWalls> base = analysis::measureStepWalls(ranks.base);
    const std::vector<model::StepWalls> now = analysis::measureStepWalls(ranks.now);
    return base.empty() || now.empty()
               ? std::nullopt
               : base.front().steps[compare::shownSteps(base.front(), now.front(), step).base].number;
}

void checkPair(const RunRequest& request, PairInReading& pair) {
    pair.extents = request.extents;
    if (pair.usable = pair.ranks.base && pair.ranks.now; !pair.usable)
        return;
    if (request.findsBaseStep && pair.extents.now.step)
        pair.extents.base.step = partnerOfStep(pair.ranks, *pair.extents.now.step);
    for (const compare::Side side : compare::bothSides) {
        const model::Rank& rank = *pair.ranks[side];
        const std::optional<int> step = pair.extents[side].step;
        if (step && !rank.stepNumbered(*step) &&
            std::ranges::count(rank.recordedSteps, step, &model::RecordedStep::number) == 0) {
            pair.usable = false;
            pair.diagnostics[side].push_back(importers::diagnostic(
                model::Severity::Warning, QString::fromStdString(rank.path),
                importers::Messages::tr("This rank has no step %1, and is left out of the comparison.")
                    .arg(*step)));
        }
    }
}

std::vector<PairInReading> readPairs(const RunRequest& request,
                                     std::span<const compare::Sides<std::size_t>> sources,
                                     const std::stop_token& stop) {
    std::vector<PairInReading> pairs(sources.size());
    const auto forBoth = [&](const auto& work) {
        model::parallelFor(2 * pairs.size(), request.threads, [&](std::size_t index) {
            if (!stop.stop_requested())
                work(pairs[index / 2], compare::bothSides[index % 2],
                     sources[index / 2][compare::bothSides[index % 2]]);
        });
    };
    const int threadsEach = std::max(1, request.threads / static_cast<int>(2 * pairs.size()));
    forBoth([&](PairInReading& pair, compare::Side side, std::size_t source) {
        if (pair.ranks[side] = request.open[side].empty() ? nullptr : request.open[side][source];
            pair.ranks[side])
            return;
        importers::Loaded loaded = importers::loadSource(request.jobs[side], source, {threadsEach, stop});
        pair.ranks[side] = std::move(loaded.rank);
        pair.diagnostics[side] = std::move(loaded.diagnostics);
    });
    for (PairInReading& pair : pairs)
        checkPair(request, pair);
    forBoth([](PairInReading& pair, compare::Side side, std::size_t) {
        if (pair.usable)
            pair.costs[side] = compare::costsOf(pair.ranks[side], pair.extents[side]);
    });
    return pairs;
}

} // namespace

std::vector<compare::Sides<std::size_t>> pairSources(const importers::JobSources& base,
                                                     const importers::JobSources& now) {
    const auto numbersOf = [](const importers::JobSources& job) {
        std::vector<std::optional<int>> numbers(job.sources.size());
        std::ranges::transform(job.sources, numbers.begin(), &importers::Source::rank);
        return numbers;
    };
    return compare::pairRanks(numbersOf(base), numbersOf(now));
}

std::vector<model::RankPtr> partnersAmong(const std::vector<model::RankPtr>& baselines,
                                          const std::vector<model::RankPtr>& ranks) {
    std::vector<std::optional<int>> theirs, ours;
    std::ranges::transform(baselines, std::back_inserter(theirs), &model::Rank::number);
    std::ranges::transform(ranks, std::back_inserter(ours), &model::Rank::number);
    std::vector<model::RankPtr> partners(ranks.size());
    for (const auto& pair : compare::pairRanks(theirs, ours))
        partners[pair.now] = baselines[pair.base];
    return partners;
}

RunsRead readRuns(const RunRequest& request, const std::stop_token& stop) {
    constexpr int mostPairsAtOnce = 4;
    const auto atOnce = static_cast<std::size_t>(std::clamp(request.threads / 2, 1, mostPairsAtOnce));
    RunsRead read;
    compare::Sides<compare::RunCosts> sums;
    for (std::size_t next = 0; next < request.pairs.size();) {
        const std::span sources =
            std::span(request.pairs).subspan(next, std::min(atOnce, request.pairs.size() - next));
        for (const PairInReading& pair : readPairs(request, sources, stop)) {
            if (stop.stop_requested())
                return {};
            for (const compare::Side side : compare::bothSides) {
                std::ranges::copy(pair.diagnostics[side], std::back_inserter(read.diagnostics));
                if (pair.usable)
                    sums[side].add(pair.costs[side]);
            }
            if (pair.usable && request.keepsFirst && read.pairs.empty())
                read.first = pair.ranks;
            if (pair.usable)
                read.pairs.push_back(request.pairs[next]);
            ++next;
        }
    }
    for (const compare::Side side : compare::bothSides)
        read.runs[side] =
            read.pairs.empty() ? nullptr : std::make_shared<const compare::RunCosts>(std::move(sums[side]));
    return read;
}

} // namespace pipelines
