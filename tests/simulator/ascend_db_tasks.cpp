// See ascend_db_tasks.h.
#include "tests/simulator/ascend_db_tasks.h"

#include "tests/simulator/truth_counts.h"

namespace simulator {
namespace {

std::vector<AscendDbFile::Enumeration::Entry> rdmaTypesOf(const JobSpec& spec) {
    std::vector<AscendDbFile::Enumeration::Entry> types{{65'535, "INVALID_TYPE"}};
    if (spec.cluster)
        types.emplace_back(1, "RDMA_SEND_PAYLOAD");
    return types;
}

} // namespace

TaskTables::TaskTables(AscendDbFile& file)
    : m_file(file),
      m_calls(file.createTable("CANN_API", "startNs INTEGER,endNs INTEGER,type INTEGER,globalTid INTEGER,"
                                           "connectionId INTEGER PRIMARY KEY,name INTEGER")),
      m_tasks(file.createTable("TASK", "startNs INTEGER,endNs INTEGER,deviceId INTEGER,connectionId INTEGER,"
                                       "globalTaskId INTEGER,globalPid INTEGER,taskType INTEGER,"
                                       "contextId INTEGER,streamId INTEGER,taskId INTEGER,modelId INTEGER")),
      m_kernels(file.createTable("COMPUTE_TASK_INFO",
                                 "name INTEGER,globalTaskId INTEGER PRIMARY KEY,blockDim INTEGER,"
                                 "mixBlockDim INTEGER,taskType INTEGER,opType INTEGER,inputFormats INTEGER,"
                                 "inputDataTypes INTEGER,inputShapes INTEGER,outputFormats INTEGER,"
                                 "outputDataTypes INTEGER,outputShapes INTEGER,attrInfo INTEGER,"
                                 "opState INTEGER,hf32Eligible INTEGER")),
      m_copies(file.createTable("MEMCPY_INFO",
                                "globalTaskId INTEGER PRIMARY KEY,size NUMERIC,memcpyOperation INTEGER")),
      m_collectives(file.createTable("COMMUNICATION_OP",
                                     "opName INTEGER,startNs INTEGER,endNs INTEGER,connectionId INTEGER,"
                                     "groupName INTEGER,opId INTEGER PRIMARY KEY,relay INTEGER,retry INTEGER,"
                                     "dataType INTEGER,algType INTEGER,count NUMERIC,opType INTEGER")),
      m_planeTasks(file.createTable("COMMUNICATION_TASK_INFO",
                                    "name INTEGER,globalTaskId INTEGER,taskType INTEGER,planeId INTEGER,"
                                    "groupName INTEGER,notifyId INTEGER,rdmaType INTEGER,srcRank INTEGER,"
                                    "dstRank INTEGER,transportType INTEGER,size INTEGER,dataType INTEGER,"
                                    "linkType INTEGER,opId INTEGER")),
      m_directions(file, "ENUM_MEMCPY_OPERATION",
                   {{1, "host to device"}, {2, "device to host"}, {3, "device to device"}}),
      m_dataTypes(file, "ENUM_HCCL_DATA_TYPE", {{11, collectiveDataType}, {65'535, "INVALID_TYPE"}}),
      m_links(file, "ENUM_HCCL_LINK_TYPE", {{0, "ON_CHIP"}, {1, "HCCS"}, {3, "ROCE"}}),
      m_transports(file, "ENUM_HCCL_TRANSPORT_TYPE", {{0, "SDMA"}, {1, "RDMA"}, {2, "LOCAL"}}),
      m_rdmaTypes(file, "ENUM_HCCL_RDMA_TYPE", rdmaTypesOf(file.spec)) {
    if (!file.spec.counters)
        return;
    m_counters = file.createTable("TASK_PMU_INFO", "globalTaskId INTEGER,name INTEGER,value NUMERIC");
    for (const PipeMetric& metric : pipeMetrics())
        m_metricNames.push_back(file.text(metric.databaseName));
}

void TaskTables::write(const AscendTask& task) {
    const std::int64_t thread = m_file.globalTid(task.queued() ? m_file.place.queueTid() : m_file.place.pid);
    for (const CannCall& call : task.calls) {
        m_calls.add({call.time.startNs, call.time.endNs, static_cast<int>(call.level), thread,
                     call.connection, m_file.text(call.name)});
        countSlice(m_file.truth, call.time);
    }
    if (task.launched())
        ++m_file.truth.flows;
    if (task.kernel) {
        writeKernel(task, *task.kernel);
    } else if (task.kind() == TaskKind::Exchange) {
        writeExchange(task);
    } else if (task.queued()) {
        const std::int64_t id = writeSlice(task, task.name, task.timed->device, task.contextId);
        if (!task.direction.empty())
            m_copies.add({id, task.timed->task->bytes, m_directions[task.direction]});
    }
}

void TaskTables::writeKernel(const AscendTask& task, const KernelDescription& kernel) {
    const std::string_view type = kernel.core == "AI_VECTOR_CORE" ? "KERNEL_AIVEC" : "KERNEL_AICORE";
    if (task.contextId != noId)
        writeRow(task, type, task.timed->device, noId);
    const std::int64_t id = writeSlice(task, type, task.timed->device, task.contextId);
    const auto text = [this](std::string_view value) { return m_file.text(value); };
    m_kernels.add({text(task.name), id, kernel.blockDim, kernel.mixBlockDim, text(kernel.core),
                   text(kernel.type), text(kernel.inputs.formats), text(kernel.inputs.dataTypes),
                   text(kernel.inputs.shapes), text(kernel.outputs.formats), text(kernel.outputs.dataTypes),
                   text(kernel.outputs.shapes), text("N/A"), text("dynamic"), text("NO")});
    if (!m_counters)
        return;
    for (std::size_t i = 0; i < pipeMetricCount; ++i) {
        const bool ratio = pipeMetrics()[i].unit == PipeMetric::Unit::Permille;
        m_counters->add({id, m_metricNames[i], static_cast<double>(task.counters[i]) / (ratio ? 1000 : 1)});
    }
}

void TaskTables::writeExchange(const AscendTask& task) {
    const Span time = task.timed->device;
    const std::int64_t name = m_file.text(task.name), operatorId = ++m_collectiveRows;
    const std::int64_t group = m_file.text(task.group->id);
    m_collectives.add({name, time.startNs, time.endNs, task.connection, group, operatorId, 0, 0,
                       m_dataTypes[collectiveDataType], m_file.text(task.algorithm), task.count(),
                       m_file.text(task.names().hcclType)});
    countSlice(m_file.truth, time);
    writeRow(task, "AI_CORE", time, noId);
    for (std::int64_t context = 0; context < std::ssize(task.planeTasks); ++context) {
        const PlaneTask& part = task.planeTasks[context];
        const std::int64_t id = writeSlice(task, part.hardwareName, part.time, context);
        m_planeTasks.add({name, id, m_file.text(part.name), part.plane, group, part.notifyId,
                          m_rdmaTypes[part.name == "RDMASend" ? "RDMA_SEND_PAYLOAD" : "INVALID_TYPE"],
                          task.place, part.peer, m_transports[part.transport], part.bytes,
                          m_dataTypes[part.dataType], m_links[part.link], operatorId});
        countSlice(m_file.truth, part.time);
    }
}

std::int64_t TaskTables::writeRow(const AscendTask& task, std::string_view type, Span time,
                                  std::int64_t context) {
    m_tasks.add({time.startNs, time.endNs, m_file.place.device, task.connection, m_taskRows, m_file.place.pid,
                 m_file.text(type), context, task.streamId(), task.taskId, noId});
    return m_taskRows++;
}

std::int64_t TaskTables::writeSlice(const AscendTask& task, std::string_view type, Span time,
                                    std::int64_t context) {
    countSlice(m_file.truth, time);
    return writeRow(task, type, time, context);
}

} // namespace simulator
