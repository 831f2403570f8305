#include "ui/project_queries.h"

namespace ui {

void ProjectQueries::setNotes(const QueryNotes& notes) {
    if (std::exchange(m_notes, notes) != notes)
        Q_EMIT changed();
}

void ProjectQueries::save(const SavedQuery& query) {
    QueryNotes next = m_notes;
    const auto same = std::ranges::find(next.saved, query.name, &SavedQuery::name);
    (same != next.saved.end() ? *same : next.saved.emplace_back()) = query;
    setNotes(next);
}

void ProjectQueries::remove(const QString& name) {
    QueryNotes next = m_notes;
    std::erase_if(next.saved, [&](const SavedQuery& query) { return query.name == name; });
    setNotes(next);
}

void ProjectQueries::noteRun(const QString& sql) {
    constexpr qsizetype longestHistory = 100;
    QStringList earlier = m_notes.history;
    earlier.removeAll(sql);
    setNotes({m_notes.saved, QStringList{sql} + earlier.mid(0, longestHistory - 1)});
}

} // namespace ui
