// See ascend_writer.h. This file has the folder and the framework's ranges; the other ascend_* files have the
// rest of the trace.
#include "tests/simulator/ascend_writer.h"

#include "tests/simulator/ascend_counters.h"
#include "tests/simulator/ascend_overlap.h"
#include "tests/simulator/ascend_tasks.h"
#include "tests/simulator/pytorch_events.h"

namespace simulator {
namespace {

constexpr std::string_view listSeparator = R"(;\r\n)";

// The strings "Input Dims" and "Input type".
std::pair<std::string, std::string> inputStrings(const std::vector<Tensor>& inputs) {
    std::string dimensions, types;
    for (const Tensor& tensor : inputs) {
        const std::string_view separator = &tensor == inputs.data() ? "" : listSeparator;
        dimensions.append(separator);
        for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis)
            dimensions.append(axis == 0 ? "" : ",").append(std::to_string(tensor.shape[axis]));
        types.append(separator).append(scalarTypeName(tensor.type));
    }
    return {std::move(dimensions), std::move(types)};
}

// Innermost first. nn.Module frames are the profiler's invention, and no part of a call stack.
std::string callStack(const StepSchedule& step, int index) {
    std::string stack;
    while ((index = step.enclosing(index, RangeKind::PythonFrame)) != noRange) {
        const Range& frame = *step.ranges[index].range;
        if (frame.moduleId < 0)
            stack.append(stack.empty() ? "" : listSeparator).append(frame.name);
    }
    return stack;
}

// Steps and annotations are operators too in this format.
void writeAscendOperator(EventStream& events, const Lane& lane, const StepSchedule& step, int index,
                         bool stacks) {
    const Range& range = *step.ranges[index].range;
    const auto [dimensions, types] = inputStrings(range.inputs);
    const std::string stack = stacks ? callStack(step, index) : std::string();
    std::array<Argument, 3> details;
    std::size_t count = 0;
    if (!range.inputs.empty()) {
        details[count++] = {"Input Dims", dimensions};
        details[count++] = {"Input type", types};
    }
    if (!stack.empty())
        details[count++] = {"Call stack", stack};
    const bool backwardNode = range.thread == Thread::Backward && range.sequence >= 0;
    events.slice(lane, "cpu_op", range.kind == RangeKind::Step ? step.stepName() : range.name,
                 step.ranges[index].time,
                 {{"Sequence number", step.sequenceOf(range)}, {"Fwd thread id", backwardNode ? 1 : 0}},
                 std::span(details).first(count));
    writeAutogradLink(events, lane, step, index);
}

void writeAscendRanges(EventStream& events, const AscendLanes& lanes, const StepSchedule& step, bool stacks) {
    for (int index = 0; index < std::ssize(step.ranges); ++index) {
        const Range& range = *step.ranges[index].range;
        if (range.kind != RangeKind::PythonFrame)
            writeAscendOperator(events, lanes.python(range.thread), step, index, stacks);
        else if (stacks)
            writePythonFrame(events, lanes.python(range.thread), step, index);
    }
}

void writeTraceView(const JobSchedule& job, const Placement& place, RankTruth& truth) {
    const AscendLanes lanes(place, job.spec().ranks);
    OutputFile file(truth.trace);
    file << "[";
    EventStream events(file, {.quotedTimes = true, .baseTimeNs = 0, .separator = ", "}, truth);
    AscendTasks tasks(events, lanes, job.spec().ranks, truth);
    AscendOverlap overlap(events, lanes);
    AscendCounters counters(events, lanes, job.startNs(), job.program().residentBytes);
    job.replay(place.rank, [&](const StepSchedule& step) {
        truth.steps.push_back(step.number);
        writeAscendRanges(events, lanes, step, job.spec().stacks);
        tasks.write(step);
        overlap.write(step);
        counters.write(step);
    });
    lanes.describe(events);
    file << "]";
    file.close();
}

void writeProfilerInfo(const std::filesystem::path& path, const JobSpec& spec, const Placement& place,
                       std::int64_t endNs) {
    const std::string_view stacks = spec.stacks ? "true" : "false";
    OutputFile file(path);
    file << R"({
    "config": {
        "common_config": {
            "activities": ["ProfilerActivity.CPU", "ProfilerActivity.NPU"],
            "schedule": {"wait": 0, "active": )"
         << spec.steps << R"(, "warmup": 0, "repeat": 1, "skip_first": )" << JobSchedule::firstStepNumber
         << R"(},
            "record_shapes": true,
            "profile_memory": true,
            "with_flops": false,
            "with_stack": )"
         << stacks << R"(,
            "with_modules": )"
         << stacks << R"(
        },
        "experimental_config": {
            "_profiler_level": "Level2",
            "_aic_metrics": "ACL_AICORE_NONE",
            "_l2_cache": false,
            "_data_simplification": true,
            "_export_type": "text"
        }
    },
)";
    file << R"(    "end_info": {"collectionTimeEnd": )" << endNs << "},\n"
         << R"(    "rank_id": )" << place.rank << ",\n"
         << R"(    "host_name": ")" << place.hostName() << "\",\n"
         << R"(    "simulated": true)"
         << "\n}\n";
    file.close();
}

} // namespace

RankTruth writeAscendRank(const JobSchedule& job, int rank, const std::filesystem::path& folder) {
    const Placement place(rank);
    const std::string number = std::to_string(rank);
    const std::filesystem::path root = folder / ("rank" + number + "_ascend_pt");
    const char* const name = job.spec().gzip ? "trace_view.json.gz" : "trace_view.json";
    RankTruth truth{rank, place.device, root / "ASCEND_PROFILER_OUTPUT" / name};
    writeTraceView(job, place, truth);
    writeProfilerInfo(root / ("profiler_info_" + number + ".json"), job.spec(), place, truth.endNs + 100'000);
    return truth;
}

} // namespace simulator
