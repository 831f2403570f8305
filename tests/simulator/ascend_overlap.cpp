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

std::int64_t lengthNs(const Spans& spans) {
    std::int64_t sum = 0;
    for (const Span& span : spans)
        sum += span.durationNs();
    return sum;
}

} // namespace

// A step's device work ends with a compute kernel, so steps can be handled one at a time.
void AscendOverlap::addTo(AscendStep& step, bool last) {
    auto& [compute, communication, exposed, idle] = step.overlap;
    compute = deviceSpans(step.schedule, TaskKind::Kernel);
    communication = deviceSpans(step.schedule, TaskKind::Exchange);
    Span work{compute.front().startNs, compute.back().endNs};
    if (!communication.empty())
        work.startNs = std::min(work.startNs, communication.front().startNs);
    const Span window{m_coveredUntilNs == 0 ? work.startNs : m_coveredUntilNs, work.endNs};
    exposed = without(communication, compute);
    idle = without(without({window}, compute), communication);

    if (m_hasSteps || m_coveredUntilNs == 0)
        m_row = {.startNs = work.startNs};
    m_coveredUntilNs = work.endNs;
    m_row.computingNs += lengthNs(compute);
    m_row.communicatingNs += lengthNs(communication);
    m_row.exposedNs += lengthNs(exposed);
    for (const TimedTask& timed : step.schedule.tasks)
        if (timed.task->exchange == Exchange::Receive)
            m_row.bubbleNs += timed.device.durationNs();
    if (!m_hasSteps && !last)
        return;

    const auto [startNs, computingNs, communicatingNs, exposedNs, bubbleNs] = m_row;
    const std::int64_t spanNs = work.endNs - startNs;
    const std::int64_t preparingNs = m_hasSteps ? startNs - step.schedule.hostTime().startNs : 0;
    step.figures = {m_hasSteps ? std::optional(step.schedule.number) : std::nullopt,
                    {computingNs, exposedNs, communicatingNs - exposedNs, communicatingNs,
                     spanNs - computingNs - exposedNs, spanNs - bubbleNs, bubbleNs, exposedNs - bubbleNs,
                     preparingNs}};
}

} // namespace simulator
