// Beside the cluster's pictures: the rank in question against its peers, the ways on from it, and the
// classes.
#pragma once

#include "ui/cluster/cluster_scene.h"

class QDockWidget;
class QLabel;
class QListWidget;
class QPushButton;

namespace ui {

class RankPanel final : public QWidget {
    Q_OBJECT
public:
    // Its keys work while `view` is in front, wherever the focus is.
    RankPanel(ClusterState& state, QDockWidget* view);

    void present(const std::shared_ptr<const ClusterScene>& scene);

protected:
    void changeEvent(QEvent* event) override;

private:
    QPushButton* addButton(QDockWidget* view, const char* name, Qt::Key key,
                           const std::function<void(int)>& act);
    void showFigures();
    void listClasses();

    ClusterState& m_state;
    std::shared_ptr<const ClusterScene> m_scene;
    QLabel* m_title;
    QLabel* m_place;
    QLabel* m_figures;
    QPushButton* m_timeline;
    QPushButton* m_lateness;
    QListWidget* m_classes;
};

} // namespace ui
