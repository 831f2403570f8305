// What the File menu, the project tree and the banners ask of the user.
#pragma once

#include "ui/project.h"

#include <QCoreApplication>

class QWidget;

namespace ui {

class ProjectDialogs {
    Q_DECLARE_TR_FUNCTIONS(ui::ProjectDialogs)
public:
    ProjectDialogs(Project& project, QWidget* parent) : m_project(project), m_parent(parent) {}

    void addData() const;
    void open() const;
    // These three return false if the user gave up, or it could not be saved.
    bool save() const;
    bool saveAs() const;
    bool saveOrDiscard() const;

    void rename(const JobPtr& job) const;
    void locate(std::size_t missing) const;
    // Opens the folder, or that of the file or its archive, in the file manager.
    void reveal(const QString& path) const;

private:
    QString startFolder() const;
    bool saveTo(const QString& path) const;

    Project& m_project;
    QWidget* m_parent;
};

} // namespace ui
