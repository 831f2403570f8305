// What the window shows while no job is open: where to drop, what is accepted, recent items and a sample.
#pragma once

#include "ui/project.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace ui {

class StartPage final : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(Project& project);

    void setDropTarget(bool hot);

Q_SIGNALS:
    void importRequested();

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
