#include "importers/tables/text_table.h"

#include "importers/io/json_token.h"
#include "importers/tables/column_names.h"
#include "importers/tables/csv_reader.h"
#include "model/units.h"

#include <cmath>
#include <set>

namespace importers {

// Each cell ends in a zero byte.
struct TextTable::Cells {
    std::string text;
    std::vector<std::size_t> rowStarts;

    std::string_view at(std::size_t row, std::size_t column) const {
        const char* cell = text.data() + rowStarts[row];
        for (; column > 0; --column)
            cell += std::strlen(cell) + 1;
        return cell;
    }
};

namespace {

using ParseCell = std::function<model::Cell(std::string_view)>;

model::Cell numberCell(std::string_view text) {
    return model::toCell(JsonToken{text, JsonType::Number}.finiteNumber());
}

ParseCell parserOfAmounts(model::Column& column, const ColumnTitle& title, std::size_t digits) {
    constexpr std::size_t clockDigits = 14; // more than a day of nanoseconds is no duration
    if (const std::optional<int> scale = timeScaleOf(title.unit)) {
        column.id += "_ns";
        column.unit = digits + static_cast<std::size_t>(*scale) > clockDigits ? model::Unit::ClockTime
                                                                              : model::Unit::Duration;
        return
            [scale](std::string_view text) { return model::toCell(model::parseScaledDecimal(text, *scale)); };
    }
    column.id += "_bytes";
    column.unit = model::Unit::Bytes;
    return [scale = *byteScaleOf(title.unit)](std::string_view text) {
        const double bytes = JsonToken{text, JsonType::Number}.finiteNumber().value_or(NAN) * scale;
        return std::abs(bytes) < 1e18 ? model::toCell(std::llround(bytes)) : model::Cell{};
    };
}

// How a column of a CSV file is copied.
struct CopiedColumn {
    CsvColumn column;
    bool names = false;
    bool amounts = false; // its title has a unit, so that one stray word does not make it all text
    bool clock = false;
};

std::vector<CopiedColumn> columnsToCopy(const CsvReader& csv, const std::vector<std::string>& header) {
    std::vector<CopiedColumn> columns;
    for (std::size_t index = 0; index < header.size(); ++index) {
        const ColumnTitle title = splitTitle(header[index]);
        const std::optional<int> scale = timeScaleOf(title.unit);
        columns.push_back(
            {csv.header() == header ? CsvColumn{index, scale.value_or(3)} : csv.column({title.name}),
             holdsNames(header[index]), !title.unit.empty(),
             scale && containsAnyOf(lowerAscii(title.name), {"start", "timestamp"})});
    }
    return columns;
}

void copyRows(CsvReader& csv, const std::vector<CopiedColumn>& columns, TextTable& table) {
    while (csv.next()) {
        for (const auto& [column, names, amounts, clock] : columns) {
            const std::string_view number = names ? "" : csv.numberText(column, amounts);
            const bool isNumber = !number.empty();
            table.add(isNumber || (amounts && !names) ? number : csv.text(column));
            if (clock && isNumber)
                csv.timestamp(column); // to notice rounding
        }
    }
}

} // namespace

TextTable::TextTable(std::string name, std::vector<std::string> titles)
    : m_name(std::move(name)), m_titles(std::move(titles)), m_facts(m_titles.size()),
      m_cells(std::make_shared<Cells>()) {}

void TextTable::add(std::string_view cell) {
    if (m_column == 0)
        m_cells->rowStarts.push_back(m_cells->text.size());
    m_cells->text.append(cell.substr(0, cell.find('\0'))).push_back('\0');
    Facts& facts = m_facts[m_column];
    const std::size_t digits = std::min(cell.find_first_of(".eE"), cell.size());
    facts.numbers = facts.numbers && jsonNumberLength(cell) == cell.size();
    facts.integers = facts.integers && digits == cell.size();
    const std::size_t exponent = facts.numbers ? cell.find('+') : std::string_view::npos; // as in 1.73641E+15
    const std::int64_t more =
        exponent < cell.size() ? model::parseScaledDecimal(cell.substr(exponent), 0).value_or(0) : 0;
    facts.mostDigits = std::max(facts.mostDigits, digits + static_cast<std::size_t>(more));
    m_column = (m_column + 1) % m_titles.size();
}

model::Table TextTable::finish() && {
    constexpr std::size_t mostExactDigits = 18;
    model::Table table{m_name, m_cells->rowStarts.size()};
    std::set<std::string> ids;
    for (std::size_t index = 0; index < m_titles.size(); ++index) {
        const Facts facts = m_facts[index];
        const bool numbers = facts.numbers && !holdsNames(m_titles[index]);
        const ColumnTitle title = numbers ? splitTitle(m_titles[index]) : ColumnTitle{m_titles[index]};
        if (title.name.empty() && facts.mostDigits == 0)
            continue;
        model::Column column{snakeCase(title.name), title.name.empty() ? "#" : std::string(title.name)};
        column.id = column.id.empty() ? "column" : column.id;
        ParseCell parse = model::knownText;
        if (numbers && !title.unit.empty()) {
            parse = parserOfAmounts(column, title, facts.mostDigits);
        } else if (numbers && !facts.integers) {
            column.unit = model::Unit::Number;
            parse = numberCell;
        } else if (numbers && facts.mostDigits <= mostExactDigits) {
            column.unit = model::Unit::Id;
            parse = [](std::string_view text) { return model::toCell(model::parseScaledDecimal(text, 0)); };
        }
        if (!ids.insert(column.id).second)
            column.id.insert(0, "column" + std::to_string(index + 1) + '_');
        column.value = [cells = m_cells, index, parse](std::size_t row) {
            return parse(cells->at(row, index));
        };
        table.columns.push_back(std::move(column));
    }
    return table;
}

model::RecordedTable recordedCsv(CsvTableSpec spec) {
    model::RecordedTable recorded{spec.name, QDir::toNativeSeparators(spec.files.front()).toStdString()};
    recorded.read = [spec = std::move(spec)](model::Diagnostics& diagnostics) {
        std::optional<TextTable> table;
        std::vector<std::string> header;
        for (const QString& path : spec.files) {
            CsvReader csv(path, spec.expected);
            if (!table && csv.usable()) {
                std::vector<std::string> titles = header = csv.header();
                for (std::string& title : titles) {
                    if (const std::string_view unit =
                            spec.unitOf && splitTitle(title).unit.empty() ? spec.unitOf(title) : "";
                        !unit.empty())
                        title.append("(").append(unit).append(")");
                }
                table.emplace(spec.name, std::move(titles));
            }
            if (table)
                copyRows(csv, columnsToCopy(csv, header), *table);
            std::ranges::copy(csv.diagnostics(), std::back_inserter(diagnostics));
        }
        return table ? std::move(*table).finish() : model::Table{spec.name};
    };
    return recorded;
}

} // namespace importers
