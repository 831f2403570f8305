// A cluster's tables of ranks, stragglers, classes, groups and steps. A row chooses its rank.
#pragma once

#include "ui/cluster/cluster_state.h"
#include "ui/views/table_view.h"

class QComboBox;

namespace ui {

class RanksView final : public TableView {
    Q_OBJECT
public:
    explicit RanksView(ClusterState& state);

protected:
    void refresh() override;

private:
    enum List { Ranks, Stragglers, Classes, Groups, Steps, Differences };

    void followAnswer();
    std::optional<int> numberIn(std::size_t row, std::string_view column) const;
    void activate(std::size_t row);
    void showChoice(const model::Table& table);

    ClusterState& m_state;
    QComboBox* m_list;
    QLabel* m_summary;
    std::optional<int> m_chosenHere; // its row is the current one already
};

} // namespace ui
