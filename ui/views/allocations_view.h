// The tables behind the memory curve: what is alive, what grows, every block, the steps and the components.
#pragma once

#include "ui/views/table_view.h"

class QComboBox;

namespace ui {

class AllocationsView final : public TableView {
    Q_OBJECT
public:
    explicit AllocationsView(Workspace& workspace);

private:
    void follow();
    void refresh() override;

    QComboBox* m_list;
    QComboBox* m_by;
    QLabel* m_summary;
    std::tuple<std::optional<analysis::PoolRef>, MemoryQuestion, std::size_t> m_asked; // and how many ranks
};

} // namespace ui
