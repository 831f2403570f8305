// Reads the tables of an SQLite file without ever writing to it or beside it, and without running anything in
// it.
#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <functional>
#include <map>
#include <memory>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

namespace importers {

class SqliteRow {
public:
    explicit SqliteRow(sqlite3_stmt* statement) : m_statement(statement) {}

    std::int64_t rowId() const;
    // By place among the columns asked for. Integers stored as text are exact too.
    std::optional<std::int64_t> integer(int column) const;
    std::optional<double> number(int column) const;
    std::string_view text(int column) const;
    // Valid UTF-8, and a number with every digit.
    std::string exactText(int column) const;

private:
    sqlite3_stmt* m_statement;
};

struct RowIdRange {
    std::int64_t first = std::numeric_limits<std::int64_t>::min();
    std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

class SqliteFile {
public:
    using Visit = std::function<bool(const SqliteRow&)>; // returns false to stop

    explicit SqliteFile(const QString& path);
    // For another thread.
    SqliteFile anotherConnection() const;

    // Why the file could not be opened, or an empty text.
    const QString& error() const { return m_error; }
    bool has(const QString& table) const { return m_columns.contains(table); }
    QStringList columnsOf(const QString& table) const {
        return has(table) ? m_columns.at(table) : QStringList();
    }

    // Column names match whatever their case and underscores, and one that the table lacks reads as NULL. A
    // table that is not there has no rows. With `key`, only the rows in which that column is `value`. Returns
    // why the reading stopped short, or an empty text.
    QString forEachRow(const QString& table, const QStringList& columns, const Visit& visit,
                       const QString& key = {}, std::int64_t value = 0) const;

    bool hasColumn(const QString& table, const QString& column) const {
        return has(table) && expressionFor(table, column) != "NULL";
    }
    // Nothing if the table has no rows, or is too damaged to tell.
    std::optional<RowIdRange> rowIdsOf(const QString& table) const;
    // Appends each row's id and columns, with `null` for what is no integer. Returns as forEachRow does.
    QString appendIntegers(const QString& table, const QStringList& columns, RowIdRange rows,
                           std::int64_t null, std::vector<std::int64_t>& values) const;

private:
    SqliteFile(QString uri, std::shared_ptr<QTemporaryDir> copy);
    void open();
    QString expressionFor(const QString& table, const QString& column) const;
    QString expressions(const QString& table, const QStringList& columns) const;
    QString run(const QString& sql, const Visit& visit) const;

    QString m_uri;
    std::shared_ptr<QTemporaryDir> m_copy;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database;
    std::map<QString, QStringList> m_columns;
    QString m_error;
};

} // namespace importers
