// Writes msprobe's graph database. The folder is made if need be, and the file appears only once it is whole.
#pragma once

#include "exporters/msprobe_files.h"

#include <QDir>

#include <memory>

struct sqlite3;

namespace exporters {

// After a failure it does nothing more, and finish() says why.
class VisWriter {
public:
    explicit VisWriter(const QString& folder);
    ~VisWriter();
    VisWriter(const VisWriter&) = delete;
    VisWriter& operator=(const VisWriter&) = delete;

    // The table and its columns are named as in the database.
    void insert(const model::Table& rows);
    // Sets the second column in the rows that the first one names.
    void update(const model::Table& rows);
    // As <stem>_<time>.vis.db.
    WrittenFiles finish(const QString& stem);

private:
    void run(const std::string& sql, const model::Table& rows = {.rowCount = 1});
    void fail(const QString& cause);

    QDir m_folder;
    QString m_draft;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database;
    QString m_error;
};

} // namespace exporters
