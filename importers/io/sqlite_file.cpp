#include "importers/io/sqlite_file.h"

#include "importers/messages.h"

#include <QUrl>

#include <sqlite3.h>

#include <charconv>

namespace importers {
namespace {

QString quotedName(QString name) {
    return '"' + name.replace('"', "\"\"") + '"';
}

// Not QUrl's, which would make the server of a Windows share an authority, and SQLite accepts none.
QString uriOf(const QString& absolutePath) {
    return (absolutePath.startsWith('/') ? "file://" : "file:///") +
           QUrl::toPercentEncoding(absolutePath, "/:");
}

QString looseName(QString name) {
    return name.remove('_').toLower();
}

} // namespace

std::int64_t SqliteRow::rowId() const {
    return sqlite3_column_int64(m_statement, 0);
}

std::optional<std::int64_t> SqliteRow::integer(int column) const {
    const int type = sqlite3_column_type(m_statement, column + 1);
    if (type == SQLITE_INTEGER || type == SQLITE_FLOAT)
        return sqlite3_column_int64(m_statement, column + 1);
    const std::string_view digits = text(column);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

std::optional<double> SqliteRow::number(int column) const {
    const int type = sqlite3_column_type(m_statement, column + 1);
    if (type != SQLITE_INTEGER && type != SQLITE_FLOAT)
        return std::nullopt;
    return sqlite3_column_double(m_statement, column + 1);
}

std::string_view SqliteRow::text(int column) const {
    const auto* characters = reinterpret_cast<const char*>(sqlite3_column_text(m_statement, column + 1));
    return characters
               ? std::string_view(characters,
                                  static_cast<std::size_t>(sqlite3_column_bytes(m_statement, column + 1)))
               : "";
}

SqliteFile::SqliteFile(const QString& path) : m_database(nullptr, sqlite3_close) {
    // Even read-only, SQLite makes files beside a database in WAL mode. "Immutable" prevents that but
    // overlooks the log, so a database that has one is read from a copy.
    QString uri = uriOf(QFileInfo(path).absoluteFilePath()) + "?immutable=1";
    if (QFileInfo(path + "-wal").size() > 0) {
        m_copy = std::make_unique<QTemporaryDir>();
        const QString copy = m_copy->filePath("copy.db");
        if (!m_copy->isValid() || !QFile::copy(path, copy) || !QFile::copy(path + "-wal", copy + "-wal")) {
            m_error =
                Messages::tr("it has a write-ahead log, and could not be copied to the temporary folder");
            return;
        }
        uri = uriOf(copy);
    }
    sqlite3* database = nullptr;
    const int status = sqlite3_open_v2(uri.toUtf8().constData(), &database,
                                       SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    m_database.reset(database);
    if (status != SQLITE_OK) {
        m_error = QString::fromUtf8(sqlite3_errstr(status));
        return;
    }
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER})
        sqlite3_db_config(database, feature, 0, nullptr);
    // With this, a file that was cut short still gives the pages that it has.
    sqlite3_db_config(database, SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
    m_error = run("SELECT 0, t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = "
                  "'table' AND t.rootpage > 0",
                  [this](const SqliteRow& row) {
                      m_columns[QString::fromStdString(std::string(row.text(0)))].append(
                          QString::fromStdString(std::string(row.text(1))));
                      return true;
                  });
}

QString SqliteFile::run(const QString& sql, const Visit& visit) const {
    sqlite3_stmt* prepared = nullptr;
    int status = sqlite3_prepare_v2(m_database.get(), sql.toUtf8().constData(), -1, &prepared, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    while (status == SQLITE_OK || status == SQLITE_ROW) {
        status = sqlite3_step(prepared);
        if (status == SQLITE_DONE || (status == SQLITE_ROW && !visit(SqliteRow(prepared))))
            return {};
    }
    return QString::fromUtf8(sqlite3_errmsg(m_database.get()));
}

QString SqliteFile::forEachRow(const QString& table, const QStringList& columns, const Visit& visit,
                               const QString& key, std::int64_t value) const {
    if (!has(table))
        return {};
    const auto expressionFor = [&](const QString& wanted) {
        const QStringList& own = m_columns.at(table);
        const auto found = std::ranges::find(own, looseName(wanted), looseName);
        return found != own.end() ? quotedName(*found) : wanted == "rowid" ? wanted : QString("NULL");
    };
    QString sql = "SELECT rowid";
    for (const QString& column : columns)
        sql += ", " + expressionFor(column);
    sql += " FROM " + quotedName(table);
    if (!key.isEmpty())
        sql += " WHERE " + expressionFor(key) + " = " + QString::number(value);
    return run(sql, visit);
}

} // namespace importers
