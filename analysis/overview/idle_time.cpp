#include "analysis/overview/idle_time.h"

#include "analysis/attribution/attribution.h"
#include "analysis/launch_times.h"
#include "analysis/overview/step_walls.h"
#include "model/id_cache.h"
#include "model/relations.h"

#include <numeric>

namespace analysis {
namespace {

using model::Activity;
using model::Nanos;
using model::noSlice;
using model::SliceId;

class IdleExplainer {
public:
    IdleExplainer(const model::StepWalls& walls, const model::StepWall& step)
        : m_rank(*walls.rank), m_time(step.time), m_result{walls.rank, step.number, walls.onHost} {
        std::vector<SliceId> syncs;
        std::vector<SliceId> stalls = hostSlices(m_rank, {}, m_time, [&](SliceId id) {
            const Activity activity = m_rank.labelOf(id).activity;
            if (activity == Activity::Sync)
                syncs.push_back(id);
            if (m_rank.slices.kind[id] == model::SliceKind::Step)
                m_mainThread = m_rank.trackOf(id).thread;
            return activity == Activity::DataLoading || activity == Activity::GarbageCollection ||
                   activity == Activity::Compilation;
        });
        m_stalls = {m_rank.slices, std::move(stalls), Partition::Prefer::Innermost};
        m_syncs = {m_rank.slices, std::move(syncs), Partition::Prefer::Outermost};
    }

    void addGap(model::TimeRange gap, SliceId next) {
        m_gap = {gap.startNs, 0, next};
        const model::Launch* launch = next != noSlice ? m_rank.launchOf(next) : nullptr;
        if (m_result.onHost || (next == noSlice && !m_rank.launches.empty()))
            return addHostTime(gap, next,
                               m_result.onHost ? IdleCause::LateLaunch : causeAtStart(gap.startNs));
        if (!launch) {
            const bool brief = gap.durationNs() <= promptNs;
            return addPiece(brief ? IdleCause::BetweenKernels : IdleCause::Unknown, noSlice, noSlice,
                            gap.durationNs());
        }
        // Without the runtime's call, the launch is over when the queue's thread, or else the operator, is
        // done.
        const Nanos returnedNs = m_rank.slices.endNs(
            launch->call != noSlice ? launch->call : model::launchHops(m_rank, next).end()[-2]);
        const bool late = returnedNs > gap.startNs;
        const bool prompt = !late && gap.durationNs() <= promptNs;
        const Nanos hostUntilNs = !late                                       ? gap.startNs
                                  : gap.endNs - returnedNs <= longestLaunchNs ? gap.endNs
                                                                              : returnedNs;
        addHostTime({gap.startNs, hostUntilNs}, launch->origin(), causeAtStart(gap.startNs));
        // A copy from pageable memory is staged before it starts, while the host waits for it.
        if (late && hostUntilNs < gap.endNs && m_rank.slices.kind[next] == model::SliceKind::Copy &&
            causeAtStart(std::midpoint(hostUntilNs, gap.endNs)) == IdleCause::Sync)
            return addHostTime({hostUntilNs, gap.endNs}, launch->origin(), IdleCause::Sync);
        addPiece(prompt ? IdleCause::BetweenKernels : IdleCause::StreamWait,
                 prompt ? noSlice : calledOperator(m_rank, launch->origin()), noSlice,
                 gap.endNs - hostUntilNs);
    }

    IdleTime finish() && {
        for (IdleGroup& group : m_result.groups)
            std::ranges::iter_swap(group.pieces.begin(),
                                   std::ranges::max_element(group.pieces, {}, &IdlePiece::durationNs));
        std::ranges::stable_sort(m_result.groups, std::greater{}, &IdleGroup::totalNs);
        return std::move(m_result);
    }

private:
    struct ThreadCode {
        Partition operators; // that the program called
        Partition ranges;
        Partition userFrames;
    };

    IdleCause causeAtStart(Nanos startNs) {
        m_sync = m_syncs.at(startNs).slice;
        return m_sync != noSlice ? IdleCause::Sync : IdleCause::LateLaunch;
    }

    ThreadCode& codeOf(model::StringId thread) {
        const auto [entry, isNew] = m_threads.try_emplace(thread);
        if (isNew) {
            std::vector<SliceId> ranges;
            std::vector<SliceId> frames;
            std::vector<SliceId> operators = hostSlices(m_rank, thread, m_time, [&](SliceId id) {
                const model::SliceKind kind = m_rank.slices.kind[id];
                const model::Label& label = m_rank.labelOf(id);
                if (label.activity == Activity::UserCode)
                    frames.push_back(id);
                else if (kind == model::SliceKind::Annotation ||
                         (kind == model::SliceKind::Operator && !label.dispatched &&
                          calledOperator(m_rank, id) == id))
                    ranges.push_back(id);
                return isCalledOperator(m_rank, id);
            });
            entry->second = {{m_rank.slices, std::move(operators), Partition::Prefer::Outermost},
                             {m_rank.slices, std::move(ranges), Partition::Prefer::Innermost},
                             {m_rank.slices, std::move(frames), Partition::Prefer::Innermost}};
        }
        return entry->second;
    }

    // Cuts the time wherever the host turned to something else.
    void addHostTime(model::TimeRange time, SliceId origin, IdleCause plainCause) {
        const SliceId awaited = origin != noSlice ? calledOperator(m_rank, origin) : noSlice;
        const std::optional<model::StringId> own =
            origin != noSlice ? std::optional(m_rank.trackOf(origin).thread) : m_mainThread;
        for (Nanos atNs = time.startNs, untilNs = 0; atNs < time.endNs; atNs = untilNs) {
            untilNs = time.endNs;
            const auto find = [&](Partition ThreadCode::*partition, Nanos whenNs) {
                // The backward pass has a thread of its own, which knows nothing of what came before it.
                for (const std::optional<model::StringId> thread : {own, m_mainThread}) {
                    const Partition::Stretch stretch = thread ? (codeOf(*thread).*partition).at(whenNs)
                                                              : Partition::Stretch{noSlice, untilNs};
                    untilNs = whenNs == atNs ? std::min(untilNs, stretch.untilNs) : untilNs;
                    if (stretch.slice != noSlice)
                        return stretch.slice;
                }
                return noSlice;
            };
            // Once the awaited operator has begun, the wait is for its own way to the device, wherever the
            // host is by then.
            const bool begun = awaited != noSlice && m_rank.slices.startNs[awaited] <= atNs;
            const Partition::Stretch stall = m_stalls.at(atNs);
            untilNs = std::min({untilNs, stall.untilNs,
                                awaited != noSlice && !begun ? m_rank.slices.startNs[awaited] : untilNs});
            const IdleCause cause =
                stall.slice != noSlice ? causeOf(m_rank.labelOf(stall.slice).activity) : plainCause;
            const SliceId line =
                find(&ThreadCode::userFrames, cause == IdleCause::Sync ? m_rank.slices.startNs[m_sync]
                                              : begun                  ? m_rank.slices.startNs[awaited]
                                                                       : atNs);
            SliceId code = begun && cause != IdleCause::GarbageCollection ? awaited : stall.slice;
            if (cause == IdleCause::Sync) { // the code to change is that which waited
                const SliceId waiting = find(&ThreadCode::operators, m_rank.slices.startNs[m_sync]);
                code = waiting != noSlice ? waiting : m_sync;
            }
            if (code == noSlice || m_rank.slices.kind[code] == model::SliceKind::Python) {
                const SliceId op = stall.slice == noSlice ? find(&ThreadCode::operators, atNs) : noSlice;
                const SliceId range = op == noSlice ? find(&ThreadCode::ranges, atNs) : op;
                code = range != noSlice ? range : code;
            }
            addPiece(cause, code, line, untilNs - atNs);
        }
    }

    static IdleCause causeOf(Activity activity) {
        return activity == Activity::DataLoading   ? IdleCause::DataLoading
               : activity == Activity::Compilation ? IdleCause::Compilation
                                                   : IdleCause::GarbageCollection;
    }

    void addPiece(IdleCause cause, SliceId code, SliceId line, Nanos durationNs) {
        if (durationNs <= 0)
            return;
        const auto nameOf = [this](SliceId id) { return id != noSlice ? m_rank.nameId(id) : 0; };
        IdleGroup& group =
            m_result
                .groups[m_groups.of({static_cast<model::StringId>(cause), nameOf(code), nameOf(line)}, [&] {
                    m_result.groups.push_back({cause, std::string(m_rank.strings[nameOf(code)]),
                                               std::string(m_rank.strings[nameOf(line)])});
                    return m_result.groups.size() - 1;
                })];
        if (group.pieces.empty() || group.pieces.back().gapStartNs != m_gap.gapStartNs)
            group.pieces.emplace_back(m_gap).host = code != noSlice ? code : line;
        group.pieces.back().durationNs += durationNs;
        group.totalNs += durationNs;
        m_result.byCauseNs[static_cast<std::size_t>(cause)] += durationNs;
    }

    const model::Rank& m_rank;
    model::TimeRange m_time;
    IdleTime m_result;
    IdlePiece m_gap;
    SliceId m_sync = noSlice; // in which the host was when the gap began
    Partition m_stalls;
    Partition m_syncs;
    std::optional<model::StringId> m_mainThread;
    std::map<model::StringId, ThreadCode> m_threads;
    model::IdCache<model::StringId, 3> m_groups;
};

} // namespace

IdleTime explainIdleTime(const model::StepWalls& walls, const model::StepWall& step) {
    const model::Slices& slices = walls.rank->slices;
    const std::span<const SliceId> work = workAround(walls, step.time);
    IdleExplainer explainer(walls, step);
    Nanos reachedNs = step.time.startNs;
    for (const SliceId id : work) {
        if (slices.startNs[id] > reachedNs)
            explainer.addGap({reachedNs, slices.startNs[id]}, id);
        reachedNs = std::max(reachedNs, slices.endNs(id));
    }
    const SliceId* after = work.data() + work.size();
    if (reachedNs < step.time.endNs)
        explainer.addGap({reachedNs, step.time.endNs},
                         after != walls.work.data() + walls.work.size() ? *after : noSlice);
    return std::move(explainer).finish();
}

} // namespace analysis
