// Rules on gaps in the device's work that no single call explains.
#include "analysis/advice/rule_parts.h"
#include "model/intervals.h"

namespace analysis::advice {
namespace {

using model::Nanos;
using model::SliceId;
using model::SliceKind;

constexpr Nanos leastStallNs = 2'000'000;
constexpr Nanos leastSilenceNs = 200'000'000;

struct DeviceGap {
    model::TimeRange time;
    SliceId next = model::noSlice; // the work that ends it
};

template <typename Visit>
void forEachDeviceGap(const Subject& subject, const Visit& visit) {
    const model::Slices& slices = subject.rank.slices;
    Nanos reachedNs = subject.work().empty() ? 0 : subject.walls.steps.front().time.startNs;
    for (const SliceId id : subject.work()) {
        if (slices.startNs[id] > reachedNs)
            visit(DeviceGap{{reachedNs, slices.startNs[id]}, id});
        reachedNs = std::max(reachedNs, slices.endNs(id));
    }
    if (!subject.work().empty() && reachedNs < subject.walls.steps.back().time.endNs)
        visit(DeviceGap{{reachedNs, subject.walls.steps.back().time.endNs}});
}

// The part of a gap in which the host is in no operator, no call and no stall of a known kind.
struct HostStall {
    DeviceGap gap;
    model::TimeRange time; // the longest such stretch
    bool silent = false;   // so long and so empty that it looks like a collection
};

HostStall stallWithin(const Subject& subject, const DeviceGap& gap) {
    const model::Rank& rank = subject.rank;
    model::Intervals explained;
    Nanos runtimeNs = 0, runtimeCalls = 0;
    hostSlices(rank, {}, gap.time, [&](SliceId id) {
        const model::Label& label = rank.labelOf(id);
        const SliceKind kind = rank.slices.kind[id];
        if (kind == SliceKind::Runtime) {
            runtimeNs += rank.slices.time(id).overlapNs(gap.time);
            ++runtimeCalls;
        } else if (label.dispatched || kind == SliceKind::HostCollective ||
                   label.activity == model::Activity::DataLoading ||
                   label.activity >= model::Activity::Sync) {
            explained.push_back(rank.slices.time(id));
        }
        return false;
    });
    HostStall stall{gap, {gap.time.startNs, gap.time.startNs}};
    // A few brief calls, as of a watchdog, do not break it.
    if (runtimeNs > gap.time.durationNs() / 2)
        return stall;
    for (const model::TimeRange& rest : model::without({gap.time}, model::merged(std::move(explained))))
        stall.time = rest.durationNs() > stall.time.durationNs() ? rest : stall.time;
    stall.silent = stall.time.durationNs() > leastSilenceNs && runtimeNs < gap.time.durationNs() / 100 &&
                   runtimeCalls < gap.time.durationNs() / 10'000'000 && subject.has(SliceKind::Runtime);
    return stall;
}

// The longest first.
std::vector<HostStall> hostStallsOf(const Subject& subject) {
    const Nanos leastNs = std::max(leastStallNs, std::min(leastSilenceNs, subject.walls.medianNs / 50));
    const bool collectionsShow =
        subject.countWhere([](const model::Label& label, std::string_view, SliceKind) {
            return label.activity == model::Activity::GarbageCollection;
        }) > 0;
    std::vector<HostStall> stalls;
    forEachDeviceGap(subject, [&](const DeviceGap& gap) {
        if (gap.time.durationNs() < leastNs)
            return;
        HostStall stall = stallWithin(subject, gap);
        stall.silent = stall.silent && !collectionsShow && gap.next != model::noSlice;
        // Work that had been launched before did not wait for the host.
        const model::Launch* launch = gap.next != model::noSlice ? subject.rank.launchOf(gap.next) : nullptr;
        const bool awaited =
            launch ? subject.rank.slices.endNs(launch->origin()) >= stall.time.endNs
                   : stall.silent || (gap.next == model::noSlice && !subject.rank.launches.empty());
        if (stall.time.durationNs() >= leastNs && awaited)
            stalls.push_back(stall);
    });
    std::ranges::stable_sort(stalls, std::greater{},
                             [](const HostStall& stall) { return stall.time.durationNs(); });
    return stalls;
}

// The user's innermost frame around it, or else a named range.
SliceId codeAround(const model::Rank& rank, model::TimeRange time) {
    const Nanos middleNs = time.startNs + time.durationNs() / 2;
    const std::vector<SliceId> around = hostSlices(rank, {}, {middleNs, middleNs}, [&](SliceId id) {
        return rank.labelOf(id).activity == model::Activity::UserCode ||
               rank.slices.kind[id] == SliceKind::Annotation || rank.slices.kind[id] == SliceKind::Operator;
    });
    return around.empty()
               ? model::noSlice
               : std::ranges::min(around, {}, [&](SliceId id) { return rank.slices.durationNs[id]; });
}

Outcome reportStalls(const Subject& subject, bool silent, Observation words) {
    std::vector<HostStall> stalls = hostStallsOf(subject);
    std::erase_if(stalls, [&](const HostStall& stall) { return stall.silent != silent; });
    if (stalls.empty())
        return {};
    words.remedy.emplace();
    std::vector<model::TimeRange> gaps; // of the evidence
    for (const HostStall& stall : stalls) {
        words.remedy->skips.push_back({subject.place, stall.time});
        const SliceId code =
            words.evidence.size() < mostEvidence ? codeAround(subject.rank, stall.time) : model::noSlice;
        if (const SliceId id = code != model::noSlice ? code : stall.gap.next;
            id != model::noSlice && gaps.size() < mostEvidence) {
            words.evidence.push_back(id);
            gaps.push_back(stall.gap.time);
        }
    }
    if (!gaps.empty()) {
        model::TableOf<model::TimeRange> of({}, std::move(gaps));
        words.details = sliceList(subject.rankPtr, words.evidence);
        words.details->columns.push_back(
            of.add("gap_start_ns", "", model::Unit::ClockTime, &model::TimeRange::startNs));
        words.details->columns.push_back(
            of.add("gap_ns", "", model::Unit::Duration, &model::TimeRange::durationNs));
    }
    const std::string longest = model::formatDuration(stalls.front().time.durationNs());
    words.seen =
        stalls.size() == 1
            ? filled(Words::tr("The device idles for %1 while the host runs no operator."), longest)
            : filled(Words::tr("The device idles %1 times while the host runs no operator, for up to %2."),
                     model::formatCount(std::ssize(stalls)), longest);
    if (const SliceId code = codeAround(subject.rank, stalls.front().time); code != model::noSlice)
        addSentence(words.seen, filled(Words::tr("The host is in %1."), briefName(subject.rank.name(code))));
    words.assumption = Words::tr("Without these pauses.");
    return Outcome::found(std::move(words));
}

// For gaps that the replay has no handle on: as much of them as lies on the step's critical path.
Outcome reportGaps(const Subject& subject, IdleCause cause, std::string title, std::string change) {
    if (!subject.report)
        return lackingWork(subject);
    if (!idleMatters(subject, cause))
        return {};
    const StepReport& report = *subject.report;
    const auto place = std::ranges::find(subject.walls.steps, report.step.time, &model::StepWall::time) -
                       subject.walls.steps.begin();
    model::Intervals critical;
    for (const path::Piece& piece :
         subject.graph.criticalPath(subject.place, static_cast<std::size_t>(place)).pieces) {
        using enum path::PieceKind;
        if (piece.rank == subject.place &&
            (report.onHost ? piece.kind == Host || piece.kind == Unknown : piece.kind >= Launch))
            critical.push_back(piece.time);
    }
    critical = model::merged(std::move(critical));
    Observation found{.title = std::move(title),
                      .seen = idleText(subject, cause),
                      .against = shareLimitText(),
                      .change = std::move(change),
                      .assumption =
                          Words::tr("If the gaps were closed. Only those on the critical path count."),
                      .savingNs = 0,
                      .lead = {model::WallPart::Idle, cause}};
    for (const IdleGroup& group : report.idle->groups) {
        for (const IdlePiece& piece :
             group.cause == cause ? std::span(group.pieces) : std::span<const IdlePiece>()) {
            const Nanos endNs =
                piece.next != model::noSlice
                    ? std::min(subject.rank.slices.startNs[piece.next], report.step.time.endNs)
                    : report.step.time.endNs;
            *found.savingNs += std::min(piece.durationNs, lengthWithin(critical, {piece.gapStartNs, endNs}));
            if (piece.next != model::noSlice && found.evidence.size() < mostEvidence)
                found.evidence.push_back(piece.next);
        }
    }
    // Without launches the path may follow the host, and pass the gaps by only for want of knowledge.
    if (cause == IdleCause::Unknown &&
        *found.savingNs < report.idle->byCauseNs[static_cast<std::size_t>(cause)] / 2)
        found.savingNs.reset();
    return Outcome::found(std::move(found));
}

} // namespace

Outcome checkSilentHost(const Subject& subject) {
    if (!subject.has(SliceKind::Runtime))
        return subject.walls.onHost ? Outcome{} : lackingRuntimeCalls(subject);
    return reportStalls(
        subject, true,
        {.title = Words::tr("The host falls silent, perhaps to collect garbage"),
         .against = Words::tr("A pause of more than 200 ms with hardly a call to the runtime is typical of "
                              "Python's collector, which this capture does not show."),
         .change = Words::tr("Run once with gc.disable(). If the pause goes, call gc.freeze() after setting "
                             "up and collect by hand. If not, look for checkpoints and logging.")});
}

Outcome checkHostStalls(const Subject& subject) {
    if (subject.rank.launches.empty())
        return subject.walls.onHost ? Outcome{}
                                    : Outcome::lacking(subject.rank.remedy(model::Topic::HostOperators));
    return reportStalls(
        subject, false,
        {.title = Words::tr("The host pauses between operators"),
         .against = Words::tr("Python takes microseconds from one operator to the next. A pause counts from "
                              "2 ms and 2% of a step."),
         .change = subject.has(SliceKind::Python)
                       ? Words::tr("Move what that code does, such as preparing data, logging or saving, to "
                                   "another thread or process, or do it less often.")
                       : Words::tr("Record with with_stack=True to see the code. Move preparing data, "
                                   "logging and saving to another thread or process.")});
}

Outcome checkLateLaunches(const Subject& subject) {
    if (!subject.report)
        return lackingWork(subject);
    if (subject.report->onHost)
        return reportGaps(subject, IdleCause::LateLaunch, Words::tr("Time passes outside operators"),
                          Words::tr("Work on whole batches in place of Python loops, or compile the model."));
    if (!idleMatters(subject, IdleCause::LateLaunch))
        return {};
    std::vector<SliceId> afterStalls;
    Nanos stalledNs = 0;
    for (const HostStall& stall : hostStallsOf(subject)) {
        afterStalls.push_back(stall.gap.next);
        stalledNs += stall.time.overlapNs(subject.report->step.time);
    }
    if (stalledNs > 0 &&
        !matters(subject, subject.report->idle->byCauseNs[static_cast<std::size_t>(IdleCause::LateLaunch)] -
                              stalledNs))
        return {};
    std::ranges::sort(afterStalls);
    Observation found{
        .title = Words::tr("The host launches too slowly for the device"),
        .seen = idleText(subject, IdleCause::LateLaunch),
        .against = shareLimitText(),
        .change =
            subject.isAscend()
                ? Words::tr(
                      "Launch fewer and larger kernels: a larger batch, fused operators or graph mode. Set "
                      "TASK_QUEUE_ENABLE=2, and bind the process to cores with CPU_AFFINITY_CONF=1.")
                : Words::tr("Launch fewer and larger kernels: a larger batch, fused optimisers, "
                            "torch.compile or CUDA graphs."),
        .remedy = path::WhatIf{},
        .assumption = Words::tr("If the host kept up with the device, its long pauses aside. Recording "
                                "stacks and shapes slows the host, so the job may gain less."),
        .lead = {model::WallPart::Idle, IdleCause::LateLaunch}};
    // A gap that begins while the host waits for the device is that sync's doing.
    model::Intervals syncs;
    for (const SliceId id : subject.slicesWhere([](const model::Label&label, std::string_view, SliceKind) {
             return label.activity == model::Activity::Sync;
         }))
        syncs.push_back(subject.rank.slices.time(id));
    syncs = model::merged(std::move(syncs));
    forEachDeviceGap(subject, [&](const DeviceGap& gap) {
        if (gap.next != model::noSlice && !std::ranges::binary_search(afterStalls, gap.next) &&
            lengthWithin(syncs, {gap.time.startNs, gap.time.startNs + 1}) == 0)
            found.remedy->launchedInTime.push_back({subject.place, gap.next});
    });
    for (const IdleGroup& group : subject.report->idle->groups) {
        if (group.cause == IdleCause::LateLaunch && group.pieces.front().next != model::noSlice)
            found.evidence.push_back(group.pieces.front().next);
    }
    return Outcome::found(std::move(found));
}

Outcome checkStreamWaits(const Subject& subject) {
    return reportGaps(subject, IdleCause::StreamWait, Words::tr("Launched work waits on an idle device"),
                      Words::tr("Look for events that it waits for, for other processes on the device, and "
                                "for work that the profiler does not show."));
}

Outcome checkKernelGaps(const Subject& subject) {
    return reportGaps(subject, IdleCause::BetweenKernels, Words::tr("Short gaps between kernels add up"),
                      Words::tr("Fuse small kernels, or replay them as a graph."));
}

Outcome checkUnexplainedGaps(const Subject& subject) {
    return reportGaps(subject, IdleCause::Unknown,
                      Words::tr("The device idles for a reason that was not recorded"),
                      Words::tr("Record the host's operators and the runtime's calls too, and outside graph "
                                "mode, to see what the device waits for."));
}

} // namespace analysis::advice
