// All that a project file holds, as a value. Its paths are the user's: job.zip/rank0, never the cache's.
#pragma once

#include "importers/project/project_file.h"
#include "ui/job.h"
#include "ui/project_queries.h"

namespace ui {

struct ProjectEntry {
    importers::ProjectSource source;
    JobNotes notes;

    bool operator==(const ProjectEntry&) const = default;
};

struct WindowLayout {
    std::map<QString, QByteArray> docks; // by the area
    QString page;                        // the id of the one in front

    bool operator==(const WindowLayout&) const = default;
};

// What a session adds to a project.
struct SessionState {
    QString file; // of the project; empty if it has none
    bool modified = false;

    bool operator==(const SessionState&) const = default;
};

struct ProjectContents {
    std::vector<ProjectEntry> entries;
    QueryNotes queries;
    WindowLayout layout;
    int shown = 0; // among the entries
    importers::PathMap lastSeen;
    std::optional<SessionState> session;

    bool operator==(const ProjectContents&) const = default;
};

using PathChange = std::function<QString(const QString&)>;
JobNotes withPathsChanged(JobNotes notes, const PathChange& change);

// None if the file is refused. A damaged part of one that can be read is left out, with a warning.
std::optional<ProjectContents> readProject(const QString& path, model::Diagnostics& diagnostics);
// Returns why it could not, or an empty text.
QString writeProject(const QString& path, const ProjectContents& contents);

} // namespace ui
