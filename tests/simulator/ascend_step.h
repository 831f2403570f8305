// What the Ascend profiler records of one step, in no file's terms. Every form of the export is written from
// this, which is what makes the forms agree.
#pragma once

#include "tests/simulator/ascend_kernels.h"
#include "tests/simulator/communication_report.h"
#include "tests/simulator/kernel_names.h"

#include <optional>

namespace simulator {

inline constexpr std::int64_t noId = 4'294'967'295;

constexpr int ascendStreamId(const Task& task) {
    return task.stream == Stream::Compute ? 2 : 4 + static_cast<int>(task.role);
}

// The values are the database's.
enum class CannLevel { Runtime = 5'000, Node = 10'000, Acl = 20'000 };

struct CannCall {
    CannLevel level;
    std::string_view name;
    Span time;
    std::int64_t connection;
};

// One part of an exchange.
struct PlaneTask {
    std::string_view name, hardwareName;
    Span time;
    std::int64_t bytes;
    int plane, peer; // the peer is a place in the group
    std::int64_t notifyId;
    std::string_view transport, dataType, link;
};

// A task's whole way: the launching operator and Enqueue, Dequeue and the CANN calls, and the device.
// A synchronisation has only its call, on the main thread.
struct AscendTask {
    const TimedTask* timed;
    Thread thread;
    std::string_view api;     // names the launching operator and the Dequeue
    std::int64_t correlation; // joins Enqueue and Dequeue
    std::vector<CannCall> calls;
    std::int64_t connection; // of the call that owns the work
    std::int64_t launchNs;   // where the arrow from CANN starts

    std::string name;
    std::string_view type;
    std::int64_t taskId, contextId = noId;
    std::string_view direction;        // of a copy
    const KernelDescription* kernel;   // of a kernel, when tables are written
    PipeCounters counters;             // likewise, unless they are off
    std::string_view algorithm;        // of an exchange
    const Group* group;                // likewise
    int place;                         // the rank's own in that
    std::vector<PlaneTask> planeTasks; // the index is the context id

    TaskKind kind() const { return timed->task->kind; }
    int streamId() const { return ascendStreamId(*timed->task); }
    const ExchangeNames& names() const { return exchangeNames(timed->task->exchange); }
    // What HCCL calls the count: the elements of one rank's share, where the tensor is shared out.
    std::int64_t count() const {
        const Task& task = *timed->task;
        const bool shared = task.exchange != Exchange::AllReduce && !task.pointToPoint();
        return task.bytes / 2 / (shared ? group->size() : 1);
    }
    Span enqueue() const { return timed->call.part(55, 90); }
    bool queued() const { return kind() != TaskKind::Synchronize; }
    // Kernels, copies and collectives have an operator and arrows; events have neither.
    bool launched() const {
        return queued() && kind() != TaskKind::RecordEvent && kind() != TaskKind::WaitEvent;
    }
    // In the kernel table.
    bool listed() const { return kind() == TaskKind::Kernel || kind() == TaskKind::Exchange; }
};

inline constexpr std::string_view collectiveDataType = "BFP16";

// The Overlap Analysis lanes. Each list is sorted and disjoint.
struct OverlapSpans {
    std::vector<Span> computing, communicating, exposed, idle;
};

// A row of the step time breakdown.
struct StepFigures {
    std::optional<int> step;               // none for a capture without steps, which has one row
    std::array<std::int64_t, 9> columnsNs; // in the profiler's order, from Computing to Preparing
};

struct DriverModule {
    int id;
    std::string_view name;
    std::int64_t reservedBytes;
};

struct CounterSample {
    std::int64_t timeNs;
    std::int64_t megahertz;
    std::int64_t readRate, writeRate; // thousandths of a MB/s
    std::int64_t processKb, deviceKb;
    std::vector<DriverModule> modules; // sampled less often, so mostly empty
};

struct MemoryLevel {
    std::int64_t timeNs, allocatedBytes, reservedBytes;
    std::optional<std::int64_t> activeBytes; // GE has none, and no stream either

    std::optional<std::int64_t> stream() const {
        constexpr std::int64_t pointer = 1'207'959'552;
        return activeBytes ? std::optional(pointer) : std::nullopt;
    }
};

struct MemoryRecord {
    std::string_view component;
    MemoryLevel level;
};

struct MemoryBlock {
    std::string_view owner;
    std::int64_t bytes;
    MemoryLevel allocation;
    std::optional<MemoryLevel> release;

    bool ofGraphEngine() const { return !allocation.activeBytes; }
};

struct AscendStep {
    const StepSchedule& schedule;
    std::vector<AscendTask> tasks;
    OverlapSpans overlap;
    std::optional<StepFigures> figures;
    std::optional<CommunicationReport> communication;
    std::vector<CounterSample> samples;
    std::vector<MemoryRecord> memoryRecords;
    std::vector<MemoryBlock> memoryBlocks;
};

// One part of the export: the trace, the CSV files or the databases.
class AscendOutput {
public:
    virtual ~AscendOutput() = default;

    virtual void write(const AscendStep& step) = 0;
    // The files are incomplete without this call.
    virtual void close() = 0;
};

} // namespace simulator
