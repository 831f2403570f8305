// Operators by name, type, shape, core, module or code, for the workspace's rank and step.
#pragma once

#include "ui/views/table_view.h"

class QCheckBox;
class QComboBox;

namespace widgets {
class SplitChart;
}

namespace ui {

class ScopeControls;

class OperatorsView final : public TableView {
    Q_OBJECT
public:
    explicit OperatorsView(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    analysis::OperatorQuery query() const;
    void ask();
    void refresh() override;
    void present(model::Table table, const QString& lack);

    QComboBox* m_of;
    QComboBox* m_by;
    QComboBox* m_only; // a class or a phase
    ScopeControls* m_scope;
    QCheckBox* m_counters;
    QLabel* m_lack;
    widgets::SplitChart* m_top;
    std::optional<analysis::OperatorQuery> m_asked;
};

} // namespace ui
