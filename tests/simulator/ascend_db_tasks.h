// The tables of a profiler database that follow a task from CANN to the device.
#pragma once

#include "tests/simulator/ascend_db_file.h"
#include "tests/simulator/ascend_step.h"

namespace simulator {

class TaskTables {
public:
    explicit TaskTables(AscendDbFile& file);

    void write(const AscendTask& task);

private:
    void writeKernel(const AscendTask& task, const KernelDescription& kernel);
    void writeExchange(const AscendTask& task);
    // These return the global task id. A wrapper row surrounds the rows with a context, and is no slice.
    std::int64_t writeRow(const AscendTask& task, std::string_view type, Span time, std::int64_t context);
    std::int64_t writeSlice(const AscendTask& task, std::string_view type, Span time, std::int64_t context);

    AscendDbFile& m_file;
    SqliteOutput::Table m_calls, m_tasks, m_kernels, m_copies, m_collectives, m_planeTasks;
    std::optional<SqliteOutput::Table> m_counters;
    std::vector<std::int64_t> m_metricNames;
    AscendDbFile::Enumeration m_directions, m_dataTypes, m_links, m_transports, m_rdmaTypes;
    std::int64_t m_taskRows = 0, m_collectiveRows = 0;
};

} // namespace simulator
