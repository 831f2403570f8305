// The monitor's tables. A row of a finding leads to its curve.
#pragma once

#include "ui/monitor/monitor_answer.h"
#include "ui/stages/stage_state.h"
#include "ui/views/view.h"

#include <set>

namespace ui {

class MonitorTableView final : public View {
    Q_OBJECT
public:
    enum class Listing { Anomalies, Partings, Values };

    MonitorTableView(StageState& state, Listing listing);

protected:
    void refresh() override;

private:
    void showValues();
    void chooseRow(std::size_t row);

    StageState& m_state;
    Listing m_listing;
    widgets::TableWidget* m_table;
    analysis::monitor::HealthPtr m_health;
    std::set<std::size_t> m_open; // the anomalies whose consequences are listed
    std::optional<std::size_t> m_row;
    std::vector<model::monitor::CurvePtr> m_listed;
    std::weak_ptr<const Job> m_job;
};

} // namespace ui
