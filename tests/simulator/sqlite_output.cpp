// See sqlite_output.h.
#include "tests/simulator/sqlite_output.h"

#include <algorithm>
#include <stdexcept>

#include <sqlite3.h>

namespace simulator {
namespace {

int bindValue(sqlite3_stmt* statement, int column, const SqlValue& value) {
    if (const auto* integer = std::get_if<SqlInteger>(&value))
        return integer->has_value() ? sqlite3_bind_int64(statement, column, integer->value_or(0))
                                    : sqlite3_bind_null(statement, column);
    if (const auto* text = std::get_if<std::string_view>(&value))
        return sqlite3_bind_text(statement, column, text->data(), static_cast<int>(text->size()),
                                 SQLITE_STATIC);
    return sqlite3_bind_double(statement, column, std::get<double>(value));
}

} // namespace

void SqliteOutput::Table::add(std::initializer_list<SqlValue> row) const {
    if (std::ssize(row) != sqlite3_bind_parameter_count(m_insert))
        throw std::logic_error(std::string("wrong number of values for ") + sqlite3_sql(m_insert));
    int column = 0;
    for (const SqlValue& value : row)
        m_file->check(bindValue(m_insert, ++column, value) == SQLITE_OK);
    m_file->check(sqlite3_step(m_insert) == SQLITE_DONE);
    sqlite3_reset(m_insert);
}

void SqliteOutput::Closer::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void SqliteOutput::Closer::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

SqliteOutput::SqliteOutput(const std::filesystem::path& path) {
    std::error_code ignored; // opening the file or creating its tables fails too, and that is reported
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::filesystem::remove(path, ignored);
    const std::u8string name = path.u8string();
    m_name.assign(name.begin(), name.end());
    sqlite3* connection = nullptr;
    const int result =
        sqlite3_open_v2(m_name.c_str(), &connection,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(result == SQLITE_OK);
    execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
}

SqliteOutput::Table SqliteOutput::createTable(const std::string& name, const std::string& columns) {
    execute("CREATE TABLE " + name + " (" + columns + ")");
    std::string insert = "INSERT INTO " + name + " VALUES (?";
    for (auto commas = std::ranges::count(columns, ','); commas > 0; --commas)
        insert += ",?";
    insert += ')';
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(m_connection.get(), insert.c_str(), -1, &statement, nullptr) == SQLITE_OK);
    m_statements.emplace_back(statement);
    return {*this, statement};
}

void SqliteOutput::close() {
    execute("COMMIT");
    m_statements.clear();
    m_connection.reset();
}

void SqliteOutput::execute(const std::string& sql) {
    check(sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
}

void SqliteOutput::check(bool succeeded) const {
    if (!succeeded)
        throw std::runtime_error("cannot write " + m_name + ": " + sqlite3_errmsg(m_connection.get()));
}

} // namespace simulator
