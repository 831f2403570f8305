// The tables and settings that the profiler itself wrote.
#pragma once

#include "ui/views/table_view.h"

class QComboBox;

namespace ui {

class ScopeControls;

class RecordedView final : public TableView {
    Q_OBJECT
public:
    explicit RecordedView(Workspace& workspace);

private:
    void refresh() override;

    ScopeControls* m_scope;
    QComboBox* m_name;
    QLabel* m_problem;
    QString m_chosen = "step_trace_time";
};

} // namespace ui
