#include "importers/ascend_db/database.h"

#include "importers/messages.h"

namespace importers::ascend_db {

Database::Database(QString path, std::stop_token stop)
    : m_path(std::move(path)), m_stop(std::move(stop)), m_file(m_path) {}

void Database::read(const QString& table, const QStringList& columns,
                    const std::function<void(const SqliteRow&)>& visit) {
    std::int64_t rows = 0;
    const QString error = m_file.forEachRow(table, columns, [&](const SqliteRow& row) {
        visit(row);
        ++rows;
        return !m_stop.stop_requested();
    });
    if (!error.isEmpty())
        warn(Messages::tr("Table %1 could not be read beyond row %2: %3.")
                 .arg(table, QString::number(rows), error));
}

void Database::loadStrings() {
    read("STRING_IDS", {"id", "value"}, [this](const SqliteRow& row) {
        m_strings[row.integer(0).value_or(-1)] =
            QString::fromUtf8(row.text(1).data(), std::ssize(row.text(1))).toStdString();
    });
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
