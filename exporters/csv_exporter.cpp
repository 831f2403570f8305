#include "exporters/exporters.h"
#include "model/units.h"

namespace exporters {
namespace {

std::string fieldOf(const model::Cell& cell, char separator) {
    std::string text = model::exactText(cell);
    if (!std::holds_alternative<std::string>(cell) || text.empty())
        return text;
    // A spreadsheet would run such a name as a formula. The apostrophe marks it as text.
    if (std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos)
        text.insert(0, 1, '\'');
    if (text.find_first_of(std::string{separator, ';', '"', '\r', '\n'}) == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

// The header when there is no row.
std::string lineOf(const model::Table& table, std::optional<std::size_t> row, char separator) {
    std::string line;
    for (const model::Column& column : table.columns) {
        line.append(&column == table.columns.data() ? 0 : 1, separator);
        line += row ? fieldOf(column.value(*row), separator) : column.id;
    }
    return line;
}

} // namespace

void writeCsv(QIODevice& out, const model::Table& table) {
    out.write(QByteArray::fromStdString("\xEF\xBB\xBF" + lineOf(table, {}, ',') + "\r\n"));
    for (std::size_t row = 0; row < table.rowCount; ++row)
        out.write(QByteArray::fromStdString(lineOf(table, row, ',') + "\r\n"));
}

std::string clipboardText(const model::Table& table, std::span<const std::uint32_t> rows) {
    std::string text = lineOf(table, {}, '\t') + '\n';
    for (const std::uint32_t row : rows)
        text.append(lineOf(table, row, '\t')).push_back('\n');
    return text;
}

} // namespace exporters
