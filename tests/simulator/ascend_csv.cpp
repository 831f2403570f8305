// See ascend_csv.h.
#include "tests/simulator/ascend_csv.h"

#include "tests/simulator/csv_output.h"

#include <algorithm>

namespace simulator {
namespace {

std::string kernelHeader(const JobSpec& spec) {
    std::string header = spec.host ? "Step Id," : "";
    header +=
        "Model ID,Task ID,Stream ID,Name,Type,OP State,Accelerator Core,Start Time(us),Duration(us),"
        "Wait Time(us),Block Dim,Mix Block Dim,HF32 Eligible,Input Shapes,Input Data Types,Input Formats,"
        "Output Shapes,Output Data Types,Output Formats,Context ID";
    if (!spec.counters)
        return header;
    for (const PipeMetric& metric : pipeMetrics())
        header.append(",").append(metric.column);
    return header + ",cube_utilization(%)";
}

class AscendTimeCsv final : public AscendOutput {
public:
    AscendTimeCsv(const JobSpec& spec, const std::filesystem::path& folder)
        : m_spec(spec), m_kernels(folder / "kernel_details.csv", kernelHeader(spec)),
          m_steps(folder / "step_trace_time.csv",
                  "Step,Computing,Communication(Not Overlapped),Overlapped,Communication,Free,Stage,Bubble,"
                  "Communication(Not Overlapped and Exclude Receive),Preparing") {}

    void write(const AscendStep& step) override {
        // Sorting within a step is enough, because its device work ends before the next one's begins.
        std::vector<const AscendTask*> rows;
        for (const AscendTask& task : step.tasks)
            if (task.listed())
                rows.push_back(&task);
        std::ranges::sort(rows, {}, [](const AscendTask* task) { return task->timed->device.startNs; });
        for (const AscendTask* task : rows) {
            if (m_spec.host)
                m_kernels.add(step.schedule.number);
            if (task->kernel)
                addKernel(*task, *task->kernel);
            else
                addCollective(*task);
            m_kernels.endRow("N/A");
        }
        if (step.figures) {
            m_steps.add(step.figures->step);
            for (const std::int64_t durationNs : step.figures->columnsNs)
                m_steps.add(Thousandths{durationNs});
            m_steps.endRow();
        }
    }

    void close() override {
        m_kernels.close();
        m_steps.close();
    }

private:
    void addKernel(const AscendTask& task, const KernelDescription& kernel) {
        m_kernels.add(noId, task.taskId, task.streamId(), task.name, kernel.type, "dynamic", kernel.core);
        addTimes(task.timed->device);
        m_kernels.add(kernel.blockDim, kernel.mixBlockDim, "NO");
        for (const TensorTexts* tensors : {&kernel.inputs, &kernel.outputs})
            m_kernels.add(tensors->shapes, tensors->dataTypes, tensors->formats);
        m_kernels.add(task.contextId == noId ? "N/A" : std::to_string(task.contextId));
        if (!m_spec.counters)
            return;
        for (std::size_t i = 0; i < pipeMetricCount; ++i) {
            if (pipeMetrics()[i].unit == PipeMetric::Unit::Cycles)
                m_kernels.add(task.counters[i]);
            else
                m_kernels.add(Thousandths{task.counters[i]});
        }
        m_kernels.add(Thousandths{cubeUtilisation(task.counters, task.timed->device)});
    }

    void addCollective(const AscendTask& task) {
        m_kernels.add(noId, "N/A", "N/A", task.name, task.names().hcclType, "N/A", "HCCL");
        addTimes(task.timed->device);
        m_kernels.add(0);
    }

    void addTimes(Span time) {
        const std::int64_t waitNs =
            std::max<std::int64_t>(0, time.startNs - m_previousEndNs.value_or(time.startNs));
        m_kernels.add(TabbedTime{time.startNs}, Thousandths{time.durationNs()}, Thousandths{waitNs});
        m_previousEndNs = time.endNs;
    }

    const JobSpec& m_spec;
    CsvOutput m_kernels, m_steps;
    std::optional<std::int64_t> m_previousEndNs;
};

std::optional<BinaryFraction> megabytes(std::optional<std::int64_t> bytes) {
    return bytes ? std::optional(BinaryFraction{*bytes, 20}) : std::nullopt;
}

class AscendMemoryCsv final : public AscendOutput {
public:
    AscendMemoryCsv(int device, const std::filesystem::path& folder)
        : m_device("NPU:" + std::to_string(device)),
          m_records(folder / "memory_record.csv",
                    "Component,Timestamp(us),Total Allocated(MB),Total Reserved(MB),"
                    "Total Active(MB),Stream Ptr,Device Type"),
          m_blocks(folder / "operator_memory.csv",
                   "Name,Size(KB),Allocation Time(us),Release Time(us),Active Release Time(us),Duration(us),"
                   "Active Duration(us),Allocation Total Allocated(MB),Allocation Total Reserved(MB),"
                   "Allocation Total Active(MB),Release Total Allocated(MB),Release Total Reserved(MB),"
                   "Release Total Active(MB),Stream Ptr,Device Type"),
          m_modules(folder / "npu_module_mem.csv", "Component,Timestamp(us),Total Reserved(MB),Device") {}

    void write(const AscendStep& step) override {
        for (const CounterSample& sample : step.samples) {
            const TabbedTime time{sample.timeNs};
            m_records.add("APP", time, "", megabytes(sample.processKb * 1024), "", "", m_device).endRow();
            for (const DriverModule& driver : sample.modules)
                m_modules.add(driver.name, time, megabytes(driver.reservedBytes), m_device).endRow();
        }
        for (const auto& [component, level] : step.memoryRecords) {
            m_records.add(component, TabbedTime{level.timeNs});
            addTotals(m_records, level);
            m_records.add(level.stream(), m_device).endRow();
        }
        for (const MemoryBlock& block : step.memoryBlocks)
            writeBlock(block);
    }

    void close() override {
        for (CsvOutput* file : {&m_records, &m_blocks, &m_modules})
            file->close();
    }

private:
    static void addTotals(CsvOutput& file, const MemoryLevel& level) {
        file.add(megabytes(level.allocatedBytes), megabytes(level.reservedBytes),
                 megabytes(level.activeBytes));
    }

    void writeBlock(const MemoryBlock& block) {
        m_blocks.add(std::string(block.ofGraphEngine() ? "cann::" : "").append(block.owner),
                     BinaryFraction{block.bytes, 10}, TabbedTime{block.allocation.timeNs});
        if (block.release) {
            const TabbedTime end{block.release->timeNs}, duration{end.nanoseconds - block.allocation.timeNs};
            if (block.ofGraphEngine())
                m_blocks.add(end, "", Thousandths{duration.nanoseconds}, "");
            else
                m_blocks.add(end, end, duration, duration);
        } else {
            m_blocks.add("", "", "", "");
        }
        addTotals(m_blocks, block.allocation);
        if (block.release)
            addTotals(m_blocks, *block.release);
        else
            m_blocks.add("", "", "");
        m_blocks.add(block.allocation.stream(), m_device).endRow();
    }

    std::string m_device;
    CsvOutput m_records, m_blocks, m_modules;
};

} // namespace

std::unique_ptr<AscendOutput> openAscendTimeCsv(const JobSpec& spec, const std::filesystem::path& folder) {
    return std::make_unique<AscendTimeCsv>(spec, folder);
}

std::unique_ptr<AscendOutput> openAscendMemoryCsv(int device, const std::filesystem::path& folder) {
    return std::make_unique<AscendMemoryCsv>(device, folder);
}

} // namespace simulator
