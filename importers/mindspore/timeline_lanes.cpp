// The timeline's dialects. Up to 2.1 its processes have no names, and fixed numbers say what a lane holds.
#include "importers/mindspore/readers.h"
#include "importers/name_patterns.h"
#include "importers/text_tests.h"

#include <set>

namespace importers::mindspore {
namespace {

// Where a lane's slices go, and what their labels gain.
struct LanePlan {
    std::string_view process;
    int sortIndex = 0;
    std::string thread;
    std::string_view taskType;
};

constexpr std::string_view gpuProcess = "GPU";
constexpr std::string_view streamsProcess = "Ascend Hardware";

std::optional<int> deviceInPid(std::string_view pid) {
    constexpr int firstFixedPid = 9000;
    const std::optional<int> number = indexIn({pid, JsonType::Number});
    return number < firstFixedPid ? number : std::nullopt;
}

std::string overlapThread(std::string_view tid) {
    constexpr std::pair<std::string_view, std::string_view> names[] = {
        {"7997", "Receive(Not Overlapped)"}, {"7998", "Collectives(Not Overlapped)"},   {"7999", "Computing"},
        {"8001", "Communication"},           {"8000", "Communication(Not Overlapped)"}, {"8002", "Free"}};
    const auto found = std::ranges::find(names, tid, [](const auto& entry) { return entry.first; });
    return std::string(found != std::end(names) ? found->second : tid);
}

LanePlan collectivesPlan(std::string_view tid) {
    return {"Communication", 7, std::string(tid), "HCCL"};
}

LanePlan planOf(File timeline, std::string_view pid, std::string_view tid) {
    if (isAnyOf(tid, {"100000", "Steps"}))
        return {"Step Trace", 1, "Steps"};
    if (isAnyOf(tid, {"100001", "Scope Name"}))
        return {"Scope Layer", 4, "Scopes"};
    if (pid == "12000")
        return {"Overlap Analysis", 8, overlapThread(tid)};
    if (pid == "10000")
        return collectivesPlan(tid);
    if (isAnyOf(tid, {"100003", "HostCpuOps"}) || tid.starts_with("Host CPU"))
        return {"CPU OP", 2, "Host operators"};
    if (pid == "11000" || timeline == File::CpuTimeline)
        return {"CPU OP", 2, std::string(tid)};
    if (timeline == File::GpuTimeline && pid != "13000" && isAnyOf(tid, {"Ops", "GpuOps", "100002", "0"}))
        return {"MindSpore", 3, "GPU operators"};
    if (timeline == File::GpuTimeline)
        return {gpuProcess, 5, std::string(tid)};
    if (pid == "9000")
        return {"Ascend AI CPU", 6, std::string(tid), "AI_CPU"};
    return {streamsProcess, 5, std::string(tid), "AI_CORE"};
}

bool isCollectiveName(std::string_view name) {
    name = shortName(name);
    return isAnyOf(name.substr(0, name.find("-op")),
                   {"AllReduce", "AllGather", "ReduceScatter", "Broadcast", "AlltoAll", "AllToAllv"});
}

class LaneSorter {
public:
    LaneSorter(File timeline, trace::TraceData& data) : m_timeline(timeline), m_data(data) {
        for (std::uint32_t lane = 0; lane < data.lanes.size(); ++lane) {
            m_device = m_device ? m_device : deviceInPid(data.keys.lanes[lane][0]);
            m_hasCollectives = m_hasCollectives || data.keys.lanes[lane][0] == "10000";
        }
    }

    void move(std::uint32_t lane) {
        const auto [pid, tid, sub] = m_data.keys.lanes[lane];
        if (sub != trace::sublane::main || m_data.lanes[lane].empty())
            return;
        const LanePlan plan = planOf(m_timeline, pid, tid);
        const LanePlan collectives = collectivesPlan(tid);
        const std::optional<int> device = deviceInPid(pid) ? deviceInPid(pid) : m_device;
        std::map<model::LabelId, std::pair<std::uint32_t, model::LabelId>> moves; // to a lane and a label
        std::exchange(m_data.lanes[lane], {}).drain([&](model::SliceDraft slice) {
            const auto [entry, isNew] = moves.try_emplace(slice.label);
            if (isNew) {
                // The earliest versions leave collectives among the kernels.
                const bool stray = plan.process == streamsProcess && !m_hasCollectives &&
                                   isCollectiveName(m_data.keys.labels[slice.label][0]);
                const LanePlan& own = stray ? collectives : plan;
                entry->second = {laneFor(own, device), labelFor(own, slice.label)};
            }
            slice.label = entry->second.second;
            m_data.lanes[entry->second.first].add(slice);
        });
    }

private:
    std::uint32_t laneFor(const LanePlan& plan, std::optional<int> device) {
        const std::string place = (m_timeline == File::GpuTimeline ? "GPU" : "NPU") +
                                  (device ? ' ' + std::to_string(*device) : std::string());
        const std::string pid = place + ' ' + std::string(plan.process);
        const bool onDevice = plan.process == gpuProcess || !plan.taskType.empty();
        if (m_named.insert(pid).second)
            m_data.nameProcess(pid, plan.process, plan.sortIndex, onDevice ? place : "");
        return m_data.lane({pid, plan.thread, trace::sublane::main});
    }

    model::LabelId labelFor(const LanePlan& plan, model::LabelId label) {
        auto [name, category, taskType, details] = m_data.keys.labels[label];
        if (plan.process == gpuProcess)
            category = startsWithAnyOf(lowerAscii(name), {"memcpy", "memset"}) ? "gpu_memcpy" : "kernel";
        return m_data.keys.labels.intern({name, category, plan.taskType, details});
    }

    File m_timeline;
    trace::TraceData& m_data;
    std::optional<int> m_device;
    bool m_hasCollectives = false;
    std::set<std::string> m_named;
};

} // namespace

void sortLanes(File timeline, trace::TraceData& data) {
    bool named = false;
    for (trace::Metadata& entry : data.metadata) {
        if (entry.name != "process_name")
            continue;
        named = true;
        if (const QRegularExpressionMatch match =
                matchName(R"(^(.+) Rank\d+$)", QString::fromStdString(entry.value));
            match.hasMatch())
            entry.value = match.captured(1).toStdString();
    }
    if (named)
        return;
    LaneSorter sorter(timeline, data);
    for (std::uint32_t lane = 0, end = static_cast<std::uint32_t>(data.lanes.size()); lane < end; ++lane)
        sorter.move(lane);
}

} // namespace importers::mindspore
