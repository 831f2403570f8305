// What the window remembers between runs: the settings, and the notes on each job (docs/storage.md).
#pragma once

#include "ui/job.h"
#include "ui/project_queries.h"
#include "widgets/theme.h"

namespace ui {

struct Settings {
    std::optional<widgets::ThemeMode> theme; // without one, the system's
    QStringList recentPaths;
    QStringList arrangedJobs; // the last that had pins or an order, newest first
    QByteArray geometry;
    QByteArray docks;
    QByteArray dumpDocks;
    std::map<QString, QByteArray> stageDocks; // by the id of the first page
    QString language;                         // "en" or "zh_CN"; empty for the system's
    int memoryBudgetMb = 2000;

    static constexpr int leastBudgetMb = 100;
    static constexpr int mostBudgetMb = 1'000'000;

    bool operator==(const Settings&) const = default;
};

// Returns why it could not, or an empty text.
QString writeAtomically(const QString& path, const QByteArray& bytes);
QString whyNewerIsNotSaved(const QString& path);

// Writes are atomic. A file from a newer version is neither read nor overwritten; a damaged one is set aside.
class Storage {
public:
    // With no folder, nothing is read or written.
    explicit Storage(QString folder = {});
    static QString userFolder();

    const Settings& settings() const { return m_settings; }
    // These return why they could not write, or an empty text.
    QString changeSettings(const std::function<void(Settings&)>& change);
    QString saveNotes(const QString& jobPath, const JobNotes& notes);
    QString changeQueries(const QueryNotes& before, const QueryNotes& after);

    // Those that belong to no project file.
    QueryNotes queries() const;
    JobNotes notes(const QString& jobPath) const;
    QString notesFile(const QString& jobPath) const;

private:
    QString settingsFile() const;

    QString m_folder;
    Settings m_settings;
};

} // namespace ui
