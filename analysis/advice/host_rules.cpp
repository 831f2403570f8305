// Rules on calls that hold the host up: loading, collecting, compiling, waiting and allocating.
#include "analysis/advice/rule_parts.h"
#include "model/recorded_settings.h"
#include "model/text_tests.h"

namespace analysis::advice {
namespace {

using model::Activity;
using model::SliceId;
using model::SliceKind;

constexpr model::Nanos slowBatchNs = 10'000'000;
constexpr model::Nanos slowMemoryCallsNs = 10'000'000;

// Of slices in order of start, drops those that lie inside another.
std::vector<SliceId> outermostCalls(const Subject& subject, const std::vector<SliceId>& ids) {
    const model::Slices& slices = subject.rank.slices;
    std::vector<SliceId> kept;
    for (const SliceId id : ids) {
        if (kept.empty() || slices.endNs(id) > slices.endNs(kept.back()))
            kept.push_back(id);
        if (kept.size() > 1 && slices.startNs[kept.back()] == slices.startNs[kept.end()[-2]])
            kept.erase(kept.end() - 2);
    }
    return kept;
}

std::vector<SliceId> callsFor(const Subject& subject, Activity activity) {
    return outermostCalls(
        subject, subject.slicesWhere([&](const model::Label& label, std::string_view, SliceKind kind) {
            return label.activity == activity && kind != SliceKind::Marker;
        }));
}

// Fires if one of the calls lasts that long, or if the device idles for them. The remedy takes them away.
Outcome judgeStalls(const Subject& subject, const std::vector<SliceId>& calls, IdleCause cause,
                    model::Nanos longNs, Observation words) {
    words.evidence = longestOf(subject, calls);
    if (calls.empty() ||
        (subject.rank.slices.durationNs[words.evidence.front()] < longNs && !idleMatters(subject, cause)))
        return {};
    words.seen = longestText(subject, std::ssize(calls), words.evidence.front());
    if (const std::string idle = idleText(subject, cause); !idle.empty()) {
        addSentence(words.seen, idle);
        words.lead = {model::WallPart::Idle, cause};
    }
    words.remedy = subject.cutting(calls);
    return Outcome::found(std::move(words));
}

bool recordsCollections(const Subject& subject) {
    if (!subject.isAscend())
        return subject.has(SliceKind::Python);
    return std::ranges::any_of(model::recordedSettings(subject.rank), [](const model::Argument& setting) {
        return setting.key.ends_with("gc_detect_threshold") &&
               !model::isAnyOf(setting.value, {"", "null", "None"});
    });
}

bool isLaunchCall(const model::Label&, std::string_view name, SliceKind) {
    return model::startsWithAnyOf(name,
                                  {"Node@launch", "cudaLaunchKernel", "cuLaunchKernel", "hipLaunchKernel"});
}

bool isStreamSync(const model::Label&, std::string_view name, SliceKind) {
    return model::startsWithAnyOf(name,
                                  {"AscendCL@aclrtSynchronizeStream", "cudaStreamSynchronize",
                                   "cudaDeviceSynchronize", "hipStreamSynchronize", "hipDeviceSynchronize"});
}

struct BlockedLaunches {
    std::size_t launches = 0;
    std::vector<SliceId> waits;
    path::WhatIf remedy;

    bool prevail() const { return launches >= 5 && 2 * waits.size() > launches; }
};

BlockedLaunches blockedLaunchesOf(const Subject& subject) {
    const model::Slices& slices = subject.rank.slices;
    BlockedLaunches blocked{subject.countWhere(isLaunchCall)};
    if (2 * subject.countWhere(isStreamSync) > blocked.launches) {
        bool afterLaunch = false;
        for (const SliceId id : subject.slicesWhere(
                 [](const auto&... what) { return isLaunchCall(what...) || isStreamSync(what...); })) {
            const bool launch =
                isLaunchCall(subject.rank.labelOf(id), subject.rank.name(id), slices.kind[id]);
            if (std::exchange(afterLaunch, launch) && !launch) {
                blocked.waits.push_back(id);
                blocked.remedy.unblocked.push_back({subject.place, id});
            }
        }
    }
    if (blocked.prevail() || subject.isAscend())
        return blocked;
    // CUDA_LAUNCH_BLOCKING shows as no call of its own: the launch itself lasts until the kernel is over.
    blocked = {blocked.launches};
    for (const model::Launch& launch : subject.rank.launches) {
        if (launch.call != model::noSlice && slices.kind[launch.work] == SliceKind::Kernel &&
            slices.startNs[launch.work] > slices.startNs[launch.call] &&
            slices.endNs(launch.work) < slices.endNs(launch.call)) {
            blocked.waits.push_back(launch.call);
            blocked.remedy.cuts.push_back(
                {subject.place, launch.call, slices.endNs(launch.call) - slices.startNs[launch.work]});
        }
    }
    // A short kernel may well end before its launch returns, but then not nearly all do.
    return 20 * blocked.waits.size() > 19 * blocked.launches ? blocked : BlockedLaunches{};
}

// The most that they take in any one step: a total over the capture would grow with its length.
model::Nanos mostInOneStepNs(const Subject& subject, const std::vector<SliceId>& calls) {
    std::map<const model::Step*, model::Nanos> byStepNs;
    model::Nanos mostNs = 0;
    for (const SliceId id : calls) {
        model::Nanos& totalNs = byStepNs[subject.rank.stepOf(id)];
        model::addDuration(totalNs, subject.rank.slices.durationNs[id]);
        mostNs = std::max(mostNs, totalNs);
    }
    return mostNs;
}

} // namespace

Outcome checkDataLoading(const Subject& subject) {
    if (!subject.has(SliceKind::Operator) && !subject.has(SliceKind::Annotation) &&
        !idleMatters(subject, IdleCause::DataLoading))
        return Outcome::lacking(subject.rank.remedy(model::Topic::HostOperators));
    bool singleProcess = false;
    // The frames of dataloader.py are no sign: the threads that prefetch live in them.
    const std::vector<SliceId> calls = outermostCalls(
        subject, subject.slicesWhere([&](const model::Label& label, std::string_view name, SliceKind kind) {
            const bool loads = (label.activity == Activity::DataLoading && kind != SliceKind::Marker) ||
                               ((kind == SliceKind::Operator || kind == SliceKind::Annotation) &&
                                model::containsAnyOf(model::lowerAscii(name), {"dataloader"}));
            singleProcess = singleProcess || (loads && model::containsAnyOf(name, {"SingleProcess"}));
            return loads;
        }));
    return judgeStalls(
        subject, calls, IdleCause::DataLoading, slowBatchNs,
        {.title = Words::tr("The step waits for data"),
         .against = Words::tr("A batch that was prefetched arrives within 10 ms, and leaves the device idle "
                              "for less than 2% of a step."),
         .change = singleProcess
                       ? Words::tr("The loader runs in the training process: set num_workers above 0. Keep "
                                   "the data unpacked, on a local disk.")
                       : Words::tr("Raise num_workers and set pin_memory=True. Keep the data unpacked, on a "
                                   "local disk, and give the workers cores of their own."),
         .assumption = Words::tr("If each batch were ready when it is asked for.")});
}

Outcome checkCollections(const Subject& subject) {
    const std::vector<SliceId> calls = callsFor(subject, Activity::GarbageCollection);
    if (calls.empty() && !recordsCollections(subject))
        return Outcome::lacking(subject.isAscend()
                                    ? Words::tr("Python's collections are recorded with gc_detect_threshold "
                                                "in the experimental config.")
                                    : subject.rank.remedy(model::Topic::Stacks));
    return judgeStalls(
        subject, calls, IdleCause::GarbageCollection, slowCollectionNs,
        {.title = Words::tr("Python collects garbage"),
         .against = Words::tr("A collection of less than 1 ms goes unnoticed."),
         .change =
             Words::tr("Call gc.freeze() after setting up, and raise gc.set_threshold(); or call "
                       "gc.disable() and collect by hand every few hundred steps. Avoid reference cycles."),
         .assumption = Words::tr("If no collection ran.")});
}

Outcome checkCompilation(const Subject& subject) {
    return judgeStalls(
        subject, callsFor(subject, Activity::Compilation), IdleCause::Compilation, model::maxTimeNs,
        {.title = Words::tr("Code is compiled or loaded during the step"),
         .against = shareLimitText(),
         .change = Words::tr("Profile after a longer warm-up. If it stays, shapes keep changing: pad them to "
                             "a few sizes, or turn off compilation at run time."),
         .assumption = Words::tr("If all had been compiled beforehand.")});
}

Outcome checkBlockingLaunches(const Subject& subject) {
    if (!subject.has(SliceKind::Runtime))
        return subject.walls.onHost ? Outcome{} : lackingRuntimeCalls(subject);
    BlockedLaunches blocked = blockedLaunchesOf(subject);
    if (!blocked.prevail())
        return {};
    return Outcome::found(
        {.title = Words::tr("The host waits for every kernel"),
         .seen = filled(Words::tr("After %1 of %2 launches, the host waits for the device."),
                        model::formatCount(std::ssize(blocked.waits)),
                        model::formatCount(static_cast<std::int64_t>(blocked.launches))),
         .against = Words::tr("Launches are meant to return at once. Waiting after more than half of them is "
                              "a setting for debugging."),
         .change = filled(Words::tr("Unset %1, and remove calls of synchronize() from the model."),
                          subject.isAscend() ? "ASCEND_LAUNCH_BLOCKING" : "CUDA_LAUNCH_BLOCKING"),
         .evidence = longestOf(subject, std::move(blocked.waits)),
         .remedy = std::move(blocked.remedy),
         .assumption = Words::tr("If launches returned at once.")});
}

Outcome checkBlockingSyncs(const Subject& subject) {
    if (!subject.has(SliceKind::Runtime) && !subject.work().empty() && !idleMatters(subject, IdleCause::Sync))
        return lackingRuntimeCalls(subject);
    Outcome outcome = judgeStalls(
        subject, callsFor(subject, Activity::Sync), IdleCause::Sync, model::maxTimeNs,
        {.title = Words::tr("Blocking syncs let the device run dry"),
         .against = shareLimitText(),
         .change = Words::tr("Keep values on the device: call item(), cpu() and print() on tensors only "
                             "every few steps, and copy with non_blocking=True from pinned memory."),
         .assumption = Words::tr("If the host never waited for the device, and so stayed ahead of it.")});
    for (Observation& found : outcome.observations) {
        for (const path::WhatIf::Cut& cut : std::exchange(found.remedy->cuts, {}))
            found.remedy->unblocked.push_back({cut.rank, cut.slice});
        // A long sync is harmless in itself. The one to see is that with the most idle time behind it.
        const auto worst =
            std::ranges::find(subject.report->idle->groups, IdleCause::Sync, &IdleGroup::cause);
        found.seen = idleText(subject, IdleCause::Sync);
        if (const SliceId code = worst->pieces.front().host; code != model::noSlice)
            found.evidence.insert(found.evidence.begin(), code);
    }
    return outcome;
}

Outcome checkMemoryCalls(const Subject& subject) {
    if (!subject.has(SliceKind::Runtime))
        return subject.walls.onHost ? Outcome{} : lackingRuntimeCalls(subject);
    Outcome outcome;
    for (const bool frees : {false, true}) {
        const std::vector<SliceId> calls = outermostCalls(
            subject, subject.slicesWhere([&](const model::Label&, std::string_view name, SliceKind) {
                return frees
                           ? model::isAnyOf(name,
                                            {"AscendCL@aclrtFreePhysical", "AscendCL@aclrtFree", "cudaFree",
                                             "cudaFreeHost", "cuMemRelease", "cuMemUnmap", "hipFree"})
                           : model::isAnyOf(name, {"AscendCL@aclMallocMemInner", "cudaMalloc",
                                                   "cudaHostAlloc", "cuMemCreate", "cuMemMap", "hipMalloc"});
            }));
        const model::Nanos mostNs = mostInOneStepNs(subject, calls);
        if (mostNs < slowMemoryCallsNs)
            continue;
        Observation found{
            .title = frees ? Words::tr("Memory is given back to the driver")
                           : Words::tr("Memory is asked of the driver"),
            .against = Words::tr("Once it is warm, the allocator serves all from its cache. These calls then "
                                 "take less than 10 ms a step."),
            .change = frees
                          ? Words::tr("Remove calls of empty_cache(). If there are none, memory is full and "
                                      "the allocator has to make room: use a smaller batch.")
                          : filled(Words::tr("Set %1=expandable_segments:True, and keep shapes steady."),
                                   subject.isAscend() ? "PYTORCH_NPU_ALLOC_CONF" : "PYTORCH_CUDA_ALLOC_CONF"),
            .evidence = longestOf(subject, calls),
            .remedy = subject.cutting(calls),
            .assumption = Words::tr("Without these calls.")};
        found.seen = filled(Words::tr("Such calls take up to %1 a step."), model::formatDuration(mostNs));
        addSentence(found.seen, longestText(subject, std::ssize(calls), found.evidence.front()));
        for (const SliceId id : calls)
            found.remedy->unblocked.push_back({subject.place, id});
        outcome.observations.push_back(std::move(found));
    }
    return outcome;
}

} // namespace analysis::advice
