#include "importers/io/sqlite_file.h"

#include "importers/messages.h"
#include "model/units.h"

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

std::optional<std::int64_t> integerIn(sqlite3_value* cell) {
    const int type = sqlite3_value_type(cell);
    if (type == SQLITE_INTEGER || type == SQLITE_FLOAT)
        return sqlite3_value_int64(cell);
    const auto* digits =
        type == SQLITE_TEXT ? reinterpret_cast<const char*>(sqlite3_value_text(cell)) : nullptr;
    if (!digits)
        return std::nullopt;
    std::int64_t value = 0;
    const char* const last = digits + sqlite3_value_bytes(cell);
    const auto [end, error] = std::from_chars(digits, last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

struct IntegerSink {
    std::vector<std::int64_t>& values;
    std::int64_t null;
};

// As the step of an aggregate it gets a row's cells without SQLite's stopping for each row and each cell,
// which is most of what a scan costs.
void collectIntegers(sqlite3_context* context, int count, sqlite3_value** cells) {
    IntegerSink& sink = *static_cast<IntegerSink*>(sqlite3_user_data(context));
    try {
        // The usual type first: returning an optional costs more than reading the cell.
        for (int i = 0; i < count; ++i)
            sink.values.push_back(sqlite3_value_type(cells[i]) == SQLITE_INTEGER
                                      ? sqlite3_value_int64(cells[i])
                                      : integerIn(cells[i]).value_or(sink.null));
    } catch (const std::bad_alloc&) {
        sink.values.resize(sink.values.size() - sink.values.size() % static_cast<std::size_t>(count));
        sqlite3_result_error_nomem(context);
    }
}

} // namespace

std::int64_t SqliteRow::rowId() const {
    return sqlite3_column_int64(m_statement, 0);
}

std::optional<std::int64_t> SqliteRow::integer(int column) const {
    return integerIn(sqlite3_column_value(m_statement, column + 1));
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

std::string SqliteRow::exactText(int column) const {
    if (sqlite3_column_type(m_statement, column + 1) == SQLITE_FLOAT)
        return model::exactText(sqlite3_column_double(m_statement, column + 1));
    return QString::fromUtf8(text(column).data(), std::ssize(text(column))).toStdString();
}

SqliteFile::SqliteFile(const QString& path) : m_database(nullptr, sqlite3_close) {
    // Even read-only, SQLite makes files beside a database in WAL mode. "Immutable" prevents that but
    // overlooks the log, so a database that has one is read from a copy.
    m_uri = uriOf(QFileInfo(path).absoluteFilePath()) + "?immutable=1";
    if (QFileInfo(path + "-wal").size() > 0) {
        m_copy = std::make_shared<QTemporaryDir>();
        const QString copy = m_copy->filePath("copy.db");
        if (!m_copy->isValid() || !QFile::copy(path, copy) || !QFile::copy(path + "-wal", copy + "-wal")) {
            m_error =
                Messages::tr("it has a write-ahead log, and could not be copied to the temporary folder");
            return;
        }
        m_uri = uriOf(copy);
    }
    open();
}

SqliteFile::SqliteFile(QString uri, std::shared_ptr<QTemporaryDir> copy)
    : m_uri(std::move(uri)), m_copy(std::move(copy)), m_database(nullptr, sqlite3_close) {
    open();
}

SqliteFile SqliteFile::anotherConnection() const {
    return {m_uri, m_copy};
}

void SqliteFile::open() {
    sqlite3* database = nullptr;
    const int status = sqlite3_open_v2(m_uri.toUtf8().constData(), &database,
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

QString SqliteFile::expressionFor(const QString& table, const QString& column) const {
    const QStringList& own = m_columns.at(table);
    const auto found = std::ranges::find(own, looseName(column), looseName);
    return found != own.end() ? quotedName(*found) : column == "rowid" ? column : QString("NULL");
}

QString SqliteFile::expressions(const QString& table, const QStringList& columns) const {
    QString sql = "rowid";
    for (const QString& column : columns)
        sql += ", " + expressionFor(table, column);
    return sql;
}

QString SqliteFile::forEachRow(const QString& table, const QStringList& columns, const Visit& visit,
                               const QString& key, std::int64_t value) const {
    if (!has(table))
        return {};
    const QString where =
        key.isEmpty() ? QString() : " WHERE " + expressionFor(table, key) + " = " + QString::number(value);
    return run("SELECT " + expressions(table, columns) + " FROM " + quotedName(table) + where, visit);
}

std::optional<RowIdRange> SqliteFile::rowIdsOf(const QString& table) const {
    std::optional<RowIdRange> range;
    if (has(table)) {
        run("SELECT 0, (SELECT min(rowid) FROM " + quotedName(table) + "), (SELECT max(rowid) FROM " +
                quotedName(table) + ")",
            [&](const SqliteRow& row) {
                if (row.integer(0) && row.integer(0) <= row.integer(1))
                    range = {*row.integer(0), *row.integer(1)};
                return false;
            });
    }
    return range;
}

QString SqliteFile::appendIntegers(const QString& table, const QStringList& columns, RowIdRange rows,
                                   std::int64_t null, std::vector<std::int64_t>& values) const {
    if (!has(table))
        return m_error;
    IntegerSink sink{values, null};
    sqlite3_create_function(m_database.get(), "collect_integers", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, &sink,
                            nullptr, collectIntegers, [](sqlite3_context*) {});
    return run("SELECT collect_integers(" + expressions(table, columns) + ") FROM " + quotedName(table) +
                   " WHERE rowid BETWEEN " + QString::number(rows.first) + " AND " +
                   QString::number(rows.last),
               [](const SqliteRow&) { return true; });
}

} // namespace importers
