// Each query has an empty database of its own. When SQLite misses a table, the catalogue makes it and the
// statement is tried again, so nothing is worked out that the query does not name.
#include "analysis/query/query.h"

#include "analysis/query/result_rows.h"
#include "analysis/query/virtual_table.h"
#include "analysis/words.h"

#include <QRegularExpression>

#include <sqlite3.h>

#include <set>

namespace analysis::query {
namespace {

using SqlStatement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

class QueryConnection {
public:
    QueryConnection(const Catalogue& catalogue, const std::string& sql, const Limits& limits, Work& work)
        : m_catalogue(catalogue), m_sql(sql), m_limits(limits), m_work(work), m_scans{work.stop} {
        sqlite3* opened = nullptr;
        const int status =
            sqlite3_open_v2(":memory:", &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
        m_database.reset(opened);
        if (status != SQLITE_OK)
            throw std::bad_alloc();
        constexpr int longestText = 16 << 20;
        constexpr int stepsBetweenChecks = 200;
        // In memory, as a runaway sort would otherwise fill the disk.
        sqlite3_exec(opened, "PRAGMA temp_store = MEMORY; PRAGMA query_only = ON", nullptr, nullptr, nullptr);
        sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
        sqlite3_db_config(opened, SQLITE_DBCONFIG_DQS_DML, 0, nullptr); // a mistyped "name" is no text
        sqlite3_limit(opened, SQLITE_LIMIT_ATTACHED, 0);
        sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, longestText);
        std::array<const char*, 3> keptModules{"json_each", "json_tree", nullptr};
        sqlite3_drop_modules(opened, keptModules.data());
        sqlite3_set_authorizer(
            opened,
            [](void* self, int action, const char* first, const char* second, const char*, const char*) {
                return static_cast<QueryConnection*>(self)->allows(action, first, second) ? SQLITE_OK
                                                                                          : SQLITE_DENY;
            },
            this);
        sqlite3_progress_handler(
            opened, stepsBetweenChecks,
            [](void* self) { return static_cast<QueryConnection*>(self)->mustEnd() ? 1 : 0; }, this);
    }

    Outcome run() {
        for (;;) {
            m_missing.clear();
            m_refused = false;
            Outcome outcome = attempt();
            outcome.rowsVisited = m_scans.rowsVisited;
            if (m_missing.empty() || !m_offered.insert(m_missing).second)
                return outcome;
            const std::optional<SourcePtr> source = m_catalogue.open(m_missing, m_work);
            if (!source || !*source)
                return {.fault = missingTableFault(source.has_value())};
            offerTable(m_database.get(), m_missing, *source, m_scans);
        }
    }

private:
    bool allows(int action, const char* first, const char* second) {
        const auto is = [](const char* text, const char* name) {
            return text && sqlite3_stricmp(text, name) == 0;
        };
        if (action == SQLITE_PRAGMA && is(first, "table_info") && second) {
            m_missing = m_offered.contains(second) ? "" : second;
            return m_missing.empty();
        }
        const bool allowed =
            action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_RECURSIVE ||
            (action == SQLITE_FUNCTION && !is(second, "load_extension") && !is(second, "fts3_tokenizer")) ||
            (action == SQLITE_UPDATE && is(first, "sqlite_master")); // asked as a virtual table is declared
        m_refused = m_refused || !allowed;
        return allowed;
    }

    bool mustEnd() {
        m_overBudget = sqlite3_memory_used() - m_usedBefore + m_rows.bytes() > m_limits.bytes;
        return m_overBudget || m_work.stop.stop_requested();
    }

    // Moves `rest` past it. Null for nothing but comments, and on an error.
    SqlStatement prepare(const char*& rest, int& status) {
        sqlite3_stmt* prepared = nullptr;
        status = sqlite3_prepare_v2(m_database.get(), rest, -1, &prepared, &rest);
        return {prepared, sqlite3_finalize};
    }

    Outcome attempt() {
        const char* rest = m_sql.c_str();
        int status = SQLITE_OK;
        const SqlStatement statement = prepare(rest, status);
        if (status != SQLITE_OK)
            return {.fault = lastFault(status)};
        if (!statement)
            return {.fault = Fault{Words::tr("There is no SQL statement to run.")}};
        if (sqlite3_stmt_readonly(statement.get()) == 0)
            return {.fault = refusal()};
        const std::size_t end =
            m_sql.find_first_not_of(" \t\r\n", static_cast<std::size_t>(rest - m_sql.c_str()));
        if (prepare(rest, status) || status != SQLITE_OK || rest != m_sql.c_str() + m_sql.size()) {
            m_missing.clear();
            return {.fault = faultAt(end, Words::tr("Only one statement can run at a time."))};
        }
        m_rows = {};
        m_usedBefore = sqlite3_memory_used();
        while ((status = sqlite3_step(statement.get())) == SQLITE_ROW && m_rows.size() < m_limits.rows) {
            m_rows.add(statement.get());
            if (m_rows.bytes() > m_limits.bytes)
                return {.fault = lastFault(SQLITE_NOMEM)};
        }
        if (status != SQLITE_ROW && status != SQLITE_DONE)
            return {.fault = lastFault(status)};
        return {.table = ResultRows::tableOf(std::move(m_rows), statement.get()),
                .cutShort = status == SQLITE_ROW};
    }

    Fault faultAt(std::size_t offset, const std::string& message) const {
        if (offset > m_sql.size())
            return {message};
        const QString before = QString::fromStdString(m_sql.substr(0, offset));
        return {filled(Words::tr("Line %1, column %2 of the SQL: %3"), std::to_string(before.count('\n') + 1),
                       std::to_string(before.size() - before.lastIndexOf('\n')), message),
                offset};
    }

    // For the errors that SQLite gives no place.
    std::size_t offsetOfWord(const std::string& word) const {
        const QString sql = QString::fromStdString(m_sql);
        const qsizetype at = sql.indexOf(QRegularExpression(
            "(?<!\\w)" + QRegularExpression::escape(QString::fromStdString(word)) + "(?!\\w)",
            QRegularExpression::CaseInsensitiveOption));
        return at < 0 ? std::string::npos : static_cast<std::size_t>(sql.left(at).toUtf8().size());
    }

    static Fault refusal() {
        return {Words::tr("A query can only read, with SELECT or PRAGMA table_info. It changes no table and "
                          "opens no file.")};
    }

    Fault missingTableFault(bool isListed) const {
        return faultAt(
            offsetOfWord(m_missing),
            filled(isListed ? Words::tr("This data does not give the table %1.")
                            : Words::tr("There is no table %1. SELECT * FROM schema lists the tables, and "
                                        "a baseline adds those that compare."),
                   m_missing));
    }

    Fault lastFault(int status) {
        const std::string message = sqlite3_errmsg(m_database.get());
        m_work.endIfStopped();
        if (m_overBudget || status == SQLITE_NOMEM)
            return {
                filled(Words::tr("The query needs more than %1 of memory. Ask for fewer rows with WHERE or "
                                 "LIMIT, or for fewer columns."),
                       model::formatBytes(m_limits.bytes))};
        if (m_refused || message.ends_with("may not be modified"))
            return refusal();
        if (constexpr std::string_view missing = "no such table: "; message.starts_with(missing))
            m_missing = message.substr(missing.size() +
                                       (message.substr(missing.size()).starts_with("main.") ? 5 : 0));
        const int offset = sqlite3_error_offset(m_database.get());
        const std::size_t colon = message.rfind(": ");
        return faultAt(offset >= 0                     ? static_cast<std::size_t>(offset)
                       : message == "incomplete input" ? m_sql.size()
                       : colon != std::string::npos    ? offsetOfWord(message.substr(colon + 2))
                                                       : std::string::npos,
                       message);
    }

    const Catalogue& m_catalogue;
    const std::string& m_sql;
    const Limits& m_limits;
    Work& m_work;
    Scans m_scans;
    std::set<std::string> m_offered;
    std::string m_missing;
    bool m_refused = false;
    bool m_overBudget = false;
    std::int64_t m_usedBefore = sqlite3_memory_used();
    ResultRows m_rows;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> m_database{nullptr, sqlite3_close};
};

} // namespace

Outcome run(const Catalogue& catalogue, const std::string& sql, const Limits& limits,
            const std::stop_token& stop) {
    Work work{stop};
    try {
        Outcome outcome = QueryConnection(catalogue, sql, limits, work).run();
        outcome.diagnostics = std::move(work.diagnostics);
        return outcome;
    } catch (const Stopped&) {
        return {.fault = cancelledFault()};
    } catch (const std::bad_alloc&) {
        return {.fault = Fault{Words::tr("There is not enough memory for this query.")}};
    }
}

Fault cancelledFault() {
    return {Words::tr("The query was cancelled.")};
}

bool isKeyword(std::string_view word) {
    return sqlite3_keyword_check(word.data(), static_cast<int>(word.size())) != 0;
}

std::string nameInSql(const std::string& name) {
    static const QRegularExpression plain(R"(\A[A-Za-z_]\w*\z)");
    return plain.match(QString::fromStdString(name)).hasMatch() && !isKeyword(name) ? name : quotedName(name);
}

} // namespace analysis::query
