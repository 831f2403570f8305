#include "importers/ascend_db/database.h"

#include "importers/messages.h"

namespace importers::ascend_db {

std::optional<int> smallIndex(std::optional<std::int64_t> number) {
    return number >= 0 && number <= std::numeric_limits<int>::max() ? std::optional<int>(*number)
                                                                    : std::nullopt;
}

std::optional<model::TimeRange> validTime(std::optional<std::int64_t> startNs,
                                          std::optional<std::int64_t> endNs) {
    if (startNs >= 0 && startNs <= model::maxTimeNs && endNs >= startNs &&
        *endNs - *startNs <= model::maxDurationNs)
        return model::TimeRange{*startNs, *endNs};
    return std::nullopt;
}

bool listsTypes(std::string_view list) {
    return std::ranges::any_of(list, [](char c) { return c >= 'A' && c != '[' && c != ']'; });
}

Database::Database(QString path, std::stop_token stop, int threads)
    : m_path(std::move(path)), m_threads(threads), m_stop(std::move(stop)), m_file(m_path) {}

void Database::read(const QString& table, const QStringList& columns,
                    const std::function<void(const SqliteRow&)>& visit) {
    std::int64_t rows = 0;
    const QString error = m_file.forEachRow(table, columns, [&](const SqliteRow& row) {
        visit(row);
        ++rows;
        return !m_stop.stop_requested();
    });
    reportEnd(table, rows, error);
}

void Database::scan(const QString& table, const QStringList& columns,
                    const std::function<void(const IntegerRow&)>& visit) {
    std::int64_t rows = 0;
    const QString error = scanIntegers(m_file, table, columns, m_threads, m_stop, [&](const IntegerRow& row) {
        visit(row);
        ++rows;
    });
    reportEnd(table, rows, error);
}

std::map<std::int64_t, std::string> Database::enumeration(const QString& table) {
    std::map<std::int64_t, std::string> names;
    read(table, {"id", "name"},
         [&](const SqliteRow& row) { names[row.integer(0).value_or(-1)] = row.exactText(1); });
    return names;
}

void Database::reportEnd(const QString& table, std::int64_t rows, const QString& error) {
    if (!error.isEmpty())
        warn(Messages::tr("Table %1 could not be read beyond row %2: %3.")
                 .arg(table, QString::number(rows), error));
}

void Database::loadStrings() {
    read("STRING_IDS", {"id", "value"},
         [this](const SqliteRow& row) { m_strings[row.integer(0).value_or(-1)] = row.exactText(1); });
}

std::string_view Database::text(std::optional<std::int64_t> id) const {
    const auto found = id ? m_strings.find(*id) : m_strings.end();
    return found != m_strings.end() ? std::string_view(found->second) : "";
}

void Database::warn(const QString& message, std::int64_t count) {
    model::Diagnostic warning = diagnostic(model::Severity::Warning, m_path, message, {}, count);
    if (std::ranges::find(diagnostics, warning) == diagnostics.end())
        diagnostics.push_back(std::move(warning));
}

} // namespace importers::ascend_db
