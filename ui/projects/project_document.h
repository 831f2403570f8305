// A project as a file: opening and saving it, what has changed since, and its sources that are missing.
#pragma once

#include "importers/io/archive_places.h"
#include "ui/project.h"
#include "ui/projects/project_contents.h"

namespace ui {

class Session;
struct ProjectReading;

class ProjectDocument final : public QObject {
    Q_OBJECT
public:
    explicit ProjectDocument(Project& project);

    Session& session() const { return *m_session; }
    // Empty until it is saved or opened.
    const QString& file() const { return m_file; }
    // Whether something would be lost. The layout and the history of queries do not count.
    bool isModified() const;
    // Asks the user, if it is modified.
    bool mayLeave();
    ProjectContents contents();

    // Each asks first whether it may leave. If the file is refused, what is open stays.
    void startAnew();
    void open(const QString& path, const QList<int>& onlyRanks = {});
    // Returns why it could not, or an empty text.
    QString saveAs(const QString& path);

    const std::vector<ProjectEntry>& missing() const { return m_missing; }
    QString lastPlaceOf(std::size_t missing) const;
    bool isAboutMissing(const model::Diagnostic& diagnostic) const;
    // `place` is the source itself or its folder. The others are looked for where the same move leads.
    void relocate(std::size_t missing, const QString& place);
    void forgetMissing(const std::set<std::size_t>& missing);

    void addPlaces(const importers::ArchivePlaces& places) { m_places.merge(places); }
    // Or the archive that it was unpacked from.
    QString usersFileOf(const QString& path) const;

    WindowLayout layout;

Q_SIGNALS:
    // Its file, or anything that it holds.
    void changed();
    // The window answers these two at once: the second by updating `layout`.
    void aboutToDiscard(bool& allowed);
    void layoutWanted();
    // Before the jobs come, and after.
    void layoutReplaced();
    void opened(const QString& path);

private:
    JobNotes storedNotesOf(const Job& job) const;
    std::vector<ProjectEntry> entries() const;
    void adopt(const QString& path, const ProjectReading& reading);
    void adoptMoved(const ProjectReading& reading);
    JobPtr addEntries(const ProjectReading& reading);
    void reportMissing(model::Diagnostics diagnostics);
    void noteSaved();
    void takeLooseQueries();

    Project& m_project;
    Session* m_session = nullptr;
    QString m_file;
    std::optional<ProjectContents> m_saved; // none if it is unknown
    std::vector<ProjectEntry> m_missing;
    importers::PathMap m_lastSeen;
    importers::ArchivePlaces m_places;
    QueryNotes m_looseQueries; // as they were last stored
};

} // namespace ui
