// The records and cells of CSV text, as profilers write it and as spreadsheets save it again.
#pragma once

#include "importers/tables/csv_numbers.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace importers {

// A cell as it stands in the text, with any quotes.
using RawCells = std::vector<std::string_view>;

struct RecordEnd {
    std::size_t length = 0; // with the line end
    bool ended = false;     // by a line end, and not by the end of the text
    bool quoteOpen = false; // or closed only by a quote that belongs to a later line
};

// Splits the record at the start of the text, by RFC 4180. A line may end in LF, CRLF or CR, and a quote
// inside an unquoted cell is a character like any other.
RecordEnd splitRecord(std::string_view text, char separator, RawCells& cells);

// Without quotes and padding, and in UTF-8. What is not UTF-8 is taken as GBK, and with `gbk` so is the rest.
// The view may point into `scratch`.
std::string_view cellText(std::string_view raw, std::string& scratch, bool gbk = false);

struct CsvLayout {
    char separator = ',';
    NumberStyle numbers;
    std::vector<std::string> header; // empty if none was found
    std::size_t bodyOffset = 0;
    bool gbk = false;
};

// Finds the header among the first lines: the one with the most of the expected names, or without those, the
// first row of words that is as wide as the row after it.
CsvLayout findCsvLayout(std::string_view head, std::span<const std::string_view> expected);

} // namespace importers
