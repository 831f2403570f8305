// The one result table. A column is a function of the row number, so a large table is a view of the model and
// not a copy; the functions own what they read and may be called from any thread.
#pragma once

#include "model/selection.h"

#include <variant>

namespace model {

// monostate is "unknown".
using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;

enum class Unit {
    Text,
    Id, // an integer that is no amount, such as a rank
    Count,
    Number,
    Duration,  // nanoseconds
    AxisTime,  // nanoseconds on the timeline's axis
    ClockTime, // nanoseconds as recorded
    Share,     // 0 to 1
    Bytes,
    Error,   // relative, from 0 to infinity
    IdList,  // a text such as "[0, 4]", which is a list in JSON
    Boolean, // only for workbooks: an integer is true or false, and other cells are themselves
};

struct Column {
    std::string id;    // snake_case, for scripts; never translated
    std::string title; // for people; a column without one is for scripts only
    Unit unit = Unit::Text;
    std::function<Cell(std::size_t)> value;
    bool bar = false;   // draw the value as a share of the column's largest
    bool wide = false;  // it takes the room that is left, in place of the first column
    std::string widest; // optional: a text that must fit, where the first rows do not tell
};

// How a row stands out, and its place in a tree whose open rows are listed one after the other.
struct RowLook {
    enum class Tone : std::uint8_t { Plain, Good, Quiet, Warning, Error, Culprit };
    enum class Fold : std::uint8_t { None, Closed, Open };
    Tone tone = Tone::Plain;
    Fold fold = Fold::None;
    int depth = 0;
};

struct Table {
    std::string name;
    std::size_t rowCount = 0;
    std::vector<Column> columns;
    std::function<SliceRef(std::size_t)> evidence; // optional
    std::function<Table(std::size_t)> children;    // optional, and may take a while
    std::string sortedBy;                     // the column whose largest value comes first, if there is one
    std::function<RowLook(std::size_t)> look; // optional; such a table keeps its order

    const Column* column(std::string_view id) const {
        const auto found = std::ranges::find(columns, id, &Column::id);
        return found != columns.end() ? &*found : nullptr;
    }
    // The column must be there. An empty title keeps it for scripts only.
    void retitle(std::string_view id, std::string title) {
        std::ranges::find(columns, id, &Column::id)->title = std::move(title);
    }
};

template <typename T>
Cell toCell(const T& value) {
    if constexpr (std::is_same_v<T, Cell>)
        return value;
    else if constexpr (std::is_integral_v<T>)
        return static_cast<std::int64_t>(value);
    else if constexpr (std::is_floating_point_v<T>)
        return static_cast<double>(value);
    else if constexpr (requires { value.has_value(); })
        return value ? toCell(*value) : Cell{};
    else
        return std::string(value);
}

// An empty text is unknown.
inline Cell knownText(std::string_view text) {
    return text.empty() ? Cell{} : Cell{std::string(text)};
}

// Unknown where there is no whole.
inline Cell shareOf(double part, double whole) {
    return whole > 0 ? Cell{part / whole} : Cell{};
}

// Builds a Table over a vector of rows, a column for each member or function of a row.
template <typename Row>
class TableOf {
public:
    TableOf(std::string name, std::vector<Row> rows)
        : m_rows(std::make_shared<const std::vector<Row>>(std::move(rows))) {
        table.name = std::move(name);
        table.rowCount = m_rows->size();
    }

    template <typename Get>
    Column& add(std::string id, std::string title, Unit unit, Get get) { // NOLINT(*-value-param)
        const auto value = byRow([get](const Row& row) { return toCell(std::invoke(get, row)); });
        return table.columns.emplace_back(Column{std::move(id), std::move(title), unit, value});
    }

    // Turns a function of a row into a function of its number.
    template <typename Get>
    auto byRow(Get get) const { // NOLINT(*-value-param)
        return [rows = m_rows, get](std::size_t index) { return std::invoke(get, (*rows)[index]); };
    }

    Table table;

private:
    std::shared_ptr<const std::vector<Row>> m_rows;
};

} // namespace model
