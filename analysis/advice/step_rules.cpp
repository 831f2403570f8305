// Rules on the parts of a step and on memory, and the list of all rules on where a step's time goes.
#include "analysis/advice/rule_parts.h"
#include "analysis/compare/pairing.h"
#include "analysis/memory/allocations.h"
#include "analysis/overview/step_walls.h"
#include "model/intervals.h"

namespace analysis::advice {
namespace {

using model::formatDuration;
using model::Nanos;
using model::SliceId;
using model::WallPart;

constexpr std::int64_t leastGrowthBytes = 1 << 20;

std::vector<SliceId> workOfPart(const Subject& subject, std::span<const SliceId> work, WallPart part) {
    std::vector<SliceId> ids;
    std::ranges::copy_if(work, std::back_inserter(ids),
                         [&](SliceId id) { return partOfWork(subject.rank.slices.kind[id]) == part; });
    return ids;
}

Outcome checkLargestClass(const Subject& subject) {
    if (!subject.report)
        return lackingWork(subject);
    const StepReport& report = *subject.report;
    if (report.largestPart() != WallPart::Compute || report.step[WallPart::Compute] <= 0)
        return {};
    const auto index = static_cast<std::size_t>(report.largestClass());
    return Outcome::found(
        {.title =
             filled(Words::tr("Compute is the largest part, led by: %1"), className(report.largestClass())),
         .seen = sentencesOf(
             filled(Words::tr("This class takes %1."), amountText(subject, report.byClassNs[index])),
             longestText(subject, report.classes[index].count, report.classes[index].longest)),
         .against =
             filled(Words::tr("All compute takes %1."), amountText(subject, report.step[WallPart::Compute])),
         .change =
             report.largestClass() <= model::ComputeClass::Convolution
                 ? Words::tr("Start with its largest operators: use 16-bit types and aligned shapes, and "
                             "recompute less.")
                 : Words::tr(
                       "Start with its largest operators: fuse them, and avoid casts and changes of layout."),
         .evidence = {report.classes[index].longest},
         .lead = {WallPart::Compute, {}, report.largestClass()}});
}

Outcome checkSlowSteps(const Subject& subject) {
    if (!subject.report)
        return lackingWork(subject);
    const model::StepWalls& walls = subject.walls;
    const std::vector<compare::StepUse> uses = compare::useOfSteps(walls);
    const model::StepWall* slowest = nullptr;
    Nanos excessNs = 0, counted = 0;
    for (std::size_t i = 0; i < walls.steps.size(); ++i) {
        const model::StepWall& step = walls.steps[i];
        if (subject.stepChosen ? step.time != subject.report->step.time
                               : uses[i] != compare::StepUse::Compared)
            continue;
        ++counted;
        if (!step.outlier || step.time.durationNs() <= walls.medianNs)
            continue;
        excessNs += step.time.durationNs() - walls.medianNs;
        slowest = slowest && slowest->time.durationNs() >= step.time.durationNs() ? slowest : &step;
    }
    if (!slowest || !matters(subject, excessNs / counted))
        return {};
    std::array<Nanos, model::wallPartCount> extraNs{};
    std::ranges::transform(slowest->partsNs, walls.steps[walls.typical].partsNs, extraNs.begin(),
                           std::minus{});
    const auto most = std::ranges::max_element(extraNs);
    const bool first = slowest == walls.steps.data();
    return Outcome::found(
        {.title = first ? Words::tr("The first step is slow, perhaps as warm-up")
                        : Words::tr("Some steps are much slower than the rest"),
         .seen = filled(Words::tr("Step %1 takes %2 (%3: +%4)."), std::to_string(slowest->number.value_or(0)),
                        formatDuration(slowest->time.durationNs()),
                        partName(static_cast<WallPart>(most - extraNs.begin()), walls.onHost),
                        formatDuration(*most)),
         .against = filled(Words::tr("The median step takes %1."), formatDuration(walls.medianNs)),
         .change = first ? Words::tr("Let the profiler skip more steps before it records.")
                         : Words::tr("Choose that step to see what it loses its time to. Checkpoints, "
                                     "evaluation and logging are the usual causes."),
         .assumption = Words::tr("If no step took much longer than the median."),
         .savingNs = excessNs / counted,
         .lead = {.step = slowest->number}});
}

// The step's exposed communication, as waiting for peers and the rest.
struct ExposedSplit {
    Nanos waitingNs = 0;
    Nanos receivingNs = 0; // a part of the waiting
    Nanos transferNs = 0;
    bool known = false;
    std::vector<SliceId> calls;

    explicit ExposedSplit(const Subject& subject) {
        const model::TimeRange time = subject.report->step.time;
        model::Intervals busy, waits, receives;
        for (const SliceId id : workAround(subject.walls, time)) {
            const model::TimeRange own = subject.rank.slices.time(id);
            const WallPart part = partOfWork(subject.rank.slices.kind[id]);
            if (part == WallPart::Compute)
                busy.push_back(own);
            if (part != WallPart::Communication)
                continue;
            const std::optional<Nanos> waitNs = subject.graph.peerWaitNs(subject.place, id);
            known = known || waitNs;
            calls.push_back(id);
            const Nanos metNs = own.startNs + std::min(waitNs.value_or(0), own.durationNs());
            waits.push_back({own.startNs, metNs});
            busy.push_back({metNs, own.endNs});
            if (subject.rank.labelOf(id).receives)
                receives.push_back(waits.back());
        }
        busy = model::merged(std::move(busy));
        waitingNs = lengthWithin(model::without(model::merged(std::move(waits)), busy), time);
        receivingNs = lengthWithin(model::without(model::merged(std::move(receives)), busy), time);
        transferNs = subject.report->step[WallPart::Communication] - waitingNs;
    }
};

Outcome checkPeerWaits(const Subject& subject) {
    if (!subject.report)
        return lackingWork(subject);
    if (!matters(subject, subject.report->step[WallPart::Communication]))
        return {};
    ExposedSplit split(subject);
    if (!split.known)
        return Outcome::lacking(
            subject.isAscend() ? Words::tr("To tell waiting from transfer takes the other ranks' captures, "
                                           "or profiler_level at Level1 or above.")
                               : Words::tr("To tell waiting from transfer takes the other ranks' captures."));
    if (!matters(subject, split.waitingNs) && split.waitingNs <= split.transferNs)
        return {};
    const auto waitOf = [&](SliceId id) { return subject.graph.peerWaitNs(subject.place, id).value_or(0); };
    std::ranges::stable_sort(split.calls, std::greater{}, waitOf);
    const SliceId worst = split.calls.front();
    // A pipeline's bubble also shows in the collectives that span its stages.
    const bool bubble =
        2 * split.receivingNs > split.waitingNs || (subject.cluster && subject.cluster->stages > 1);
    const bool allOpen =
        subject.cluster && subject.cluster->ranks.size() > 1 && subject.cluster->missingRanks.empty();
    return Outcome::found(
        {.title = bubble ? Words::tr("Pipeline stages wait for each other")
                         : Words::tr("Collectives wait for other ranks"),
         .seen = filled(
             Words::tr(
                 "Nothing but waiting fills %1. The longest wait is %2, in %3, whose transfer takes %4."),
             amountText(subject, split.waitingNs), formatDuration(waitOf(worst)),
             briefName(subject.rank.name(worst), true),
             formatDuration(subject.rank.slices.durationNs[worst] - waitOf(worst))),
         .against = Words::tr("Ranks that keep pace wait for less than 2% of a step."),
         .change =
             bubble
                 ? Words::tr(
                       "Use more micro-batches or an interleaved schedule, and give the stages equal work.")
             : allOpen
                 ? Words::tr(
                       "The network is not at fault: other ranks arrive later. The Cluster view shows which. "
                       "If it is another each time, even out their batches and quieten their hosts.")
                 : Words::tr("The network is not at fault: another rank arrives late. Open the captures of "
                             "all ranks to find it, and start the profiler on all of them after a barrier."),
         .evidence = std::move(split.calls),
         .remedy = path::WhatIf{.noPeerWaits = true},
         .assumption = Words::tr("If the other ranks were always there in time."),
         .lead = {WallPart::Communication}});
}

Outcome checkExposedTransfers(const Subject& subject) {
    if (!subject.report)
        return lackingWork(subject);
    if (!matters(subject, subject.report->step[WallPart::Communication]))
        return {};
    ExposedSplit split(subject);
    if (!matters(subject, split.transferNs) && split.transferNs < split.waitingNs)
        return {};
    const model::StepWall& step = subject.report->step;
    const PartFacts& facts = subject.report->parts[static_cast<std::size_t>(WallPart::Communication)];
    return Outcome::found(
        {.title = Words::tr("Communication is not hidden behind compute"),
         .seen = sentencesOf(
             filled(split.known ? Words::tr("Transfers with no compute beside them take %1.")
                                : Words::tr("Collectives with no compute beside them take %1, any "
                                            "waiting for other ranks included."),
                    amountText(subject, split.transferNs)),
             filled(Words::tr("Compute overlaps %1 of the communication."),
                    percentText(step.overlappedNs, step.overlappedNs + step[WallPart::Communication])),
             longestText(subject, facts.count, facts.longest)),
         .against = shareLimitText(),
         .change = Words::tr(
             "Overlap it: reduce gradients during the backward pass, and prefetch parameters. Or send less: "
             "accumulate gradients, use 16-bit types, and keep tensor parallelism within a host."),
         .evidence = longestOf(subject, std::move(split.calls)),
         .remedy = subject.cutting(workOfPart(subject, subject.walls.work, WallPart::Communication)),
         .assumption = Words::tr("If every transfer were hidden."),
         .lead = {WallPart::Communication}});
}

Outcome checkExposedCopies(const Subject& subject) {
    if (!subject.report)
        return lackingWork(subject);
    if (!matters(subject, subject.report->step[WallPart::Copies]))
        return {};
    const PartFacts& facts = subject.report->parts[static_cast<std::size_t>(WallPart::Copies)];
    const std::vector<SliceId> copies = workOfPart(subject, subject.walls.work, WallPart::Copies);
    return Outcome::found(
        {.title = Words::tr("Copies are not hidden behind compute"),
         .seen = sentencesOf(filled(Words::tr("Copies with nothing beside them take %1."),
                                    amountText(subject, subject.report->step[WallPart::Copies])),
                             longestText(subject, facts.count, facts.longest)),
         .against = shareLimitText(),
         .change = Words::tr("Upload the next batch on a stream of its own, from pinned memory. Make tensors "
                             "on the device, and avoid clone() and contiguous()."),
         .evidence = longestOf(subject, copies),
         .remedy = subject.cutting(copies),
         .assumption = Words::tr("If every copy were hidden."),
         .lead = {WallPart::Copies}});
}

Outcome checkMemoryGrowth(const Subject& subject) {
    if (subject.rank.memory.empty())
        return Outcome::lacking(subject.rank.remedy(model::Topic::Memory));
    const PoolRef pool{{subject.rankPtr}};
    const MemorySummary summary = summariseMemory(pool);
    if (summary.steps.size() < 3)
        return Outcome::lacking(Words::tr("To tell growth from warm-up takes three steps or more: raise "
                                          "active in the profiler's schedule."));
    const std::int64_t growthBytes = summary.growthPerStepBytes.value_or(0);
    const auto growing = std::ranges::count_if(summary.steps.begin() + 1, summary.steps.end(),
                                               [](const StepLevel& level) { return level.growthBytes > 0; });
    if (growthBytes < leastGrowthBytes || 4 * growing < 3 * (std::ssize(summary.steps) - 1))
        return {};
    Observation found{
        .title = Words::tr("Memory grows from step to step"),
        .seen = filled(Words::tr("%1 grows by %2 a step, and peaks at %3."), pool.pool().title(),
                       model::formatBytes(growthBytes), model::formatBytes(summary.peak.bytes)),
        .against = Words::tr(
            "After the first step, each step should end at the same level. Growth counts from 1 MB a step."),
        .change = Words::tr("Find what keeps these tensors: a list of losses or outputs needs detach() or "
                            "item(), and a cache needs a limit."),
        .details = growthTable({pool}, OriginBy::Operator),
        .lead = {.page = Lead::Page::Memory}};
    if (const model::SliceRef origin =
            found.details->rowCount > 0 ? found.details->evidence(0) : model::SliceRef{}) {
        found.evidence = {origin.id};
        addSentence(found.seen, filled(Words::tr("The largest share comes from %1."),
                                       briefName(subject.rank.name(origin.id))));
    }
    return Outcome::found(std::move(found));
}

} // namespace

std::span<const Rule> stepRules() {
    using enum Area;
    static constexpr Rule rules[] = {
        {"overall", Overall, QT_TRANSLATE_NOOP("analysis::Words", "The largest part"), checkLargestClass},
        {"slow_step", Overall, QT_TRANSLATE_NOOP("analysis::Words", "Slow steps"), checkSlowSteps},
        {"collective_wait", Communication, QT_TRANSLATE_NOOP("analysis::Words", "Waiting in collectives"),
         checkPeerWaits},
        {"exposed_communication", Communication,
         QT_TRANSLATE_NOOP("analysis::Words", "Exposed communication"), checkExposedTransfers},
        {"copies", Memory, QT_TRANSLATE_NOOP("analysis::Words", "Exposed copies"), checkExposedCopies},
        {"memory_growth", Memory, QT_TRANSLATE_NOOP("analysis::Words", "Memory growth"), checkMemoryGrowth},
        {"memory_ops", Memory, QT_TRANSLATE_NOOP("analysis::Words", "Calls for memory"), checkMemoryCalls},
        {"dataloader", DataLoading, QT_TRANSLATE_NOOP("analysis::Words", "Data loading"), checkDataLoading},
        {"gc", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Garbage collection"), checkCollections},
        {"conjectured_gc", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Silences of the host"),
         checkSilentHost},
        {"compilation", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Compilation"), checkCompilation},
        {"sync_stream", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Blocking launches"),
         checkBlockingLaunches},
        {"sync", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Blocking syncs"), checkBlockingSyncs},
        {"host_stall", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Pauses of the host"), checkHostStalls},
        {"late_launch", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Late launches"), checkLateLaunches},
        {"stream_wait", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Waits of launched work"),
         checkStreamWaits},
        {"between_kernels", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Gaps between kernels"),
         checkKernelGaps},
        {"unexplained_idle", Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Unexplained gaps"),
         checkUnexplainedGaps},
        {"kernel_compare", Comparison, QT_TRANSLATE_NOOP("analysis::Words", "Kernels against a baseline"),
         checkKernelGrowth},
        {"api_compare", Comparison, QT_TRANSLATE_NOOP("analysis::Words", "Host calls against a baseline"),
         checkCallGrowth}};
    return rules;
}

} // namespace analysis::advice
