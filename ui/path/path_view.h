// The critical path's totals by operator or kind, their pieces, and what a change would make of the step.
#pragma once

#include "ui/path/path_state.h"
#include "ui/views/table_view.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace ui {

class ScopeControls;

class PathView final : public TableView {
    Q_OBJECT
public:
    explicit PathView(PathState& state);

    PathState& state() const { return m_state; }

protected:
    void refresh() override;

private:
    QWidget* buildWhatIf();
    void connectRows();
    void offerChanges(const analysis::path::DependencyGraph& graph);
    void offerFaster(const std::string& name);
    void predict();

    PathState& m_state;
    ScopeControls* m_scope;
    QComboBox* m_by;
    QLabel* m_sentence;
    QCheckBox* m_faster;
    QDoubleSpinBox* m_times;
    QCheckBox* m_noLaunchGaps;
    QCheckBox* m_noPeerWaits;
    QComboBox* m_likePeers;
    std::string m_fasterName;
};

} // namespace ui
