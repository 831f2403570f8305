// Leads from a call of the pre-check to the call of that name in an open dump, or says why it cannot.
#pragma once

#include "ui/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ui {

class DumpLink final : public QWidget {
    Q_OBJECT
public:
    explicit DumpLink(Workspace& workspace);

    // As a dump names it: "Torch.matmul.0.forward".
    void setCall(std::string name);
    void follow();

private:
    std::vector<JobPtr> openDumps() const;
    void reset();

    Workspace& m_workspace;
    QPushButton* m_button;
    QLabel* m_note;
    std::string m_call;
    widgets::LatestTask m_task;
};

} // namespace ui
