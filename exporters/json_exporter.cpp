// Written a row at a time, so that a large table is never held as a document.
#include "exporters/exporters.h"
#include "model/units.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace exporters {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const model::Cell& cell, model::Unit unit) {
    if (const auto* list = std::get_if<std::string>(&cell); list && unit == model::Unit::IdList)
        return Json::parse(*list);
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return *integer;
    if (const auto* number = std::get_if<double>(&cell); number && std::isfinite(*number))
        return *number;
    return cell.index() == 0 ? Json() : Json(model::exactText(cell));
}

Json jsonOf(const model::Diagnostic& diagnostic) {
    constexpr const char* severities[] = {"note", "warning", "error"};
    return {{"severity", severities[static_cast<int>(diagnostic.severity)]},
            {"file", diagnostic.file.empty() ? Json() : Json(diagnostic.file)},
            {"position", diagnostic.position ? Json(*diagnostic.position) : Json()},
            {"message", diagnostic.message},
            {"count", diagnostic.count}};
}

void writeValue(QIODevice& out, const char* before, const Json& value) {
    const std::string text = before + value.dump(-1, ' ', false, Json::error_handler_t::replace);
    out.write(text.data(), static_cast<qint64>(text.size()));
}

} // namespace

void writeJson(QIODevice& out, const Report& report) {
    out.write(R"({"schema":1,"tables":{)");
    for (const model::Table& table : report.tables) {
        writeValue(out, &table == report.tables.data() ? "" : ",", table.name);
        out.write(":[");
        for (std::size_t row = 0; row < table.rowCount; ++row) {
            Json object = Json::object();
            for (const model::Column& column : table.columns)
                object[column.id] = jsonOf(column.value(row), column.unit);
            writeValue(out, row == 0 ? "\n" : ",\n", object);
        }
        out.write("]");
    }
    out.write(R"(},"diagnostics":[)");
    for (const model::Diagnostic& diagnostic : report.diagnostics)
        writeValue(out, &diagnostic == report.diagnostics.data() ? "\n" : ",\n", jsonOf(diagnostic));
    out.write("]}\n");
}

} // namespace exporters
