// See ascend_database.h. This file has the counters, the memory and the step times; the ascend_db_* files
// have the timeline.
#include "tests/simulator/ascend_database.h"

#include "tests/simulator/ascend_db_communication.h"
#include "tests/simulator/ascend_db_framework.h"
#include "tests/simulator/ascend_db_tasks.h"

#include <set>
#include <tuple>

namespace simulator {
namespace {

double fromThousandths(std::int64_t value) {
    return static_cast<double>(value) / 1000;
}

class CounterTables {
public:
    explicit CounterTables(AscendDbFile& file)
        : m_file(file),
          m_frequency(file.createTable("AICORE_FREQ", "deviceId INTEGER,timestampNs NUMERIC,freq INTEGER")),
          m_bandwidth(file.createTable(
              "HBM", "deviceId INTEGER,timestampNs INTEGER,bandwidth NUMERIC,hbmId INTEGER,type INTEGER")),
          m_memory(file.createTable(
              "NPU_MEM", "type INTEGER,ddr NUMERIC,hbm NUMERIC,timestampNs INTEGER,deviceId INTEGER")) {}

    void write(const CounterSample& sample) {
        // The rates keep their fraction of a byte, so that they convert back to the trace's MB/s exactly.
        constexpr double megabyte = 1 << 20;
        constexpr int series = 7; // a row of NPU_MEM holds two
        const int device = m_file.place.device;
        m_frequency.add({device, sample.timeNs, sample.megahertz});
        m_bandwidth.add(
            {device, sample.timeNs, fromThousandths(sample.readRate) * megabyte, 0, m_file.text("read")});
        m_bandwidth.add(
            {device, sample.timeNs, fromThousandths(sample.writeRate) * megabyte, 0, m_file.text("write")});
        m_memory.add({m_file.text("app"), 0, sample.processKb * 1024, sample.timeNs, device});
        m_memory.add({m_file.text("device"), 0, sample.deviceKb * 1024, sample.timeNs, device});
        m_file.truth.counterSamples += series;
    }

private:
    AscendDbFile& m_file;
    SqliteOutput::Table m_frequency, m_bandwidth, m_memory;
};

class MemoryTables {
public:
    explicit MemoryTables(AscendDbFile& file)
        : m_file(file),
          m_records(file.createTable("MEMORY_RECORD",
                                     "component INTEGER,timestamp INTEGER,totalAllocated INTEGER,"
                                     "totalReserved INTEGER,totalActive INTEGER,"
                                     "streamPtr INTEGER,deviceId INTEGER")),
          m_blocks(file.createTable("OP_MEMORY",
                                    "name INTEGER,size INTEGER,allocationTime INTEGER,releaseTime INTEGER,"
                                    "activeReleaseTime INTEGER,duration INTEGER,activeDuration INTEGER,"
                                    "allocationTotalAllocated INTEGER,allocationTotalReserved INTEGER,"
                                    "allocationTotalActive INTEGER,releaseTotalAllocated INTEGER,"
                                    "releaseTotalReserved INTEGER,releaseTotalActive INTEGER,"
                                    "streamPtr INTEGER,deviceId INTEGER")),
          m_modules(file.createTable(
              "NPU_MODULE_MEM",
              "moduleId INTEGER,timestampNs INTEGER,totalReserved NUMERIC,deviceId INTEGER")),
          m_moduleNames(file.createTable("ENUM_MODULE", "id INTEGER PRIMARY KEY,name TEXT")) {}

    void write(const AscendStep& step) {
        const int device = m_file.place.device;
        for (const auto& [component, level] : step.memoryRecords)
            m_records.add({m_file.text(component), level.timeNs, level.allocatedBytes, level.reservedBytes,
                           level.activeBytes, level.stream(), device});
        for (const MemoryBlock& block : step.memoryBlocks)
            writeBlock(block);
        for (const CounterSample& sample : step.samples) {
            for (const DriverModule& driver : sample.modules) {
                if (m_namedModules.insert(driver.id).second)
                    m_moduleNames.add({driver.id, driver.name});
                m_modules.add({driver.id, sample.timeNs, driver.reservedBytes, device});
            }
        }
    }

private:
    void writeBlock(const MemoryBlock& block) {
        const MemoryLevel &start = block.allocation, end = block.release.value_or(MemoryLevel{});
        const auto released = [&](std::int64_t value) { return block.release ? value : SqlInteger(); };
        const auto active = [&](std::int64_t value) { return end.activeBytes ? value : SqlInteger(); };
        const std::int64_t durationNs = end.timeNs - start.timeNs;
        m_blocks.add({m_file.text(block.owner), block.bytes, start.timeNs, released(end.timeNs),
                      active(end.timeNs), released(durationNs), active(durationNs), start.allocatedBytes,
                      start.reservedBytes, start.activeBytes, released(end.allocatedBytes),
                      released(end.reservedBytes), end.activeBytes, start.stream(), m_file.place.device});
    }

    AscendDbFile& m_file;
    SqliteOutput::Table m_records, m_blocks, m_modules, m_moduleNames;
    std::set<int> m_namedModules;
};

class AscendDatabase final : public AscendOutput {
public:
    AscendDatabase(const JobSpec& spec, const AscendMetadata& metadata, RankTruth& truth)
        : m_file(spec, metadata, truth), m_tasks(m_file), m_counters(m_file),
          m_analysis(truth.database.parent_path() / "analysis.db"),
          m_stepTimes(m_analysis.createTable(
              "StepTraceTime", "step TEXT,computing NUMERIC,communication_not_overlapped NUMERIC,"
                               "overlapped NUMERIC,communication NUMERIC,free NUMERIC,"
                               "stage NUMERIC,bubble NUMERIC,"
                               "communication_not_overlapped_and_exclude_receive NUMERIC,"
                               "preparing NUMERIC")) {
        if (spec.host)
            m_framework.emplace(m_file);
        if (spec.memory)
            m_memory.emplace(m_file);
        if (spec.cluster)
            m_communication.emplace(m_analysis);
    }

    void write(const AscendStep& step) override {
        if (m_framework)
            m_framework->write(step);
        for (const AscendTask& task : step.tasks)
            m_tasks.write(task);
        for (const CounterSample& sample : step.samples)
            m_counters.write(sample);
        if (m_memory)
            m_memory->write(step);
        if (step.figures)
            writeFigures(*step.figures);
        if (m_communication && step.communication)
            m_communication->write(*step.communication);
    }

    void close() override {
        m_file.close();
        m_analysis.close();
    }

private:
    void writeFigures(const StepFigures& figures) {
        std::apply(
            [&](auto... durationsNs) {
                m_stepTimes.add({figures.step, fromThousandths(durationsNs)...});
            },
            figures.columnsNs);
    }

    AscendDbFile m_file;
    TaskTables m_tasks;
    CounterTables m_counters;
    std::optional<FrameworkTables> m_framework;
    std::optional<MemoryTables> m_memory;
    SqliteOutput m_analysis;
    SqliteOutput::Table m_stepTimes;
    std::optional<CommunicationTables> m_communication;
};

} // namespace

std::unique_ptr<AscendOutput> openAscendDatabase(const JobSpec& spec, const AscendMetadata& metadata,
                                                 RankTruth& truth) {
    return std::make_unique<AscendDatabase>(spec, metadata, truth);
}

} // namespace simulator
