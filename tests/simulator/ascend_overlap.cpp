// See ascend_overlap.h.
#include "tests/simulator/ascend_overlap.h"

#include <algorithm>

namespace simulator {
namespace {

using Spans = std::vector<Span>; // sorted and disjoint

Spans deviceSpans(const StepSchedule& step, TaskKind kind) {
    Spans spans;
    for (const TimedTask& timed : step.tasks)
        if (timed.task->kind == kind)
            spans.push_back(timed.device);
    return spans;
}

Spans without(const Spans& spans, const Spans& holes) {
    Spans rest;
    auto hole = holes.begin();
    for (Span span : spans) {
        for (; hole != holes.end() && hole->startNs < span.endNs; ++hole) {
            if (hole->startNs > span.startNs)
                rest.push_back({span.startNs, hole->startNs});
            span.startNs = std::max(span.startNs, hole->endNs);
            if (hole->endNs > span.endNs)
                break; // it may cut the next span too
        }
        if (span.durationNs() > 0)
            rest.push_back(span);
    }
    return rest;
}

} // namespace

// A step's device work begins and ends with a compute kernel, so steps can be handled one at a time.
void AscendOverlap::write(const StepSchedule& step) {
    const Spans compute = deviceSpans(step, TaskKind::Kernel);
    const Spans communication = deviceSpans(step, TaskKind::AllReduce);
    const Span window{m_coveredUntilNs == 0 ? compute.front().startNs : m_coveredUntilNs,
                      compute.back().endNs};
    m_coveredUntilNs = window.endNs;

    const auto writeAll = [&](const Lane& lane, std::string_view name, const Spans& spans) {
        for (const Span& span : spans)
            m_events.slice(lane, {}, name, span);
    };
    writeAll(m_lanes.computing, "Computing", compute);
    writeAll(m_lanes.communicating, "Communication", communication);
    writeAll(m_lanes.exposed, "Communication(Not Overlapped)", without(communication, compute));
    writeAll(m_lanes.idle, "Free", without(without({window}, compute), communication));
}

} // namespace simulator
