// The tables that torch_npu adds to a profiler database for the Python process: operators, frames, queue
// hops, their connections and the steps.
#pragma once

#include "tests/simulator/ascend_db_file.h"
#include "tests/simulator/ascend_operators.h"
#include "tests/simulator/ascend_step.h"

namespace simulator {

class FrameworkTables {
public:
    explicit FrameworkTables(AscendDbFile& file);

    void write(const AscendStep& step);

private:
    enum class ApiType { Operator = 50'001, Queue = 50'002, PythonFrame = 50'003 };

    struct OperatorColumns {
        SqlInteger sequence, forwardThread, dimensions, types, callChain;
    };

    void writeCollection(Span time);
    void writeOperator(const StepSchedule& step, int index);
    void writeTask(const AscendTask& task);
    void writeApi(ApiType type, std::int64_t tid, std::string_view name, Span time, SqlInteger connection,
                  const OperatorColumns& columns);
    SqlInteger callChainOf(const AscendOperator& op);
    // Returns the key into CONNECTION_IDS.
    std::int64_t connect(std::int64_t connection);
    std::int64_t tidOf(Thread thread) const;

    AscendDbFile& m_file;
    SqliteOutput::Table m_apis, m_connections, m_callChains, m_steps;
    std::optional<SqliteOutput::Table> m_collections;
    std::map<std::vector<std::string_view>, std::int64_t> m_callChainIds; // the frames belong to the Program
    std::int64_t m_connectionRows = 0;
};

} // namespace simulator
