#include "analysis/cluster/own_work.h"

#include <cmath>
#include <functional>
#include <map>

namespace analysis {

namespace {

bool digestHasOwnWork(const ClusterRank& rank) {
    return std::ranges::any_of(rank.digest->steps, [](const auto& step) { return step.work.has_value(); }) ||
           (!rank.digest->exchanges.empty() && rank.digest->exchanges.front().before);
}

// A step's work runs from the last exchange of the step before to its own last one: these are the same
// places in the program on all peers, which the steps' marks on the host are not.
std::vector<StepEffort> effortsBetweenExchanges(const model::RankDigest& digest) {
    std::vector<StepEffort> efforts(digest.steps.size());
    for (std::uint32_t i = 0; i < digest.exchanges.size(); ++i) {
        const model::DigestExchange& exchange = digest.exchanges[i];
        if (!exchange.before || exchange.step >= efforts.size())
            continue;
        StepEffort& cell = efforts[exchange.step];
        if (!cell.known)
            cell.firstExchange = i;
        cell.known = true;
        cell.endExchange = i + 1;
        cell.effort.add(Effort::of(*exchange.before));
    }
    for (std::size_t step = 0; step < efforts.size(); ++step)
        if (const auto& whole = digest.steps[step].work; whole && !efforts[step].known)
            efforts[step] = {.effort = Effort::of(*whole), .known = true};
    return efforts;
}

StepEffort effortInStepTable(const model::DigestStep& step) {
    return {.effort = Effort::of({.computeNs = step.computingNs,
                                  .hostNs = step.freeNs,
                                  .communicationNs = step.exposedCommunicationNs}),
            .known = step.computingNs > 0 || step.freeNs > 0};
}

// A capture that was cut short did less, which must not make its peers look slow.
void forgetShortenedSteps(OwnWork& work, const StageEffort& stage, std::size_t step) {
    const auto exchanges = [&](std::uint32_t rank) {
        return static_cast<double>(work.at(rank, step).endExchange - work.at(rank, step).firstExchange);
    };
    std::vector<double> negated;
    for (const std::uint32_t rank : stage.ranks)
        if (work.at(rank, step).known)
            negated.push_back(-exchanges(rank));
    const double usual = -lowerQuantile(std::move(negated));
    for (const std::uint32_t rank : stage.ranks)
        if (exchanges(rank) < 0.95 * usual)
            work.cells[rank * work.steps + step].known = false;
}

void findUsualEffort(OwnWork& work, StageEffort& stage) {
    for (std::size_t step = 0; step < work.steps; ++step) {
        forgetShortenedSteps(work, stage, step);
        const auto median = [&](auto figure) {
            std::vector<double> values;
            for (const std::uint32_t rank : stage.ranks)
                if (work.at(rank, step).known)
                    values.push_back(std::invoke(figure, work.at(rank, step).effort));
            return lowerQuantile(std::move(values));
        };
        Effort& usual = stage.usual.emplace_back();
        for (const auto figure : effortFigures)
            usual.*figure = median(figure);
        usual.cycles = usual.compute * -median([](const Effort& effort) { return -effort.megahertz(); });
        stage.usualNs.push_back(median(&Effort::own));
    }
    double nearest = std::numeric_limits<double>::infinity();
    for (const std::uint32_t rank : stage.ranks) {
        double distance = 0;
        for (std::size_t step = 0; step < work.steps; ++step)
            distance += work.at(rank, step).known ? std::abs(work.excessNs(rank, step)) : stage.usualNs[step];
        if (distance < nearest) {
            nearest = distance;
            stage.typical = rank;
        }
    }
}

} // namespace

Effort Effort::of(const model::WorkSplit& split) {
    const auto real = [](std::int64_t value) {
        return static_cast<double>(std::max<std::int64_t>(value, 0));
    };
    const auto sane = [](double value) { return value > 0 && value < 1e100 ? value : 0; };
    return {real(split.computeNs),
            real(split.dataLoadingNs),
            real(split.garbageCollectionNs),
            real(split.hostNs),
            real(split.communicationNs),
            real(split.kernels),
            sane(split.elements),
            real(split.computeNs) * sane(split.megahertz)};
}

model::WorkSplit Effort::split() const {
    return {wholeNanos(compute),
            wholeNanos(loading),
            wholeNanos(collecting),
            wholeNanos(host),
            wholeNanos(communication),
            wholeNanos(kernels),
            elements,
            static_cast<float>(megahertz())};
}

void Effort::add(const Effort& other, double times) {
    for (const auto figure : effortFigures)
        this->*figure += other.*figure * times;
}

double lowerQuantile(std::vector<double> values, double share) {
    if (values.empty())
        return 0;
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(static_cast<double>(values.size() - 1) * share);
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

model::Nanos wholeNanos(double timeNs) {
    return timeNs > 0 ? std::llround(std::min(timeNs, static_cast<double>(model::maxDurationNs))) : 0;
}

OwnWork ownWorkOf(const Cluster& cluster) {
    const auto timelines = std::ranges::count_if(cluster.ranks, digestHasOwnWork);
    // The two sources cannot be mixed, and a few ranks without a timeline should not cost all their causes.
    OwnWork work{.fromTimelines = timelines > 0 && 4 * timelines >= 3 * std::ssize(cluster.ranks),
                 .steps = cluster.steps.size()};
    std::map<int, std::vector<std::uint32_t>> byStage;
    for (std::uint32_t rank = 0; rank < cluster.ranks.size(); ++rank) {
        const model::RankDigest& digest = *cluster.ranks[rank].digest;
        work.onHost |= digest.onHost;
        byStage[cluster.ranks[rank].stage].push_back(rank);
        const std::vector<StepEffort> efforts = effortsBetweenExchanges(digest);
        for (std::uint32_t step = 0; step < work.steps; ++step) {
            const model::DigestStep* own = cluster.stepOf(rank, step);
            work.cells.push_back(!own ? StepEffort{}
                                 : work.fromTimelines
                                     ? efforts[static_cast<std::size_t>(own - digest.steps.data())]
                                     : effortInStepTable(*own));
        }
    }
    work.stageOf.resize(cluster.ranks.size());
    for (auto& entry : byStage) {
        for (const std::uint32_t rank : entry.second)
            work.stageOf[rank] = static_cast<std::uint32_t>(work.stages.size());
        findUsualEffort(work, work.stages.emplace_back(StageEffort{.ranks = std::move(entry.second)}));
    }
    for (std::size_t step = 0; step < work.steps; ++step) {
        std::vector<double> lengths;
        for (std::size_t rank = 0; rank < cluster.ranks.size(); ++rank)
            if (const StepEffort& cell = work.at(rank, step); cell.known)
                lengths.push_back(cell.effort.own() + cell.effort.communication);
        work.stepNs.push_back(lowerQuantile(std::move(lengths)));
    }
    return work;
}

} // namespace analysis
