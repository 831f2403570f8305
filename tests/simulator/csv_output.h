// A CSV file, written a cell at a time, with the kinds of number that the Ascend profiler uses.
#pragma once

#include "tests/simulator/output_file.h"

#include <optional>

namespace simulator {

// Microseconds and a tab, which keeps spreadsheets from rounding them.
struct TabbedTime {
    std::int64_t nanoseconds;
};

// value / 2^bits with all its decimals, so that a reader gets the bytes back from KB or MB.
struct BinaryFraction {
    std::int64_t value; // not negative
    int bits;
};

class CsvOutput {
public:
    CsvOutput(std::filesystem::path path, std::string_view header);

    template <typename... Cells>
    CsvOutput& add(const Cells&... cells) {
        ((beginCell(), write(cells)), ...);
        return *this;
    }
    // The columns that the row has not reached get `filler`.
    void endRow(std::string_view filler = {});
    // The file is incomplete without this call.
    void close() { m_file.close(); }

private:
    void beginCell() { m_file << (m_cells++ == 0 ? "" : ","); }
    void write(std::string_view text);
    void write(std::int64_t number) { m_file << number; }
    void write(Thousandths number) { m_file << number; }
    void write(TabbedTime time) { m_file << Thousandths{time.nanoseconds} << "\t"; }
    void write(BinaryFraction number);
    template <typename Cell>
    void write(const std::optional<Cell>& cell) {
        if (cell)
            write(*cell);
    }

    OutputFile m_file;
    std::int64_t m_columns;
    std::int64_t m_cells = 0; // in the open row
};

} // namespace simulator
