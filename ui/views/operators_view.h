// Operators by name, for the workspace's rank and step.
#pragma once

#include "ui/views/table_view.h"

class QComboBox;

namespace ui {

class OperatorsView final : public TableView {
    Q_OBJECT
public:
    explicit OperatorsView(Workspace& workspace);

private:
    void fillChoices();
    void narrowWorkspace();
    void refresh();

    QComboBox* m_of;
    QComboBox* m_rank;
    QComboBox* m_step;
    bool m_ofChosen = false; // by the user, for this job
    widgets::LatestTask m_task;
};

} // namespace ui
