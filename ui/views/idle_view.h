// A step's idle time, grouped by cause and by the host code that ran meanwhile.
#pragma once

#include "ui/views/table_view.h"

class QComboBox;

namespace ui {

class ScopeControls;

class IdleView final : public TableView {
    Q_OBJECT
public:
    explicit IdleView(Workspace& workspace);

private:
    void refresh() override;

    ScopeControls* m_scope;
    QComboBox* m_cause;
    QLabel* m_summary;
    std::pair<std::optional<analysis::IdleCause>, std::size_t> m_asked; // and the device
};

} // namespace ui
