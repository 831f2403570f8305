// The stages of a migration in order: what each needs, how to collect it, and its verdict once it is open.
#pragma once

#include "ui/stages/stage_guide.h"

#include <QScrollArea>

namespace ui {

class StageRow;

class StageList final : public QScrollArea {
    Q_OBJECT
public:
    explicit StageList(Workspace& workspace);

Q_SIGNALS:
    void jobChosen(const ui::JobPtr& job);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    std::vector<StageRow*> m_rows;
};

} // namespace ui
