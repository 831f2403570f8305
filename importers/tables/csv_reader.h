// Reads a CSV file row by row, finding its columns by name. It reads the same after a trip through a
// spreadsheet, and says what it had to drop.
#pragma once

#include "importers/io/text_file.h"
#include "importers/tables/csv_syntax.h"
#include "importers/text_tests.h"
#include "model/nanos.h"

#include <stop_token>

namespace importers {

// Reads as empty in every row if the file does not have it.
struct CsvColumn {
    std::size_t index = std::string::npos;
    int timeScale = 3;    // microseconds, unless the title says otherwise
    double byteScale = 0; // if the title has no unit of size

    explicit operator bool() const { return index != std::string::npos; }
};

struct CsvPlace {
    std::uint64_t offset = 0;
    std::int64_t linesBefore = 0;
};

class CsvReader {
public:
    // The header is the row with the most of the expected names, and at least two.
    explicit CsvReader(const QString& path, std::span<const std::string_view> expected = {},
                       std::stop_token stop = {});

    const std::vector<std::string>& header() const { return m_layout.header; }
    // The first of these that the file has, whatever its case, spacing and unit.
    CsvColumn column(Choices names) const;
    // For a writer that leaves out its last cells: a last row with this many is whole, even with no line end.
    void allowShortRows(std::size_t cells) {
        m_optionalCells = static_cast<std::uint32_t>(header().size() - std::min(cells, header().size()));
    }
    // Whether the file has the column. If not, that is reported.
    bool require(const CsvColumn& column, std::string_view name);
    bool next();

    // For a file that is still being written: stops, without a report, before a last row that lacks cells.
    bool nextOfGrowingFile();
    // Whether this row, or the one that it stopped before, has no line end.
    bool isUnended() const { return m_unended; }
    // Where a later reader of the same file goes on: after this row, or before it if it is unended.
    CsvPlace place() const;
    void goOnAt(CsvPlace place);

    // As written, "N/A" included. A view lasts until the next cell is read.
    std::string_view written(const CsvColumn& column);
    // These give nothing for an empty cell or "N/A". Anything else that is no number is reported.
    std::string_view text(const CsvColumn& column);
    std::string_view numberText(const CsvColumn& column, bool report = true);
    std::optional<double> number(const CsvColumn& column);
    // As number(), but "nan" and "inf" are values.
    std::optional<double> measurement(const CsvColumn& column);
    std::optional<std::int64_t> integer(const CsvColumn& column);
    std::optional<std::int64_t> bytes(const CsvColumn& column);
    std::optional<model::Nanos> duration(const CsvColumn& column);
    // As duration(), and notices if a spreadsheet has rounded it.
    std::optional<model::Nanos> timestamp(const CsvColumn& column);

    // Reports that the row is left out for want of that cell.
    void drop(const CsvColumn& column);
    // Of the timestamps read so far.
    model::Nanos resolutionNs() const;
    // Whether anything could be read.
    bool usable() const { return m_usable; }
    model::Diagnostics diagnostics() const;

private:
    enum class Fault { NoNumber, Doubtful, NoUnit, Dropped, TooWide, CutShort, Unended, OpenQuote };
    struct Tally {
        std::int64_t count = 0;
        std::int64_t line = 0;
        std::uint64_t position = 0;
        std::string cell;
    };

    bool nextRow(bool growing);
    bool nextRecord(RecordEnd& end);
    bool isFiller();
    bool isTooWide();
    void note(Fault fault, std::size_t column = 0);
    QString messageFor(Fault fault, std::size_t column, const Tally& tally) const;
    std::optional<std::int64_t> scaled(const CsvColumn& column, int scale);

    TextFile m_file;
    std::unique_ptr<ByteStream> m_stream;
    std::stop_token m_stop;
    CsvLayout m_layout;
    std::vector<std::pair<std::string, CsvColumn>> m_columns; // with their loose names
    std::string m_text;
    std::uint64_t m_textOffset = 0; // of m_text in the file
    std::size_t m_recordStart = 0;
    std::size_t m_recordEnd = 0;
    std::int64_t m_linesBefore = 0; // m_counted
    std::size_t m_counted = 0;
    bool m_exhausted = false;
    bool m_unended = false; // the row is the last, and has no line end
    bool m_usable = true;
    std::uint32_t m_optionalCells = 0;
    RawCells m_cells;
    std::string m_cellScratch, m_numberScratch;
    std::map<std::pair<Fault, std::size_t>, Tally> m_faults;
    model::Diagnostics m_diagnostics;
    model::Nanos m_finestNs = model::maxTimeNs;
    std::int64_t m_timestamps = 0;
};

} // namespace importers
