// See csv_output.h.
#include "tests/simulator/csv_output.h"

#include <algorithm>

namespace simulator {

CsvOutput::CsvOutput(std::filesystem::path path, std::string_view header)
    : m_file(std::move(path)), m_columns(std::ranges::count(header, ',') + 1) {
    m_file << header << "\n";
}

void CsvOutput::endRow(std::string_view filler) {
    while (m_cells < m_columns)
        add(filler);
    m_file << "\n";
    m_cells = 0;
}

void CsvOutput::write(std::string_view text) {
    if (std::ranges::none_of(text, [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; })) {
        m_file << text;
        return;
    }
    m_file << "\"";
    for (const char& c : text)
        m_file << (c == '"' ? "\"\"" : std::string_view(&c, 1));
    m_file << "\"";
}

void CsvOutput::write(BinaryFraction number) {
    const std::int64_t unit = std::int64_t{1} << number.bits;
    m_file << number.value / unit << ".";
    std::int64_t rest = number.value % unit;
    do {
        m_file << rest * 10 / unit;
        rest = rest * 10 % unit;
    } while (rest != 0);
}

} // namespace simulator
