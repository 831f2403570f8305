#include "analysis/advisor_sheets/sheet_parts.h"

#include "model/units.h"

namespace analysis::sheets::advisor {

model::Cell cellAt(const model::Table& table, std::string_view column, std::size_t row) {
    const model::Column* found = table.column(column);
    return found ? found->value(row) : model::Cell{};
}

double numberIn(const model::Cell& cell) {
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return static_cast<double>(*integer);
    return std::holds_alternative<double>(cell) ? std::get<double>(cell) : 0;
}

model::Cell Source::cell(std::string_view column, std::size_t row) const {
    return cellAt(*finding.details, column, row);
}

std::string Source::text(std::string_view column, std::size_t row) const {
    return model::exactText(cell(column, row));
}

double Source::number(std::string_view column, std::size_t row) const {
    return numberIn(cell(column, row));
}

std::vector<model::SliceId> Source::calls(std::size_t row) const {
    const model::Table list = finding.details->children(row);
    std::vector<model::SliceId> ids(list.rowCount);
    for (std::size_t at = 0; at < ids.size(); ++at)
        ids[at] = list.evidence(at).id;
    return ids;
}

model::Table plainSheet(std::string name, const std::vector<std::string>& headers,
                        std::vector<SheetRow> rows) {
    SheetLayout layout{std::move(name)};
    for (const std::string& header : headers)
        layout.before.push_back({header});
    return sheetOf(layout, std::move(rows));
}

std::string percentCell(double share) {
    return fixedText(100 * share, 2) + '%';
}

} // namespace analysis::sheets::advisor
