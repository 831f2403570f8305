// Turns rows of text into a Table. A column of numbers becomes one, and a time or a size gets our units.
#pragma once

#include "model/table.h"

#include <QStringList>

namespace importers {

class TextTable {
public:
    // A unit goes in brackets after a title: "Duration(us)".
    TextTable(std::string name, std::vector<std::string> titles);

    // Row by row. An empty text is unknown, and numbers are to have a decimal point and no grouping.
    void add(std::string_view cell);
    model::Table finish() &&;

private:
    struct Cells;
    struct Facts {
        bool numbers = true;
        bool integers = true;
        std::size_t mostDigits = 0; // before the point
    };

    std::string m_name;
    std::vector<std::string> m_titles;
    std::vector<Facts> m_facts;
    std::shared_ptr<Cells> m_cells;
    std::size_t m_column = 0;
};

// A CSV file that continues in others. `unitOf` gives the unit of a column whose title has none.
struct CsvTableSpec {
    std::string name;
    QStringList files;
    std::vector<std::string_view> expected; // column names that mark the header
    std::function<std::string_view(std::string_view)> unitOf;
};

model::RecordedTable recordedCsv(CsvTableSpec spec);

} // namespace importers
