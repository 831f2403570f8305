// The tables of analysis.db that hold what communication.json and communication_matrix.json do.
#pragma once

#include "tests/simulator/communication_report.h"
#include "tests/simulator/sqlite_output.h"

namespace simulator {

class CommunicationTables {
public:
    explicit CommunicationTables(SqliteOutput& file);

    void write(const CommunicationReport& step) const;

private:
    void writeTraffic(const std::string& step, const ExchangeReport& report, std::string_view transport,
                      const Traffic& traffic) const;

    SqliteOutput::Table m_bandwidths, m_links, m_times;
};

} // namespace simulator
