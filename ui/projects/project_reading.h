// A project with its sources looked for, off the GUI thread: where the file says, or where they have moved.
#pragma once

#include "importers/io/archive_places.h"
#include "ui/projects/project_contents.h"

namespace ui {

struct ProjectReading {
    static ProjectReading ofFile(const QString& path, const QList<int>& onlyRanks,
                                 const std::stop_token& stop);
    // The chosen one is said to be at that place. Those that are not found stay as they were.
    static ProjectReading ofMoved(const std::vector<ProjectEntry>& missing, std::size_t chosen,
                                  const QString& place, const std::stop_token& stop);

    // Empty if it was not found.
    QString jobPathOf(std::size_t entry) const;
    JobNotes followingMove(const JobNotes& notes) const;
    // From the user's places to the paths that jobs and ranks have.
    JobNotes inUse(const JobNotes& notes, const importers::ArchivePlaces& allPlaces) const;

    std::optional<ProjectContents> contents; // none if the file is refused
    model::Diagnostics diagnostics;
    std::vector<importers::Discovery> found; // for each entry
    importers::ArchivePlaces places;

private:
    void discover(const std::stop_token& stop);
    QString moved(const QString& path) const { return importers::movedAlong(path, m_from, m_to); }

    QString m_from;
    QString m_to;
    importers::PathMap m_movedSources;
};

} // namespace ui
