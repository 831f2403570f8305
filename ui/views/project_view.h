// The tree of open jobs and their ranks, with each rank's progress.
#pragma once

#include "ui/views/view.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace ui {

class ProjectView final : public View {
    Q_OBJECT
public:
    explicit ProjectView(Workspace& workspace);

private:
    void addActions();
    void addProjectActions();
    void removeSelected();
    void markBaseline(const JobPtr& job);
    void rebuild();
    void updateStates();
    void choose(QTreeWidgetItem* item);
    JobPtr jobOf(QTreeWidgetItem* item) const;

    QTreeWidget* m_tree;
    std::vector<std::weak_ptr<Job>> m_jobs; // as the tree shows them; null for a heading or what is missing
};

} // namespace ui
