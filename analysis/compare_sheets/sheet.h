// The shape that all sheets share, and msprof-analyze's arithmetic.
#pragma once

#include "analysis/compare_sheets/workbook.h"

#include <deque>

namespace analysis::sheets {

using SheetRow = std::vector<model::Cell>;

struct Heading {
    std::string title;
    model::Unit unit = model::Unit::Number; // Error for a ratio of the two sides
};

struct SheetLayout {
    std::string name;
    std::string counter; // the title of a first column that numbers the rows, if there is one
    std::vector<Heading> before;
    std::vector<Heading> block; // once for each side
    std::vector<Heading> after;
    bool namesSides = false; // the blocks' titles start with "Base" and "Comparison"
};

// A row has every cell but the counter's, and is made when it is read.
model::Table sheetOf(const SheetLayout& layout, std::size_t rowCount,
                     std::function<SheetRow(std::size_t)> rowAt);
model::Table sheetOf(const SheetLayout& layout, std::vector<SheetRow> rows);
// By the last cell but one, which is a number, and in the order given where that is equal.
void sortFalling(std::vector<SheetRow>& rows);

inline void append(SheetRow& row, std::initializer_list<model::Cell> cells) {
    row.insert(row.end(), cells);
}

inline double inUs(model::Nanos durationNs) {
    return static_cast<double>(durationNs) / 1e3;
}
inline double inMs(model::Nanos durationNs) {
    return static_cast<double>(durationNs) / 1e6;
}

std::string fixedText(double value, int decimals);
// As Python prints a float: "2.0", "0.125".
std::string floatText(double value);
double roundedTo(double value, int decimals);
inline double diffOf(Sides<double> values) {
    return roundedTo(values.now - values.base, 2);
}
// 1 if both are 0, and infinite if only the base is.
double ratioOf(Sides<double> values);

struct Durations {
    std::int64_t calls = 0;
    model::Nanos totalNs = 0;
    model::Nanos maxNs = 0;
    model::Nanos minNs = model::maxDurationNs;

    void add(model::Nanos durationNs) {
        ++calls;
        model::addDuration(totalNs, durationNs);
        maxNs = std::max(maxNs, durationNs);
        minNs = std::min(minNs, durationNs);
    }
};

// Values by name, in the order in which the names first came.
template <typename Value>
class FirstSeen {
public:
    Value& operator[](std::string_view name) {
        const model::StringId id = m_names.intern(name);
        return id < m_values.size() ? m_values[id] : m_values.emplace_back();
    }
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (model::StringId id = 0; id < m_values.size(); ++id)
            visit(std::string(m_names[id]), m_values[id]);
    }

private:
    model::StringPool m_names;
    std::deque<Value> m_values;
};

} // namespace analysis::sheets
