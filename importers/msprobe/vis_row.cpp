#include "importers/msprobe/vis_row.h"

#include "importers/msprobe/result_cells.h"
#include "importers/tables/csv_numbers.h"
#include "importers/text_tests.h"

namespace importers::msprobe {
namespace {

// For the fields from Dtype to Norm. Those from Cosine on have the titles of a result file.
constexpr std::array<std::string_view, 8> visCellKeys{"dtype", "shape", "requires_grad", "md5",
                                                      "Max",   "Min",   "Mean",          "Norm"};
constexpr std::array visStatisticFields{ResultField::Max, ResultField::Min, ResultField::Mean,
                                        ResultField::Norm};

std::optional<ResultField> fieldOfVisKey(std::string_view key) {
    if (const auto* found = std::ranges::find(visCellKeys, key); found != visCellKeys.end())
        return ResultField::Dtype + static_cast<ResultField>(found - visCellKeys.begin());
    for (auto field = ResultField::Cosine; field <= ResultField::Message; field = field + ResultField{1}) {
        if (key == ResultRows::titleOf(field))
            return field;
    }
    return std::nullopt;
}

void replaceInVisCell(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

} // namespace

void VisRow::put(ResultField field, std::string_view text) {
    m_cells[static_cast<std::size_t>(field)] = text.substr(0, text.find_last_not_of('\t') + 1);
    setColumn(field, 0);
}

// msprobe takes the apostrophes out of every cell, and writes null for None.
void VisRow::set(std::string_view name, const JsonMembers& cells) {
    using enum ResultField;
    for (std::size_t field = 0; field < m_cells.size(); ++field) {
        m_cells[field].clear();
        setColumn(static_cast<ResultField>(field), std::string::npos);
    }
    put(Name, name);
    for (const JsonMember& cell : cells) {
        const std::optional<ResultField> field = fieldOfVisKey(cell.key.raw);
        if (!field)
            continue;
        put(*field, cell.value.text(m_scratch));
        if (std::string& list = m_cells[static_cast<std::size_t>(Shape)];
            field == Shape && cell.value.type == JsonType::Array) {
            std::erase_if(list, isJsonSpace);
            replaceInVisCell(list, ",", ", ");
        }
    }
    if (!has(Dtype))
        describeWithoutDtype(cells);
    if (const std::string_view dtype = text(Dtype);
        dtype.starts_with("<class ") && dtype.ends_with('>') && !dtype.ends_with("'>"))
        put(Dtype, "<class '" + std::string(dtype.substr(7, dtype.size() - 8)) + "'>");
    for (const ResultField field : {Shape, Max, Min, Mean, Norm})
        replaceInVisCell(m_cells[static_cast<std::size_t>(field)], "null", "None");
    if (text(Checksum) == "00000000") // that of no text, which stands for none
        put(Checksum, "");
    else if (!has(Checksum) && isAnyOf(text(Dtype), {"int", "torch.ProcessGroup"}))
        put(Checksum, text(Max));
}

void VisRow::describeWithoutDtype(const JsonMembers& cells) {
    const std::string type = memberOf(cells, "type").text();
    const bool isGroup = type == "torch.ProcessGroup";
    const std::string value = memberOf(cells, isGroup ? "group_ranks" : "value").text();
    if (has(ResultField::Max))
        return;
    if (type.empty() || value.empty() || value == "null")
        return put(ResultField::Dtype, "None");
    put(ResultField::Dtype,
        isGroup ? type : "<class " + (isAnyOf(type, {"int", "float", "bool"}) ? type : "str") + '>');
    put(ResultField::Shape, "[]");
    for (const ResultField field : visStatisticFields)
        put(field, value);
}

std::string_view VisRow::numberText(ResultField field) {
    const std::string_view cell = text(field);
    return jsonNumberLength(cell) == cell.size() ? cell
                                                 : plainNumber(cell, {.decimalPoint = true}, m_scratch);
}

std::string_view VisRow::title(ResultField field) const {
    const auto index = static_cast<std::size_t>(field);
    return index >= 1 && index <= visCellKeys.size() ? visCellKeys[index - 1] : titleOf(field);
}

} // namespace importers::msprobe
