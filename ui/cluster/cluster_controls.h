// The choices that the cluster and communication views share: step, group, type of collective and baseline.
#pragma once

#include "ui/cluster/cluster_state.h"

#include <QWidget>

class QComboBox;

namespace ui {

// "tp 0-7", "dp 0, 8, 16, …", or the end of its id where nothing else is known.
QString groupTitle(const analysis::ClusterGroup& group);

// A box with nothing to choose from is hidden.
class ClusterControls final : public QWidget {
    Q_OBJECT
public:
    ClusterControls(ClusterState& state, bool withType);

    // The job, the step, the group and the type in words.
    QString caption() const;

private:
    void follow();

    ClusterState& m_state;
    bool m_withType;
    analysis::ClusterPtr m_listed;
    QComboBox* m_step;
    QComboBox* m_group;
    QComboBox* m_type;
    QComboBox* m_baseline;
};

} // namespace ui
