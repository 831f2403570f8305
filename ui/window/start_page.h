// What the window shows first: where to drop, recent items, samples and the stages of a migration.
#pragma once

#include "ui/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace ui {

class StartPage final : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(Workspace& workspace);

    void setDropTarget(bool hot);

Q_SIGNALS:
    void importRequested();
    void jobChosen(const ui::JobPtr& job);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDropArea();
    void refresh();

    Project& m_project;
    QWidget* m_dropArea = nullptr;
    QLabel* m_problem;
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace ui
