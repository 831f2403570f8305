#include "analysis/compare_sheets/sheet.h"

#include <charconv>
#include <cmath>

namespace analysis::sheets {
namespace {

// A table is read cell by cell, along its rows.
class LastSheetRow {
public:
    explicit LastSheetRow(std::function<SheetRow(std::size_t)> rowAt) : m_rowAt(std::move(rowAt)) {}

    model::Cell cell(std::size_t row, std::size_t column) {
        const std::lock_guard lock(m_mutex);
        if (m_row != row)
            m_cells = m_rowAt(row);
        m_row = row;
        return m_cells.at(column);
    }

private:
    std::function<SheetRow(std::size_t)> m_rowAt;
    std::mutex m_mutex;
    std::optional<std::size_t> m_row;
    SheetRow m_cells;
};

} // namespace

model::Table sheetOf(const SheetLayout& layout, std::size_t rowCount,
                     std::function<SheetRow(std::size_t)> rowAt) {
    model::Table table{layout.name, rowCount};
    if (!layout.counter.empty())
        table.columns.push_back({layout.counter, layout.counter, model::Unit::Id,
                                 [](std::size_t row) { return model::toCell(row + 1); }});
    const auto last = std::make_shared<LastSheetRow>(std::move(rowAt));
    std::size_t column = 0;
    const auto add = [&](const std::vector<Heading>& headings, std::string_view prefix,
                         const std::string& side) {
        for (const Heading& heading : headings)
            table.columns.push_back({std::string(prefix) + heading.title, side + heading.title, heading.unit,
                                     [last, at = column++](std::size_t row) { return last->cell(row, at); }});
    };
    add(layout.before, "", "");
    add(layout.block, blockPrefixes.base, layout.namesSides ? "Base " : "");
    add(layout.block, blockPrefixes.now, layout.namesSides ? "Comparison " : "");
    add(layout.after, "", "");
    return table;
}

model::Table sheetOf(const SheetLayout& layout, std::vector<SheetRow> rows) {
    const std::size_t count = rows.size();
    return sheetOf(layout, count, [all = std::move(rows)](std::size_t row) { return all[row]; });
}

void sortFalling(std::vector<SheetRow>& rows) {
    std::ranges::stable_sort(rows, std::greater{},
                             [](const SheetRow& row) { return std::get<double>(row[row.size() - 2]); });
}

std::string fixedText(double value, int decimals) {
    std::array<char, 340> text{};
    return {
        text.data(),
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed, decimals).ptr};
}

std::string floatText(double value) {
    std::array<char, 340> text{};
    const std::string digits(
        text.data(),
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed).ptr);
    return digits.find('.') == std::string::npos ? digits + ".0" : digits;
}

// Through the decimal text, so that a value near a tie goes the way that it does in Python.
double roundedTo(double value, int decimals) {
    const std::string text = fixedText(value, decimals);
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value == 0 ? 0 : value;
}

double ratioOf(Sides<double> values) {
    if (values.base == 0)
        return values.now == 0 ? 1 : std::numeric_limits<double>::infinity();
    return roundedTo(values.now / values.base, 4);
}

} // namespace analysis::sheets
