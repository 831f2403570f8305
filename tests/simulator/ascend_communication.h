// Sums up the plane tasks as msprof does, for communication.json, communication_matrix.json and analysis.db.
#pragma once

#include "tests/simulator/ascend_step.h"

namespace simulator {

class AscendCommunication {
public:
    // Without the host's ranges a capture has no steps, and its one report comes with the last of them.
    explicit AscendCommunication(bool hasSteps) : m_hasSteps(hasSteps) {}

    void addTo(AscendStep& step, bool last);

private:
    using LinkKey = std::tuple<int, Exchange, int>; // the group's number, the type and the peer

    void add(const AscendTask& task);
    void addLinks(std::vector<LinkReport>& calls);

    bool m_hasSteps;
    CommunicationReport m_report;
    std::map<LinkKey, std::vector<LinkReport>> m_calls;
};

} // namespace simulator
