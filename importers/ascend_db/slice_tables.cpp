#include "importers/ascend_db/tables.h"
#include "importers/messages.h"

namespace importers::ascend_db {
namespace {

constexpr std::int64_t none = 0xFFFF'FFFF;

std::int64_t threadOf(std::optional<std::int64_t> globalTid) {
    return globalTid.value_or(0) & 0xFFFF'FFFF; // the process id is in the upper half
}

class SliceReader {
public:
    SliceReader(Database& database, LaneWriter& lanes) : m_database(database), m_lanes(lanes) {}

    // The two tables that say what a row of TASK is.
    void readTaskInfo() {
        m_database.read("COMPUTE_TASK_INFO", {"globalTaskId", "name"}, [this](const SqliteRow& row) {
            m_kernelNames[row.integer(0).value_or(-1)] = m_database.text(row.integer(1));
        });
        m_database.read("COMMUNICATION_TASK_INFO", {"globalTaskId", "taskType", "planeId", "groupName"},
                        [this](const SqliteRow& row) {
                            m_planeTasks.emplace(row.integer(0).value_or(-1),
                                                 PlaneTask{row.rowId(), m_database.text(row.integer(1)),
                                                           row.integer(2).value_or(0) & 0xFFFF,
                                                           m_database.text(row.integer(3))});
                        });
        m_database.read("TASK", {"deviceId", "streamId", "taskId", "connectionId", "contextId"},
                        [this](const SqliteRow& row) {
                            if (row.integer(4).value_or(none) != none)
                                m_wrapped.insert(taskKey(row));
                        });
    }

    void readTasks() {
        m_database.read("TASK",
                        {"deviceId", "streamId", "taskId", "connectionId", "contextId", "startNs", "endNs",
                         "globalTaskId", "taskType"},
                        [this](const SqliteRow& row) { addTask(row); });
        if (!m_planeTasks.empty())
            m_database.warn(Messages::tr("A row of table COMMUNICATION_TASK_INFO was dropped because table "
                                         "TASK has no times for it."),
                            std::ssize(m_planeTasks));
    }

    void readCollectives() {
        m_database.read(
            "COMMUNICATION_OP", {"startNs", "endNs", "opName", "connectionId", "groupName", "deviceId"},
            [this](const SqliteRow& row) {
                const auto known = m_deviceOfGroup.find(m_database.text(row.integer(4)));
                const std::int64_t device =
                    row.integer(5).value_or(known != m_deviceOfGroup.end() ? known->second : m_anyDevice);
                const std::int64_t group = groupNumber(m_database.text(row.integer(4)));
                const std::uint32_t lane =
                    m_lanes.lane(Layer::Collectives, group << 20, device, trace::sublane::main,
                                 "Group " + std::to_string(group) + " Communication");
                if (const auto anchor = m_lanes.add(lane, {SliceTable::Collective,
                                                           row.rowId(),
                                                           row.integer(0),
                                                           row.integer(1),
                                                           {m_database.text(row.integer(2))},
                                                           row.integer(3)}))
                    m_work.emplace(row.integer(3).value_or(none), *anchor);
            });
        m_work.erase(none);
    }

    void readCann() {
        const std::map<std::int64_t, std::string> prefixes{
            {20000, "AscendCL@"}, {15000, "Model@"}, {10000, "Node@"}, {5500, "Hccl@"}, {5000, "Runtime@"}};
        m_database.read(
            "CANN_API", {"startNs", "endNs", "name", "connectionId", "globalTid", "type"},
            [&](const SqliteRow& row) {
                const auto prefix = prefixes.find(row.integer(5).value_or(0));
                const std::string name = (prefix != prefixes.end() ? prefix->second : "") +
                                         std::string(m_database.text(row.integer(2)));
                const auto anchor = m_lanes.add(
                    m_lanes.lane(Layer::Cann, threadOf(row.integer(4))),
                    {SliceTable::Cann, row.rowId(), row.integer(0), row.integer(1), {name}, row.integer(3)});
                if (anchor)
                    addLaunches("HostToDevice", *anchor, row.integer(3).value_or(none));
            });
    }

    void readFramework() {
        // PYTORCH_API.connectionId is a key into this table, and no connection id itself.
        std::unordered_multimap<std::int64_t, std::int64_t> connections;
        m_database.read("CONNECTION_IDS", {"id", "connectionId"}, [&](const SqliteRow& row) {
            connections.emplace(row.integer(0).value_or(-1), row.integer(1).value_or(none));
        });
        std::unordered_map<std::int64_t, Anchor> firstEnds[2]; // of operators, and of queue hops
        m_database.read(
            "PYTORCH_API", {"startNs", "endNs", "name", "connectionId", "globalTid", "type"},
            [&](const SqliteRow& row) {
                const std::string_view name = m_database.text(row.integer(2));
                const bool queue = row.integer(5) == 50002;
                const bool python = row.integer(5) == 50003;
                const std::string_view category = python                        ? "python_function"
                                                  : !queue                      ? "cpu_op"
                                                  : name.starts_with("Dequeue") ? "dequeue"
                                                                                : "enqueue";
                const std::uint32_t lane =
                    m_lanes.lane(Layer::Python, threadOf(row.integer(4)), {},
                                 python ? trace::sublane::python : trace::sublane::main);
                const auto anchor = m_lanes.add(
                    lane,
                    {SliceTable::Framework, row.rowId(), row.integer(0), row.integer(1), {name, category}});
                for (auto [at, end] = connections.equal_range(row.integer(3).value_or(-2));
                     anchor && at != end; ++at) {
                    if (!queue && addLaunches("async_npu", *anchor, at->second))
                        continue;
                    if (const auto [other, isFirst] =
                            firstEnds[queue ? 1 : 0].try_emplace(at->second, *anchor);
                        !isFirst) {
                        const bool earlier = other->second.timeNs <= anchor->timeNs;
                        m_lanes.addFlow(queue ? "async_task_queue" : "fwdbwd",
                                        earlier ? other->second : *anchor, earlier ? *anchor : other->second);
                    }
                }
            });
    }

    void readMarks() {
        m_database.read("MSTX_EVENTS", {"startNs", "endNs", "message", "globalTid"},
                        [this](const SqliteRow& row) {
                            m_lanes.add(m_lanes.lane(Layer::Markers, threadOf(row.integer(3))),
                                        {SliceTable::Marker,
                                         row.rowId(),
                                         row.integer(0),
                                         row.integer(1) ? row.integer(1) : row.integer(0),
                                         {m_database.text(row.integer(2))}});
                        });
        m_database.read("GC_RECORD", {"startNs", "endNs", "globalTid"}, [this](const SqliteRow& row) {
            m_lanes.add(m_lanes.lane(Layer::GarbageCollection, threadOf(row.integer(2))),
                        {SliceTable::GarbageCollection, row.rowId(), row.integer(0), row.integer(1), {"GC"}});
        });
    }

private:
    struct PlaneTask {
        std::int64_t rowId;
        std::string_view name;
        std::int64_t plane;
        std::string_view group;
    };

    static std::array<std::int64_t, 4> taskKey(const SqliteRow& row) {
        return {row.integer(0).value_or(0), row.integer(1).value_or(0), row.integer(2).value_or(0),
                row.integer(3).value_or(none)};
    }

    std::int64_t groupNumber(std::string_view name) {
        return m_groups.try_emplace(name, std::ssize(m_groups)).first->second;
    }

    void addTask(const SqliteRow& row) {
        const auto [device, stream, task, connection] = taskKey(row);
        const std::int64_t globalId = row.integer(7).value_or(-2);
        const auto kernel = m_kernelNames.find(globalId);
        const bool isKernel = kernel != m_kernelNames.end();
        m_anyDevice = device;
        for (auto [at, end] = m_planeTasks.equal_range(globalId); at != end; at = m_planeTasks.erase(at)) {
            const PlaneTask& plane = at->second;
            m_deviceOfGroup[plane.group] = device;
            const std::uint32_t lane =
                m_lanes.lane(Layer::Collectives, (groupNumber(plane.group) << 20) + plane.plane + 1, device,
                             trace::sublane::main, "Plane " + std::to_string(plane.plane));
            m_lanes.add(lane,
                        {SliceTable::PlaneTask, plane.rowId, row.integer(5), row.integer(6), {plane.name}});
        }
        // Mixed-core kernels and collectives have a row that only wraps their real tasks.
        if (!isKernel && row.integer(4).value_or(none) == none && m_wrapped.contains(taskKey(row)))
            return;
        const std::string_view type = m_database.text(row.integer(8));
        const trace::KeyPool<3>::Parts label{isKernel ? kernel->second : type, "",
                                             isKernel ? "KERNEL_" : "TASK"};
        const auto anchor =
            m_lanes.add(m_lanes.lane(Layer::Hardware, stream, device),
                        {SliceTable::Task, row.rowId(), row.integer(5), row.integer(6), label, connection});
        // A collective's connection is also that of all its tasks, which must not each get an arrow.
        if (anchor && (isKernel || type.starts_with("MEMCPY")))
            m_work.emplace(connection, *anchor);
    }

    bool addLaunches(std::string_view kind, Anchor from, std::int64_t connection) {
        const auto [first, end] = m_work.equal_range(connection);
        for (auto at = first; at != end; ++at)
            m_lanes.addFlow(kind, from, at->second);
        return first != end;
    }

    Database& m_database;
    LaneWriter& m_lanes;
    std::unordered_map<std::int64_t, std::string_view>
        m_kernelNames; // by global task id, as are the plane tasks
    std::unordered_multimap<std::int64_t, PlaneTask> m_planeTasks;
    std::set<std::array<std::int64_t, 4>> m_wrapped;
    std::unordered_multimap<std::int64_t, Anchor> m_work; // by connection id
    std::map<std::string_view, std::int64_t> m_groups;
    std::map<std::string_view, std::int64_t> m_deviceOfGroup;
    std::int64_t m_anyDevice = 0;
};

} // namespace

void readSlices(Database& database, LaneWriter& lanes, const std::function<void(double)>& progress) {
    // The device's work comes first, so that the host's rows can point at it.
    constexpr void (SliceReader::*stages[])() = {&SliceReader::readTaskInfo,    &SliceReader::readTasks,
                                                 &SliceReader::readCollectives, &SliceReader::readCann,
                                                 &SliceReader::readFramework,   &SliceReader::readMarks};
    SliceReader reader(database, lanes);
    double done = 0;
    for (const auto stage : stages) {
        (reader.*stage)();
        progress(++done / std::size(stages));
    }
}

} // namespace importers::ascend_db
