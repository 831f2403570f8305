// A new SQLite file, filled in one transaction with no journal. Failures throw std::runtime_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace simulator {

// An empty optional is NULL.
using SqlInteger = std::optional<std::int64_t>;
using SqlValue = std::variant<SqlInteger, double, std::string_view>;

class SqliteOutput {
public:
    // Valid until the file is closed.
    class Table {
    public:
        Table(const SqliteOutput& file, sqlite3_stmt* insert) : m_file(&file), m_insert(insert) {}

        void add(std::initializer_list<SqlValue> row) const;

    private:
        const SqliteOutput* m_file;
        sqlite3_stmt* m_insert;
    };

    // Creates the folders above `path`, and replaces a file that is there.
    explicit SqliteOutput(const std::filesystem::path& path);
    SqliteOutput(const SqliteOutput&) = delete;
    SqliteOutput& operator=(const SqliteOutput&) = delete;

    // `columns` as in CREATE TABLE, with commas only between them.
    Table createTable(const std::string& name, const std::string& columns);
    // The file is incomplete without this call.
    void close();

private:
    struct Closer {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    void execute(const std::string& sql);
    void check(bool succeeded) const;

    std::string m_name; // UTF-8
    std::unique_ptr<sqlite3, Closer> m_connection;
    std::vector<std::unique_ptr<sqlite3_stmt, Closer>> m_statements;
};

} // namespace simulator
