// The monitor's findings and numbers as tables, and as msprobe's anomaly files.
#pragma once

#include "analysis/monitor/health.h"
#include "model/table.h"

#include <set>

namespace analysis::monitor {

struct AnomalyRow {
    const Health* health = nullptr;
    const Episode* episode = nullptr;
    std::size_t anomaly = 0;
    bool isCause = true;
};

// The anomalies, and below those that are open, their consequences.
std::vector<AnomalyRow> anomalyRows(const Health& health, const std::set<std::size_t>& open);
model::Table anomalyTree(const HealthPtr& health, const std::set<std::size_t>& open);

model::Table anomaliesTable(const std::vector<HealthPtr>& runs);
model::Table consequencesTable(const std::vector<HealthPtr>& runs);
model::Table partingsTable(const std::vector<HealthPtr>& runs);
model::Table runsTable(const std::vector<HealthPtr>& runs);
// A row for each of the curves' points, or for those at that step.
model::Table pointsTable(const std::vector<CurvePtr>& curves, std::optional<int> step = {});

// Paths within the output folder, with their JSON: anomaly.json for each rank, and anomaly_analyse.json.
std::vector<std::pair<std::string, std::string>> msprobeAnomalyFiles(const Health& health);

} // namespace analysis::monitor
