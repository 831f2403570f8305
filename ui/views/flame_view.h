// The flame graph of the workspace's rank and step.
#pragma once

#include "analysis/flame/flame.h"
#include "ui/views/page_view.h"

class QComboBox;
class QLineEdit;

namespace widgets {
class FlameGraph;
}

namespace ui {

class AnswerText;
class BaselineSwitch;
class ScopeControls;

class FlameView final : public PageView {
    Q_OBJECT
public:
    explicit FlameView(Workspace& workspace);

private:
    QWidget* buildPage();
    void refresh() override;
    void describe();
    void sayChange();

    QComboBox* m_time;
    QComboBox* m_stacks;
    QComboBox* m_direction;
    ScopeControls* m_scope;
    BaselineSwitch* m_difference;
    AnswerText* m_answer;
    QLineEdit* m_find;
    QLabel* m_status;
    widgets::FlameGraph* m_graph;
    QString m_lack;
    bool m_timeChosen = false; // by the user, for this job
};

} // namespace ui
