// See ascend_writer.h. This file has the folder, and passes each step from the classes that describe it to
// the outputs that the form asks for.
#include "tests/simulator/ascend_writer.h"

#include "tests/simulator/ascend_communication.h"
#include "tests/simulator/ascend_counters.h"
#include "tests/simulator/ascend_csv.h"
#include "tests/simulator/ascend_database.h"
#include "tests/simulator/ascend_memory.h"
#include "tests/simulator/ascend_overlap.h"
#include "tests/simulator/ascend_planes.h"
#include "tests/simulator/ascend_tasks.h"
#include "tests/simulator/ascend_trace.h"
#include "tests/simulator/output_file.h"

namespace simulator {
namespace {

using AscendOutputs = std::vector<std::unique_ptr<AscendOutput>>;

void writeAscendSteps(const JobSchedule& job, const AscendOutputs& outputs, RankTruth& truth) {
    const JobSpec& spec = job.spec();
    AscendTasks tasks(spec, job.topology(), truth);
    AscendOverlap overlap(spec.host);
    AscendCommunication communication(spec.host);
    const std::int64_t residentBytes = job.program(truth.rank).residentBytes;
    AscendCounters counters(job.startNs(truth.rank), residentBytes, spec.cluster ? 20'000'000 : 2'000'000);
    AscendMemory memory(residentBytes, truth);
    job.replay(truth.rank, [&](const StepSchedule& schedule) {
        const bool last = schedule.number == JobSchedule::firstStepNumber + spec.steps - 1;
        if (spec.host)
            truth.steps.push_back(schedule.number);
        AscendStep step{schedule};
        tasks.addTo(step);
        overlap.addTo(step, last);
        if (spec.cluster && spec.form != Form::Trace)
            communication.addTo(step, last);
        if (spec.cluster && spec.cluster->brief)
            for (AscendTask& task : step.tasks)
                std::erase_if(task.planeTasks, [](const PlaneTask& part) { return part.plane != mainPlane; });
        counters.addTo(step);
        if (spec.memory)
            memory.addTo(step, last);
        for (const auto& output : outputs)
            output->write(step);
    });
    for (const auto& output : outputs)
        output->close();
}

void writeProfilerInfo(const std::filesystem::path& path, const JobSpec& spec, const Placement& place,
                       std::int64_t endNs) {
    const bool tables = spec.form != Form::Trace;
    const std::string_view stacks = spec.stacks && spec.host ? "true" : "false";
    const std::string_view exportType = spec.form == Form::Both       ? R"(["text", "db"])"
                                        : spec.form == Form::Database ? R"("db")"
                                                                      : R"("text")";
    OutputFile file(path);
    file << R"({
    "config": {
        "common_config": {
            "activities": [)"
         << (spec.host ? R"("ProfilerActivity.CPU", )" : "") << R"("ProfilerActivity.NPU"],
            "schedule": {"wait": 0, "active": )"
         << spec.steps << R"(, "warmup": 0, "repeat": 1, "skip_first": )" << JobSchedule::firstStepNumber
         << R"(},
            "record_shapes": true,
            "profile_memory": )"
         << (tables && !spec.memory ? "false" : "true") << R"(,
            "with_flops": false,
            "with_stack": )"
         << stacks << R"(,
            "with_modules": )"
         << stacks << R"(
        },
        "experimental_config": {
            "_profiler_level": "Level2",
            "_aic_metrics": "ACL_AICORE_)"
         << (tables && spec.counters ? "PIPE_UTILIZATION" : "NONE") << R"(",
            "_l2_cache": false,
            "_data_simplification": true,
            "_export_type": )"
         << exportType << R"(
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
    const Placement place(job.spec(), rank);
    const std::string number = std::to_string(rank);
    const std::filesystem::path root = folder / ("rank" + number + "_ascend_pt");
    const std::filesystem::path exported = root / "ASCEND_PROFILER_OUTPUT";
    const JobSpec& spec = job.spec();
    RankTruth truth{rank, place.device};
    if (spec.form != Form::Database)
        truth.trace = exported / (spec.gzip ? "trace_view.json.gz" : "trace_view.json");
    if (spec.form == Form::Database || spec.form == Form::Both)
        truth.database = exported / ("ascend_pytorch_profiler_" + number + ".db");
    RankTruth unused = truth; // takes the database's counts when the trace has the same events

    const AscendMetadata metadata = ascendMetadataOf(spec, job.topology(), rank);
    if (spec.cluster && spec.form != Form::Database)
        writeAscendMetadata(root / "profiler_metadata.json", metadata);

    AscendOutputs outputs;
    if (!truth.trace.empty())
        outputs.push_back(openAscendTrace(spec, truth));
    if (!truth.database.empty())
        outputs.push_back(openAscendDatabase(spec, metadata, truth.trace.empty() ? truth : unused));
    if (spec.form == Form::Text || spec.form == Form::Both) {
        outputs.push_back(openAscendTimeCsv(spec, exported));
        if (spec.cluster)
            outputs.push_back(openAscendCommunicationJson(exported));
        if (spec.memory)
            outputs.push_back(openAscendMemoryCsv(place.device, exported));
    }
    writeAscendSteps(job, outputs, truth);
    writeProfilerInfo(root / ("profiler_info_" + number + ".json"), spec, place, truth.endNs + 100'000);
    return truth;
}

} // namespace simulator
