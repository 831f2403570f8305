#include "analysis/query/result_rows.h"

#include "analysis/query/virtual_table.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <sqlite3.h>

namespace analysis::query {
namespace {

model::Unit unitOfResultName(const std::string& column, bool ofText) {
    using model::Unit;
    static const QRegularExpression moment("(^|_)(start|end)_ns$");
    const std::string name = bareName(column);
    if (ofText)
        return Unit::Text;
    if (!name.ends_with("_ns"))
        return name.ends_with("_bytes") ? Unit::Bytes : Unit::Number;
    return name.starts_with("axis_")                               ? Unit::AxisTime
           : moment.match(QString::fromStdString(name)).hasMatch() ? Unit::ClockTime
                                                                   : Unit::Duration;
}

// A UNION may have put other texts under a column of lists.
bool holdsOnlyLists(const model::Column& column, std::size_t rows) {
    for (std::size_t row = 0; row < rows; ++row) {
        const model::Cell cell = column.value(row);
        const auto* text = std::get_if<std::string>(&cell);
        if (text && (text->find_first_not_of("[]0123456789, ") != std::string::npos ||
                     !QJsonDocument::fromJson(QByteArray::fromStdString(*text)).isArray()))
            return false;
    }
    return true;
}

} // namespace

std::string bareName(const std::string& column) {
    static const QRegularExpression aggregate(
        R"(^(?:sum|total|min|max|avg|abs)\s*\(\s*(?:\w+\.)?(\w+)\s*\)$)");
    const QString name = QString::fromStdString(column).toLower();
    const QRegularExpressionMatch match = aggregate.match(name);
    const bool isFormula =
        std::ranges::any_of(name, [](QChar c) { return !c.isLetterOrNumber() && c != '_'; });
    return (match.hasMatch() ? match.captured(1) : isFormula ? QString() : name).toStdString();
}

void ResultRows::add(sqlite3_stmt* statement) {
    ++m_rows;
    for (int column = 0, count = sqlite3_column_count(statement); column < count; ++column) {
        const int type = sqlite3_column_type(statement, column);
        m_types.push_back(static_cast<std::uint8_t>(type));
        if (type != SQLITE_TEXT && type != SQLITE_BLOB) {
            m_values.push_back(type == SQLITE_FLOAT
                                   ? std::bit_cast<std::int64_t>(sqlite3_column_double(statement, column))
                                   : sqlite3_column_int64(statement, column));
            continue;
        }
        const auto* start = static_cast<const char*>(sqlite3_column_blob(statement, column));
        const std::string_view text(start ? start : "",
                                    static_cast<std::size_t>(sqlite3_column_bytes(statement, column)));
        const std::size_t known = m_texts.size();
        m_values.push_back(m_texts.intern(text));
        m_textBytes += m_texts.size() > known ? 2 * std::ssize(text) + 32 : 0; // the pool grows by doubling
    }
}

model::Cell ResultRows::cell(std::size_t index) const {
    const std::int64_t value = m_values[index];
    switch (m_types[index]) {
    case SQLITE_INTEGER: return value;
    case SQLITE_FLOAT: return std::bit_cast<double>(value);
    case SQLITE_TEXT: return std::string(m_texts[static_cast<model::StringId>(value)]);
    case SQLITE_BLOB:
        return QByteArrayView(m_texts[static_cast<model::StringId>(value)])
            .toByteArray()
            .toHex()
            .toStdString();
    default: return {};
    }
}

model::Table ResultRows::tableOf(ResultRows rows, sqlite3_stmt* statement) {
    const auto kept = std::make_shared<const ResultRows>(std::move(rows));
    const auto count = static_cast<std::size_t>(sqlite3_column_count(statement));
    std::vector<std::string> names(count);
    for (std::size_t i = 0; i < count; ++i)
        names[i] = sqlite3_column_name(statement, static_cast<int>(i));
    const std::vector<std::string> ids = distinctNames(names);
    model::Table table{"result", kept->size()};
    for (std::size_t i = 0; i < count; ++i) {
        std::size_t telling = i;
        while (telling < kept->m_types.size() && kept->m_types[telling] == SQLITE_NULL)
            telling += count;
        const bool ofText = telling < kept->m_types.size() && kept->m_types[telling] >= SQLITE_TEXT;
        model::Column column{ids[i], ids[i],
                             unitOfDeclaredType(sqlite3_column_decltype(statement, static_cast<int>(i)))
                                 .value_or(unitOfResultName(names[i], ofText)),
                             [kept, count, i](std::size_t row) { return kept->cell(row * count + i); }};
        if (column.unit == model::Unit::IdList && !holdsOnlyLists(column, table.rowCount))
            column.unit = model::Unit::Text;
        table.columns.push_back(std::move(column));
    }
    return table;
}

} // namespace analysis::query
