// Numbers as spreadsheets write them: with a decimal comma or point, and with their thousands grouped.
#pragma once

#include <string>
#include <string_view>

namespace importers {

// What a file's numbers have shown of their marks. Only 1,234 and 1.234 depend on it.
struct NumberStyle {
    bool semicolons = false; // separate the cells, as they do where the decimal mark is a comma
    bool decimalComma = false;
    bool decimalPoint = false;
    bool commasGroup = false;
    bool dotsGroup = false;

    void learnFrom(std::string_view cell);
    // Whether the one mark of 1,234 or 1.234 groups thousands.
    bool groups(char mark) const;
    // Whether the cell is such a number, and the file does not settle what it means.
    bool leavesOpen(std::string_view cell) const;
};

// With a decimal point and no grouping; empty if the text is no number. The view may point into `scratch`.
std::string_view plainNumber(std::string_view text, NumberStyle style, std::string& scratch);

} // namespace importers
