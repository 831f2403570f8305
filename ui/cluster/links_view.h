// The tables below the communication view. A row that is chosen here is chosen there.
#pragma once

#include "ui/cluster/cluster_state.h"
#include "ui/views/table_view.h"

class QComboBox;
class QToolButton;

namespace ui {

enum class LinksList : std::uint8_t { SlowLinks, AllLinks, Collectives, SingleCollectives };

// With a baseline, the first three compare the two jobs.
model::Table linksTableOf(const ClusterAnswer& answer, LinksList list);

class LinksView final : public TableView {
    Q_OBJECT
public:
    explicit LinksView(ClusterState& state);

private:
    void refresh() override;
    void drop() override;
    void chooseAbove(std::size_t row);

    ClusterState& m_state;
    QComboBox* m_list;
    QLabel* m_summary;
    QToolButton* m_copy = nullptr;
    std::optional<LinksList> m_wanted; // without one, what the job has decides
    std::shared_ptr<const ClusterAnswer> m_shown;
};

} // namespace ui
