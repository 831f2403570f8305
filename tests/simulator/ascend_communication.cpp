// See ascend_communication.h.
#include "tests/simulator/ascend_communication.h"

#include "tests/simulator/ascend_planes.h"

#include <algorithm>
#include <utility>

namespace simulator {

void AscendCommunication::addTo(AscendStep& step, bool last) {
    for (const AscendTask& task : step.tasks)
        if (task.kind() == TaskKind::Exchange)
            add(task);
    if (!m_hasSteps && !last)
        return;
    for (auto& [key, calls] : m_calls)
        addLinks(calls);
    m_calls.clear();
    m_report.step = "step" + (m_hasSteps ? std::to_string(step.schedule.number) : "");
    step.communication = std::exchange(m_report, {});
}

void AscendCommunication::add(const AscendTask& task) {
    const Task& exchange = *task.timed->task;
    const Span time = task.timed->device;
    ExchangeReport report{task.name, task.group, exchange.pointToPoint(), time.startNs, time.durationNs()};
    for (const PlaneTask& part : task.planeTasks) {
        const std::int64_t durationNs = part.time.durationNs();
        if (part.plane == mainPlane && part.bytes > 0) {
            report.transitNs += durationNs;
        } else if (part.plane == mainPlane) {
            report.waitNs += durationNs;
            report.synchronisationNs += report.transitNs == 0 ? durationNs : 0;
        }
        if (part.bytes == 0)
            continue;
        const bool onChip = part.peer == task.place, remote = part.transport == "RDMA";
        if (!onChip)
            (remote ? report.rdma : report.hccs).add(part.bytes, {1, durationNs});
        std::vector<LinkReport>& calls = m_calls[{task.group->number, exchange.exchange, part.peer}];
        if (calls.empty() || calls.back().call != task.name)
            calls.push_back({std::string(task.names().matrixType), task.group, report.pointToPoint,
                             task.place, part.peer,
                             onChip   ? "LOCAL"
                             : remote ? "RDMA"
                                      : "HCCS",
                             0, 0, task.name});
        calls.back().bytes += part.bytes;
        calls.back().timeNs += durationNs;
    }
    m_report.exchanges.push_back(std::move(report));
}

// Of one link and type.
void AscendCommunication::addLinks(std::vector<LinkReport>& calls) {
    std::ranges::stable_sort(calls, std::greater(),
                             [](const LinkReport& call) { return reportedRatio(call.bytes, call.timeNs); });
    const auto addFigure = [&](const char* figure, std::ptrdiff_t index) {
        if (index >= 0)
            m_report.links.emplace_back(calls[index]).figure += figure;
    };
    const auto count = std::ssize(calls);
    addFigure("-top1", 0);
    addFigure("-middle", count / 2);
    addFigure("-bottom1", count - 1);
    addFigure("-bottom2", count - 2);
    addFigure("-bottom3", count - 3);
    addFigure("-total", 0);
    LinkReport& total = m_report.links.back();
    total.call.clear();
    for (std::size_t i = 1; i < calls.size(); ++i) {
        total.bytes += calls[i].bytes;
        total.timeNs += calls[i].timeNs;
    }
}

} // namespace simulator
