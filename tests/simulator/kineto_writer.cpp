// See kineto_writer.h. This file has the document and the framework's events; kineto_tasks.cpp has CUDA's.
#include "tests/simulator/kineto_writer.h"

#include "tests/simulator/kineto_tasks.h"
#include "tests/simulator/pytorch_events.h"
#include "tests/simulator/truth_counts.h"

namespace simulator {
namespace {

int kinetoDeviceCount(const JobSpec& spec) {
    return std::max(devicesPerHost, ranksPerHostOf(spec));
}

void writeProcessGroups(OutputFile& file, const JobSchedule& job, int rank) {
    const std::vector<const Group*> groups = job.topology().groupsOf(rank);
    file << R"(, "pg_count": )" << std::ssize(job.topology().groups()) << R"(, "pg_config": [)";
    for (const Group* group : groups)
        file << (group == groups.front() ? "" : ", ") << R"({"pg_name": ")" << group->number
             << R"(", "pg_desc": ")" << groupDescription(job.spec(), group->role)
             << R"(", "backend_config": "cuda:nccl", "pg_size": )" << group->size() << R"(, "ranks": )"
             << rankList(group->ranks) << "}";
    file << "]";
}

void writeKinetoHeader(OutputFile& file, const JobSchedule& job, const Placement& place) {
    const JobSpec& spec = job.spec();
    file << "{\n  \"schemaVersion\": 1,\n  \"simulated\": true,\n  \"deviceProperties\": [";
    for (int device = 0; device < kinetoDeviceCount(spec); ++device)
        file << (device == 0 ? "\n" : ",\n") << R"(    {"id": )" << device
             << R"(, "name": "NVIDIA A100-SXM4-80GB", "totalGlobalMem": 84987740160, "computeMajor": 8, )"
             << R"("computeMinor": 0, "maxThreadsPerBlock": 1024, "maxThreadsPerMultiprocessor": 2048, )"
             << R"("regsPerBlock": 65536, "warpSize": 32, "sharedMemPerBlock": 49152, "numSms": )"
             << KinetoLanes::multiprocessors << "}";
    file << "\n  ],\n"
         << R"(  "distributedInfo": {"backend": "nccl", "rank": )" << place.rank << R"(, "world_size": )"
         << spec.ranks;
    if (!spec.cluster || spec.cluster->metadata != Metadata::None)
        writeProcessGroups(file, job, place.rank);
    file << "},\n"
         << R"(  "host_name": ")" << place.hostName() << "\",\n"
         << "  \"record_shapes\": 1,\n  \"profile_memory\": 1,\n"
         << (spec.stacks ? "  \"with_stack\": 1,\n" : "") << "  \"traceEvents\": [\n  ";
}

// The JSON arrays "Input Dims" and "Input type".
std::pair<std::string, std::string> inputArrays(const std::vector<Tensor>& inputs) {
    std::string dimensions = "[", types = "[";
    for (const Tensor& tensor : inputs) {
        const std::string_view separator = &tensor == inputs.data() ? "" : ", ";
        dimensions.append(separator).append("[").append(tensor.extents(", ")).append("]");
        types.append(separator).append("\"").append(scalarTypeName(tensor.type)).append("\"");
    }
    return {std::move(dimensions) + ']', std::move(types) + ']'};
}

void writeKinetoOperator(EventStream& events, const Lane& lane, const StepSchedule& step, int index) {
    const Range& range = *step.ranges[index].range;
    const auto [dimensions, types] = inputArrays(range.inputs);
    const Argument autograd[] = {{"Sequence number", step.sequenceOf(range)},
                                 {"Fwd thread id", range.thread == Thread::Backward ? 1 : 0}};
    events.slice(lane, "cpu_op", range.name, step.ranges[index].time,
                 {{"External id", step.firstRangeId + index},
                  {"Input Dims", RawJson{dimensions}},
                  {"Input type", RawJson{types}}},
                 std::span(autograd).first(range.sequence < 0 ? 0 : 2));
    writeAutogradLink(events, lane, step, index);
}

void writeKinetoRanges(EventStream& events, const KinetoLanes& lanes, const StepSchedule& step, bool stacks) {
    for (int index = 0; index < std::ssize(step.ranges); ++index) {
        const TimedRange& timed = step.ranges[index];
        const Lane& lane = lanes.of(timed.range->thread);
        const RangeKind kind = timed.range->kind;
        if (kind == RangeKind::Operator)
            writeKinetoOperator(events, lane, step, index);
        else if (kind == RangeKind::Step || kind == RangeKind::Annotation)
            events.slice(lane, "user_annotation",
                         kind == RangeKind::Step ? step.stepName() : timed.range->name, timed.time,
                         {{"External id", step.firstRangeId + index}});
        else if (stacks)
            writePythonFrame(events, lane, step, index);
    }
}

void writeKinetoMemory(EventStream& events, const KinetoLanes& lanes, const StepSchedule& step, int device) {
    for (const auto& [change, owner, timeNs] : step.memory)
        events.instant(lanes.of(step.threadOf(owner)), "cpu_instant_event", "[memory]", "t", timeNs,
                       {{"Total Reserved", change.reservedBytes},
                        {"Total Allocated", change.allocatedBytes},
                        {"Bytes", change.bytes},
                        {"Addr", change.address},
                        {"Device Id", device},
                        {"Device Type", 1}});
}

// All of the host's GPUs are named, although the rank uses one.
void describeKinetoLanes(EventStream& events, const KinetoLanes& lanes, const JobSpec& spec,
                         const Placement& place, const std::set<Role>& roles) {
    events.describeProcess({place.pid, 0}, "python3", "CPU", place.pid);
    for (int device = 0; device < kinetoDeviceCount(spec); ++device)
        events.describeProcess({device, 0}, "python3", "GPU " + std::to_string(device), 5'000'000 + device);
    const auto describe = [&](const Lane& lane, std::string name, std::int64_t id, const char* suffix) {
        events.describeThread(lane, name.append(std::to_string(id)).append(suffix), id);
    };
    describe(lanes.main, "thread ", place.pid, " (python3)");
    describe(lanes.backward, "thread ", place.backwardTid(), " (pt_autograd_0)");
    describe(lanes.compute, "stream ", KinetoLanes::computeStreamId, " ");
    for (const Role role : roles)
        describe({place.device, KinetoLanes::streamIdOf(role)}, "stream ", KinetoLanes::streamIdOf(role),
                 " ");
}

void writeCaptureSpan(EventStream& events, Span capture) {
    events.slice({"Spans", "PyTorch Profiler"}, "Trace", "PyTorch Profiler (0)", capture, {{"Op count", 0}});
    events.instant({"Traces", "Trace PyTorch Profiler"}, {}, "Iteration Start: PyTorch Profiler", "g",
                   capture.startNs);
    events.instant({"", ""}, {}, "Record Window End", "g", capture.endNs + 250'000);
}

} // namespace

RankTruth writeKinetoRank(const JobSchedule& job, int rank, const std::filesystem::path& folder) {
    constexpr std::int64_t basePeriodNs = 7'889'238'000'000'000; // Kineto rounds its base to a quarter year
    const std::int64_t baseTimeNs = job.startNs(rank) / basePeriodNs * basePeriodNs;
    const JobSpec& spec = job.spec();
    const Placement place(spec, rank);
    const KinetoLanes lanes(place);
    const std::string name =
        "rank" + std::to_string(rank) + '.' + std::to_string(job.startNs(rank)) + ".pt.trace.json";
    RankTruth truth{rank, place.device, folder / (spec.gzip ? name + ".gz" : name)};

    OutputFile file(truth.trace);
    writeKinetoHeader(file, job, place);
    EventStream events(file, {.quotedTimes = false, .baseTimeNs = baseTimeNs, .separator = ",\n  "}, truth);
    KinetoTasks tasks(events, lanes, spec, job.topology(), truth);
    job.replay(rank, [&](const StepSchedule& step) {
        truth.steps.push_back(step.number);
        writeKinetoRanges(events, lanes, step, spec.stacks);
        writeKinetoMemory(events, lanes, step, place.device);
        countAllocations(truth, step);
        tasks.write(step);
    });
    events.timeMetadataAt(job.startNs(rank));
    describeKinetoLanes(events, lanes, spec, place, tasks.roles());
    writeCaptureSpan(events, {job.startNs(rank), truth.endNs + 100'000});
    file << "\n  ],\n  \"traceName\": \"" << name << "\",\n  \"displayTimeUnit\": \"ms\",\n"
         << "  \"baseTimeNanoseconds\": " << baseTimeNs << "\n}\n";
    file.close();
    return truth;
}

} // namespace simulator
