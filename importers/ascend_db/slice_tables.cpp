#include "importers/ascend_db/kernel_rows.h"
#include "importers/ascend_db/tables.h"
#include "importers/labels/label_details.h"

namespace importers::ascend_db {
namespace {

constexpr std::int64_t none = 0xFFFF'FFFF;

std::int64_t threadOf(std::optional<std::int64_t> globalTid) {
    return globalTid.value_or(0) & 0xFFFF'FFFF; // the process id is in the upper half
}

// Every table's first two columns are the start and the end.
class SliceReader {
public:
    SliceReader(Database& database, LaneWriter& lanes) : m_database(database), m_lanes(lanes) {}

    void readTasks() {
        trace::KeyPool<2> described;
        KernelInfo kernels(m_database, described);
        std::vector<model::LabelId> kernelLabels;
        for (std::uint32_t id = 0; id < described.size(); ++id)
            kernelLabels.push_back(m_lanes.label({described[id][0], "", "KERNEL_", described[id][1]}));
        m_database.scan("COMMUNICATION_TASK_INFO", {"globalTaskId", "taskType", "planeId", "groupName"},
                        [this](const IntegerRow& row) {
                            m_planeTasks.add(row.integer(0).value_or(-1),
                                             {row.rowId(), plainLabel(row.integer(1)),
                                              row.integer(2).value_or(0) & 0xFFFF,
                                              m_database.text(row.integer(3))});
                        });
        m_planeTasks.sort();

        // Mixed-core kernels and collectives have a row without a context that only wraps their real tasks.
        std::vector<TaskKey> wrapped;
        std::vector<Task> mayWrap;
        std::size_t planeTasksPlaced = 0;
        m_database.scan(
            "TASK",
            {"startNs", "endNs", "deviceId", "streamId", "taskId", "connectionId", "contextId",
             "globalTaskId", "taskType"},
            [&](const IntegerRow& row) {
                const TaskKey key{row.integer(5).value_or(none), row.integer(2).value_or(0),
                                  row.integer(3).value_or(0), row.integer(4).value_or(0)};
                const std::optional<std::uint32_t> kernel = kernels.labelOf(row.integer(7).value_or(-2));
                const Task task{key,
                                sliceOf(SliceTable::Task, row,
                                        kernel ? kernelLabels[*kernel] : plainLabel(row.integer(8), "TASK"),
                                        key.connection),
                                kernel || m_database.text(row.integer(8)).starts_with("MEMCPY")};
                const bool hasContext = row.integer(6).value_or(none) != none;
                planeTasksPlaced += addPlaneTasks(row, m_anyDevice = key.device);
                if (hasContext && (wrapped.empty() || wrapped.back() != key))
                    wrapped.push_back(key);
                hasContext || kernel ? addTask(task) : mayWrap.push_back(task);
            });
        std::ranges::sort(wrapped);
        std::size_t at = 0;
        for (const Task& task : mayWrap) {
            at = model::gallopNear(std::size_t{0}, wrapped.size(), at,
                                   [&](std::size_t i) { return wrapped[i] < task.key; });
            if (at == wrapped.size() || wrapped[at] != task.key)
                addTask(task);
        }
        if (planeTasksPlaced < m_planeTasks.all().size())
            m_database.warn(Messages::tr("A row of table COMMUNICATION_TASK_INFO was dropped because table "
                                         "TASK has no times for it."),
                            static_cast<std::int64_t>(m_planeTasks.all().size() - planeTasksPlaced));
    }

    void readCollectives() {
        const CollectiveDetails details(m_database);
        m_database.scan("COMMUNICATION_OP",
                        QStringList{"startNs", "endNs", "opName", "connectionId", "groupName", "deviceId"} +
                            CollectiveDetails::columns(),
                        [&](const IntegerRow& row) {
                            const auto known = m_deviceOfGroup.find(m_database.text(row.integer(4)));
                            const std::int64_t device = row.integer(5).value_or(
                                known != m_deviceOfGroup.end() ? known->second : m_anyDevice);
                            const std::int64_t group = groupNumber(m_database.text(row.integer(4)));
                            const std::uint32_t lane =
                                m_lanes.lane(Layer::Collectives, group << 20, device, trace::sublane::main,
                                             "Group %1 Communication", group);
                            const model::LabelId label =
                                m_lanes.label({m_database.text(row.integer(2)), "", "", details.of(row, 6)});
                            if (const auto anchor = m_lanes.add(
                                    lane, sliceOf(SliceTable::Collective, row, label, row.integer(3)));
                                anchor && row.integer(3).value_or(none) != none)
                                m_work.add(*row.integer(3), *anchor);
                        });
        m_work.sort();
    }

    void readCann() {
        const std::map<std::int64_t, std::string> prefixes{
            {20000, "AscendCL@"}, {15000, "Model@"}, {10000, "Node@"}, {5500, "Hccl@"}, {5000, "Runtime@"}};
        IdCache<2> labels;
        m_database.scan("CANN_API", {"startNs", "endNs", "name", "type", "connectionId", "globalTid"},
                        [&](const IntegerRow& row) {
                            const model::LabelId label = labels.of(idsIn<2>(row, 2), [&] {
                                const auto prefix = prefixes.find(row.integer(3).value_or(0));
                                return m_lanes.label({(prefix != prefixes.end() ? prefix->second : "") +
                                                      std::string(m_database.text(row.integer(2)))});
                            });
                            if (const auto anchor =
                                    m_lanes.add(m_lanes.lane(Layer::Cann, threadOf(row.integer(5))),
                                                sliceOf(SliceTable::Cann, row, label, row.integer(4))))
                                addLaunches(FlowKind::HostToDevice, *anchor, row.integer(4).value_or(none));
                        });
    }

    void readFramework() {
        // PYTORCH_API.connectionId is a key into this table, and no connection id itself.
        ValuesById<std::int64_t> connections;
        m_database.scan("CONNECTION_IDS", {"id", "connectionId"}, [&](const IntegerRow& row) {
            connections.add(row.integer(0).value_or(-1), row.integer(1).value_or(none));
        });
        connections.sort();
        IdCache<4> labels;
        ValuesById<Anchor> queueEnds;
        ValuesById<Anchor> operatorEnds;
        m_database.scan(
            "PYTORCH_API",
            {"startNs", "endNs", "name", "type", "inputShapes", "inputDtypes", "connectionId", "globalTid"},
            [&](const IntegerRow& row) {
                const bool queue = row.integer(3) == queueType;
                const std::uint32_t lane =
                    m_lanes.lane(Layer::Python, threadOf(row.integer(7)), {},
                                 row.integer(3) == frameType ? trace::sublane::python : trace::sublane::main);
                const auto anchor = m_lanes.add(
                    lane, sliceOf(SliceTable::Framework, row,
                                  labels.of(idsIn<4>(row, 2), [&] { return frameworkLabel(row); })));
                if (!anchor || !row.integer(6))
                    return;
                for (const auto& [id, connection] : connections.of(*row.integer(6))) {
                    if (queue || !addLaunches(FlowKind::Launch, *anchor, connection))
                        (queue ? queueEnds : operatorEnds).add(connection, *anchor);
                }
            });
        joinEnds(FlowKind::Queue, queueEnds);
        joinEnds(FlowKind::ForwardToBackward, operatorEnds);
    }

    void readMarks() {
        m_database.scan(
            "MSTX_EVENTS", {"startNs", "endNs", "message", "globalTid"}, [this](const IntegerRow& row) {
                LaneWriter::Slice slice = sliceOf(SliceTable::Marker, row, plainLabel(row.integer(2)));
                slice.time = validTime(row.integer(0), row.integer(1) ? row.integer(1) : row.integer(0));
                m_lanes.add(m_lanes.lane(Layer::Markers, threadOf(row.integer(3))), slice);
            });
        m_database.scan("GC_RECORD", {"startNs", "endNs", "globalTid"}, [this](const IntegerRow& row) {
            m_lanes.add(m_lanes.lane(Layer::GarbageCollection, threadOf(row.integer(2))),
                        sliceOf(SliceTable::GarbageCollection, row, m_lanes.label({"GC"})));
        });
    }

private:
    static constexpr std::int64_t queueType = 50002;
    static constexpr std::int64_t frameType = 50003;

    // Connections rise with time, so with those first, neighbouring rows sort near each other.
    struct TaskKey {
        std::int64_t connection;
        std::int64_t device;
        std::int64_t stream;
        std::int64_t number;

        auto operator<=>(const TaskKey&) const = default;
    };
    struct Task {
        TaskKey key;
        LaneWriter::Slice slice;
        bool isWork; // a collective's connection is also that of all its tasks, which must not each get an
                     // arrow
    };
    struct PlaneTask {
        std::int64_t rowId;
        model::LabelId label;
        std::int64_t plane;
        std::string_view group;
    };

    static LaneWriter::Slice sliceOf(SliceTable table, const IntegerRow& row, model::LabelId label,
                                     std::optional<std::int64_t> connection = {}) {
        return {row.rowId(), validTime(row.integer(0), row.integer(1)), label,
                connection ? trace::linkOf(static_cast<std::uint64_t>(*connection)) : 0, table};
    }

    model::LabelId plainLabel(std::optional<std::int64_t> name, std::string_view taskType = "") {
        return m_plainLabels.of({name.value_or(-1), std::ssize(taskType)}, [&] {
            return m_lanes.label({m_database.text(name), "", taskType});
        });
    }

    model::LabelId frameworkLabel(const IntegerRow& row) {
        const std::string_view name = m_database.text(row.integer(2));
        const std::string_view category = row.integer(3) == frameType   ? "python_function"
                                          : row.integer(3) != queueType ? "cpu_op"
                                          : name.starts_with("Dequeue") ? "dequeue"
                                                                        : "enqueue";
        std::string details;
        for (const std::string_view list : {m_database.text(row.integer(4)), m_database.text(row.integer(5))})
            addDetail(details, listsTypes(list) ? Detail::Dtypes : Detail::Shapes, list);
        return m_lanes.label({name, category, "", details});
    }

    std::int64_t groupNumber(std::string_view name) {
        return m_groups.try_emplace(name, std::ssize(m_groups)).first->second;
    }

    std::size_t addPlaneTasks(const IntegerRow& row, std::int64_t device) {
        const auto planeTasks = m_planeTasks.of(row.integer(7).value_or(-2));
        for (const auto& [id, task] : planeTasks) {
            m_deviceOfGroup[task.group] = device;
            LaneWriter::Slice slice = sliceOf(SliceTable::PlaneTask, row, task.label);
            slice.rowId = task.rowId;
            m_lanes.add(m_lanes.lane(Layer::Collectives, (groupNumber(task.group) << 20) + task.plane + 1,
                                     device, trace::sublane::main, "Plane %1", task.plane),
                        slice);
        }
        return planeTasks.size();
    }

    void addTask(const Task& task) {
        const auto [connection, device, stream, number] = task.key;
        const auto anchor = m_lanes.add(m_lanes.lane(Layer::Hardware, stream, device), task.slice);
        if (anchor && task.isWork && connection != none)
            m_work.add(connection, *anchor);
    }

    bool addLaunches(FlowKind kind, Anchor from, std::int64_t connection) {
        const auto work = m_work.of(connection);
        for (const auto& [id, to] : work)
            m_lanes.addFlow(kind, from, to);
        return !work.empty();
    }

    // Slices that share a connection are joined, from the earlier to the later.
    void joinEnds(FlowKind kind, ValuesById<Anchor>& ends) {
        ends.sort();
        const auto all = ends.all();
        for (std::size_t first = 0, at = 1; at < all.size(); ++at) {
            first = all[at].first == all[first].first ? first : at;
            const auto [from, to] =
                std::ranges::minmax(all[first].second, all[at].second, {}, &Anchor::timeNs);
            if (first != at)
                m_lanes.addFlow(kind, from, to);
        }
    }

    Database& m_database;
    LaneWriter& m_lanes;
    IdCache<2> m_plainLabels;
    ValuesById<PlaneTask> m_planeTasks; // by global task id
    ValuesById<Anchor> m_work;          // by connection id
    std::map<std::string_view, std::int64_t> m_groups;
    std::map<std::string_view, std::int64_t> m_deviceOfGroup;
    std::int64_t m_anyDevice = 0;
};

} // namespace

void readSlices(Database& database, LaneWriter& lanes, const std::function<void(double)>& progress) {
    constexpr std::pair<Layer, const char*> mainLayers[] = {{Layer::Hardware, "TASK"},
                                                            {Layer::Collectives, "COMMUNICATION_OP"},
                                                            {Layer::Cann, "CANN_API"},
                                                            {Layer::Python, "PYTORCH_API"}};
    // The device's work comes first, so that the host's rows can point at it.
    constexpr void (SliceReader::*stages[])() = {&SliceReader::readTasks, &SliceReader::readCollectives,
                                                 &SliceReader::readCann, &SliceReader::readFramework};
    const bool addsAny = std::ranges::any_of(mainLayers, [&](const auto& layer) {
        return !lanes.isInTrace(layer.first) && database.file().has(layer.second);
    });
    SliceReader reader(database, lanes);
    for (std::size_t stage = 0; addsAny && stage < std::size(stages); ++stage) {
        (reader.*stages[stage])();
        progress(static_cast<double>(stage + 1) / std::size(stages));
    }
    reader.readMarks();
}

} // namespace importers::ascend_db
