// The SQL that belongs to a project: the queries kept by name, and those that were run.
#pragma once

#include <QObject>

namespace ui {

struct SavedQuery {
    QString name;
    QString sql;

    bool operator==(const SavedQuery&) const = default;
};

struct QueryNotes {
    std::vector<SavedQuery> saved;
    QStringList history; // newest first

    bool operator==(const QueryNotes&) const = default;
};

class ProjectQueries final : public QObject {
    Q_OBJECT
public:
    const QueryNotes& notes() const { return m_notes; }
    void setNotes(const QueryNotes& notes);
    // Replaces the one of that name.
    void save(const SavedQuery& query);
    void remove(const QString& name);
    // Puts it first in the history.
    void noteRun(const QString& sql);

Q_SIGNALS:
    // Also when another project is opened.
    void changed();

private:
    QueryNotes m_notes;
};

} // namespace ui
