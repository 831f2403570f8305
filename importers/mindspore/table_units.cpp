#include "importers/mindspore/table_units.h"

#include "importers/tables/csv_reader.h"
#include "importers/tables/text_table.h"

namespace importers::mindspore {
namespace {

std::optional<double> amountIn(const model::Cell& cell) {
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return static_cast<double>(*integer);
    const auto* number = std::get_if<double>(&cell);
    return number ? std::optional(*number) : std::nullopt;
}

void makeShare(model::Column& column, double whole) {
    column.unit = model::Unit::Share;
    column.value = [value = std::move(column.value), whole](std::size_t row) {
        const std::optional<double> part = amountIn(value(row));
        return part ? model::shareOf(*part, whole) : model::Cell{};
    };
}

// The parts of a whole add up to 100 in some versions and to 1 in others.
double wholeOf(const model::Column& column, std::size_t rows) {
    double sum = 0;
    for (std::size_t row = 0; row < rows; ++row)
        sum += amountIn(column.value(row)).value_or(0);
    return sum > 2 ? 100 : 1;
}

} // namespace

model::Table withUnits(model::Table table) {
    for (model::Column& column : table.columns) {
        const std::string id = column.id;
        if (column.unit == model::Unit::Text)
            continue;
        if (isAnyOf(id, {"percent", "proportion", "total_proportion"})) {
            makeShare(column, wholeOf(column, table.rowCount));
            column.id = column.title = "share";
        } else if (id.ends_with("_usage_rate")) {
            makeShare(column, 1);
        } else if (id.ends_with("_utilization")) {
            makeShare(column, 100);
        } else if (id.ends_with("_point_ns") ||
                   isAnyOf(id, {"run_start_ns", "run_end_ns", "start_ns", "time_stamp_ns"})) {
            column.unit = model::Unit::ClockTime;
        } else if (column.unit == model::Unit::Id &&
                   containsAnyOf(id, {"frequency", "occurrences", "count", "workers", "queue", "allocations",
                                      "processes"})) {
            column.unit = model::Unit::Count;
        }
    }
    return table;
}

void addReadTable(Capture& capture, const QString& path, model::Table table) {
    std::string name = table.name;
    capture.addTable({std::move(name), QDir::toNativeSeparators(path).toStdString(),
                      [table = withUnits(std::move(table))](model::Diagnostics&) { return table; }});
}

void addCsvTable(Capture& capture, const std::string& name, const QString& path,
                 const std::vector<std::string_view>& expected,
                 const std::function<std::string_view(std::string_view)>& unitOf) {
    if (path.isEmpty())
        return;
    if (const CsvReader csv(path, expected); !csv.usable())
        return capture.report(csv.diagnostics());
    model::RecordedTable table = recordedCsv({name, {path}, expected, unitOf});
    table.read = [read = std::move(table.read)](model::Diagnostics& diagnostics) {
        return withUnits(read(diagnostics));
    };
    capture.addTable(std::move(table));
}

} // namespace importers::mindspore
