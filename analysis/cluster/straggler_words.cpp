#include "analysis/cluster/straggler_words.h"

#include "analysis/words.h"

namespace analysis {

namespace {

std::string slowComputeText(const Straggler& straggler, const OwnWork& work) {
    const model::WorkSplit& own = straggler.own;
    const model::WorkSplit& peers = straggler.peers;
    switch (straggler.reason) {
    case ComputeReason::MoreKernels:
        return filled(work.onHost ? Words::tr("It runs more operators: %1 against %2.")
                                  : Words::tr("It runs more kernels: %1 against %2."),
                      model::formatCount(own.kernels), model::formatCount(peers.kernels));
    case ComputeReason::LargerShapes:
        return filled(Words::tr("Its shapes are larger: the inputs hold %1 times as many elements."),
                      QString::number(own.elements / peers.elements, 'f', 1).toStdString());
    case ComputeReason::SlowerKernels: return Words::tr("The same work on the same shapes takes longer.");
    case ComputeReason::Unknown: break;
    }
    return work.fromTimelines ? Words::tr("It runs as many kernels, and their shapes were not recorded.")
                              : "";
}

std::string adviceByCause(const Straggler& straggler, bool fromTimelines) {
    switch (straggler.cause) {
    case StragglerCause::Compute:
        if (straggler.reason == ComputeReason::MoreKernels)
            return Words::tr("Compare its operators with a peer's to find the extra work.");
        if (straggler.reason == ComputeReason::LargerShapes)
            return Words::tr("Even out batch sizes and sequence lengths between the ranks.");
        if (straggler.reason == ComputeReason::SlowerKernels)
            return Words::tr("Check the device's health, and whether another process uses it.");
        return Words::tr("Compare its batch sizes with a peer's, then check the device.");
    case StragglerCause::DataLoading:
        return Words::tr("Check its storage, its share of the data and its loader's workers.");
    case StragglerCause::Host:
        return fromTimelines
                   ? Words::tr("Look for logging, checkpoints, locks or other processes on its cores.")
                   : Words::tr("Look at its data loading and at what else runs on its host.");
    case StragglerCause::GarbageCollection:
        return Words::tr("Turn automatic collection off, and collect on all ranks in the same step.");
    case StragglerCause::Frequency: return Words::tr("Check the device's cooling and power limit.");
    case StragglerCause::Link: return Words::tr("Check that link's cable, port and error counters.");
    case StragglerCause::Unknown: break;
    }
    return Words::tr("Compare its timeline with a peer's.");
}

std::string stragglerHeadline(const Cluster& cluster, const ClusterVerdict& verdict, model::Nanos costNs) {
    const Straggler& worst = verdict.stragglers.front();
    const ClusterRank& rank = cluster.ranks[worst.rank];
    const std::string number = std::to_string(rank.number);
    const std::string count = model::formatCount(std::ssize(verdict.stragglers));
    const std::string cost = model::formatDuration(costNs);
    switch (verdict.pattern) {
    case StragglerPattern::OneHost:
        return filled(Words::tr("%1 ranks on host %2 hold the job back and cost %3 a step."), count,
                      cluster.hosts[rank.host], cost);
    case StragglerPattern::OneStage:
        return filled(Words::tr("Pipeline stage %1 holds the job back and costs %2 a step."),
                      std::to_string(rank.stage), cost);
    case StragglerPattern::Wandering:
        return filled(
            Words::tr("Another rank is late each time, which costs %1 a step. Rank %2 costs the most."), cost,
            number);
    case StragglerPattern::Several:
        return filled(Words::tr("%1 ranks hold the job back. Rank %2 is the worst and costs %3 a step."),
                      count, number, model::formatDuration(worst.costNs));
    case StragglerPattern::OneRank:
    case StragglerPattern::None: break;
    }
    if (worst.cause == StragglerCause::Link)
        return filled(Words::tr("A slow link of rank %1 costs %2 a step."), number, cost);
    if (worst.lastShare < 0.5)
        return filled(Words::tr("Rank %1 keeps others waiting and costs %2 a step."), number, cost);
    return filled(Words::tr("Rank %1 arrives last in %2 of its collectives and costs %3 a step."), number,
                  percentText(worst.lastShare, 1), cost);
}

// What slows all ranks alike, and so is no straggler.
std::string evenSlownessText(const Cluster& cluster, const OwnWork& work) {
    double stepsNs = 0;
    double loadingNs = 0;
    std::vector<double> computeNs(work.stages.size());
    for (std::size_t step = 0; step < work.steps; ++step) {
        stepsNs += work.stepNs[step];
        loadingNs += work.stages.front().usual[step].loading;
        for (std::size_t stage = 0; stage < work.stages.size(); ++stage)
            computeNs[stage] += work.stages[stage].usual[step].compute;
    }
    if (loadingNs > 0.2 * stepsNs)
        return filled(work.stages.size() > 1
                          ? Words::tr("The first stage's ranks all wait for data, for %1 of a step.")
                          : Words::tr("The ranks all wait for data, for %1 of a step."),
                      percentText(loadingNs, stepsNs));
    const auto heaviest = std::ranges::max_element(computeNs);
    const double usualNs = lowerQuantile(computeNs);
    if (usualNs <= 0 || *heaviest < 1.25 * usualNs)
        return {};
    const StageEffort& stage = work.stages[static_cast<std::size_t>(heaviest - computeNs.begin())];
    return filled(Words::tr("Pipeline stage %1 computes %2 longer than the median stage."),
                  std::to_string(cluster.ranks[stage.typical].stage),
                  percentText(*heaviest - usualNs, usualNs));
}

std::vector<std::string> verdictLimits(const Cluster& cluster, const OwnWork& work) {
    std::vector<std::string> limits;
    if (!work.fromTimelines)
        limits.push_back(
            cluster.matches.empty()
                ? Words::tr("There is only the profiler's table of steps: who arrives last takes a capture "
                            "at Level1 or above, and the exact cause takes the timelines.")
                : Words::tr(
                      "This rests on the profiler's table of steps: the exact cause takes the timelines."));

    std::int64_t unjudged = std::ssize(cluster.missingRanks);
    for (std::size_t rank = 0; rank < cluster.ranks.size(); ++rank)
        unjudged += std::ranges::none_of(std::span(work.cells).subspan(rank * work.steps, work.steps),
                                         &StepEffort::known);
    if (unjudged > 0)
        limits.push_back(filled(Words::tr("Ranks that are missing or incomplete, and were not judged: %1."),
                                model::formatCount(unjudged)));
    if (work.stages.size() > 1 && work.stages.size() == cluster.ranks.size())
        limits.push_back(Words::tr("No rank has a peer in its stage, so only large differences show."));
    else if (work.steps == 1 && cluster.ranks.size() < 8)
        limits.push_back(Words::tr("With one step and few ranks, only large differences show."));
    return limits;
}

} // namespace

std::string stragglerText(const Straggler& straggler, const OwnWork& work, bool wholeStage) {
    const auto compared = [&](const std::string& pattern, model::Nanos model::WorkSplit::*figure) {
        return filled(pattern, model::formatDuration(straggler.own.*figure),
                      model::formatDuration(straggler.peers.*figure),
                      wholeStage ? Words::tr("going by the other stages") : Words::tr("on its peers"));
    };
    switch (straggler.cause) {
    case StragglerCause::Compute:
        return sentencesOf(
            compared(Words::tr("It computes for %1 a step, against %2 %3."), &model::WorkSplit::computeNs),
            slowComputeText(straggler, work));
    case StragglerCause::Frequency:
        return sentencesOf(
            compared(Words::tr("It computes for %1 a step, against %2 %3."), &model::WorkSplit::computeNs),
            filled(Words::tr("Its device runs at %1 MHz instead of %2 MHz."),
                   model::formatCount(wholeNanos(straggler.own.megahertz)),
                   model::formatCount(wholeNanos(straggler.peers.megahertz))));
    case StragglerCause::DataLoading:
        return compared(Words::tr("It waits for data for %1 a step, against %2 %3."),
                        &model::WorkSplit::dataLoadingNs);
    case StragglerCause::GarbageCollection:
        return filled(
            Words::tr("It collects garbage for %1 a step while its peers do not."),
            model::formatDuration(straggler.own.garbageCollectionNs - straggler.peers.garbageCollectionNs));
    case StragglerCause::Host:
        return compared(
            work.fromTimelines
                ? Words::tr("It spends %1 a step on the host with nothing computed, against %2 %3.")
                : Words::tr("Its device is idle for %1 a step, against %2 %3."),
            &model::WorkSplit::hostNs);
    case StragglerCause::Link:
    case StragglerCause::Unknown: break;
    }
    return Words::tr("It takes longer than its peers, in no one kind of work.");
}

std::string slowLinkText(const SlowLink& link) {
    const auto speed = [](double value) { return QString::number(value, 'g', 3).toStdString(); };
    return filled(
        Words::tr("The link from rank %1 to rank %2 moves %3 GB/s, against %4 GB/s on links like it."),
        std::to_string(link.source), std::to_string(link.destination), speed(link.gigabytesPerSecond),
        speed(link.peerGigabytesPerSecond));
}

std::string slownessText(StragglerCause cause) {
    switch (cause) {
    case StragglerCause::Compute: return Words::tr("slow in compute");
    case StragglerCause::DataLoading: return Words::tr("slow in data loading");
    case StragglerCause::Host: return Words::tr("slow on the host");
    case StragglerCause::GarbageCollection: return Words::tr("paused by garbage collection");
    case StragglerCause::Frequency: return Words::tr("at a low clock frequency");
    case StragglerCause::Link: return Words::tr("on a slow link");
    case StragglerCause::Unknown: break;
    }
    return Words::tr("slow for no clear cause");
}

std::string stragglerAdvice(const Straggler& straggler, StragglerPattern pattern, bool fromTimelines) {
    return pattern == StragglerPattern::OneStage && straggler.cause == StragglerCause::Compute &&
                   straggler.reason != ComputeReason::SlowerKernels
               ? Words::tr("Move layers from this stage to lighter ones.")
               : adviceByCause(straggler, fromTimelines);
}

void wordVerdict(const Cluster& cluster, const OwnWork& work, model::Nanos costNs, ClusterVerdict& verdict) {
    std::vector<std::string> sentences;
    if (!verdict.stragglers.empty()) {
        const Straggler& worst = verdict.stragglers.front();
        verdict.headline = stragglerHeadline(cluster, verdict, costNs);
        if (verdict.pattern != StragglerPattern::OneRank)
            sentences.push_back(filled(Words::tr("Rank %1 is %2."),
                                       std::to_string(cluster.ranks[worst.rank].number),
                                       slownessText(worst.cause)));
        sentences.push_back(worst.text);
        sentences.push_back(stragglerAdvice(worst, verdict.pattern, work.fromTimelines));
    } else if (cluster.ranks.size() < 2 || std::ranges::none_of(work.cells, &StepEffort::known)) {
        verdict.headline = Words::tr("Stragglers cannot be judged.");
        verdict.reason =
            cluster.ranks.size() < 2
                ? Words::tr("It takes two ranks or more. Open the folder that holds the whole job.")
                : Words::tr("The ranks have neither timelines nor a table of steps.");
        return;
    } else if (cluster.matches.empty() && std::ranges::none_of(work.cells, [](const StepEffort& cell) {
                   return cell.effort.communication > 0;
               })) {
        verdict.headline = Words::tr("Stragglers cannot be judged.");
        sentences.push_back(Words::tr("No communication was recorded, so waiting cannot be seen."));
    } else {
        verdict.headline = Words::tr("No rank holds the job back.");
        sentences.push_back(Words::tr("None keeps the others waiting by more than noise explains."));
        sentences.push_back(evenSlownessText(cluster, work));
        if (!verdict.slowLinks.empty())
            sentences.push_back(slowLinkText(verdict.slowLinks.front()));
    }
    for (std::string& limit : verdictLimits(cluster, work))
        sentences.push_back(std::move(limit));
    for (const std::string& sentence : sentences)
        addSentence(verdict.reason, sentence);
}

} // namespace analysis
