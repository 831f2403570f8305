// Keeps a copy of the open project on disk while the window runs, and brings back one that a crash has left.
#pragma once

#include "ui/projects/project_contents.h"

#include <QLockFile>
#include <QTimer>

namespace ui {

class Project;
class ProjectDocument;

class Session final : public QObject {
    Q_OBJECT
public:
    Session(Project& project, ProjectDocument& document);

    // Opens the paths. With none, or with the project that a crash interrupted, it restores that work
    // instead.
    void start(const QString& folder, const QStringList& paths);
    // On a clean exit.
    void end();

    // What a crash has left, and is not restored yet; empty for nothing.
    QString offered() const { return m_left && !m_restoring ? m_left->name : QString(); }
    void restore();
    void discard();

Q_SIGNALS:
    void offerChanged();
    void restored();

private:
    // A session's file is its lock's holder's.
    struct Held {
        QString file;
        std::unique_ptr<QLockFile> lock;
        QString name;
        QString projectFile;
    };

    static std::optional<Held> hold(const QString& file);
    std::optional<Held> findLeft(const QString& wantedProject) const;
    void takeOver(const QString& path);
    void followProgress();
    bool write();

    Project& m_project;
    ProjectDocument& m_document;
    QString m_folder;
    std::optional<Held> m_own;
    std::optional<Held> m_left;
    bool m_restoring = false;
    bool m_onTrial = false; // what was restored is still loading
    std::optional<ProjectContents> m_written;
    QTimer m_timer;
};

} // namespace ui
