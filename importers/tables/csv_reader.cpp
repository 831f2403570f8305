#include "importers/tables/csv_reader.h"

#include "importers/tables/column_names.h"
#include "model/memory.h"
#include "model/units.h"

#include <charconv>
#include <cmath>

namespace importers {
namespace {

constexpr std::size_t csvHeadBytes = 64 << 10;
constexpr std::size_t csvBlockBytes = 1 << 20;
constexpr std::size_t longestRecordBytes = 64 << 20;

std::int64_t lineEndsIn(std::string_view text) {
    constexpr std::size_t none = std::string_view::npos;
    std::int64_t ends = 0;
    for (std::size_t at = text.find('\n'); at != none; at = text.find('\n', at + 1))
        ++ends;
    for (std::size_t at = text.find('\r'); at != none; at = text.find('\r', at + 1))
        ends += text.substr(at + 1, 1) != "\n" ? 1 : 0;
    return ends;
}

} // namespace

CsvReader::CsvReader(const QString& path, std::span<const std::string_view> expected, std::stop_token stop)
    : m_file(path), m_stream(m_file.open()), m_stop(std::move(stop)), m_text(csvHeadBytes, '\0') {
    m_text.resize(m_stream->read(m_text.data(), m_text.size()));
    std::size_t mark = 0;
    while (std::string_view(m_text).substr(mark).starts_with(byteOrderMark))
        mark += byteOrderMark.size();
    m_layout = findCsvLayout(std::string_view(m_text).substr(mark), expected);
    m_layout.gbk = m_layout.gbk && mark == 0;
    m_recordEnd = mark + m_layout.bodyOffset;
    for (const std::string& text : header()) {
        const ColumnTitle title = splitTitle(text);
        const CsvColumn own{m_columns.size(), timeScaleOf(title.unit).value_or(3),
                            byteScaleOf(title.unit).value_or(0)};
        m_columns.emplace_back(looseText(title.name), own);
    }
    if (!header().empty())
        return;
    m_usable = false;
    const bool empty = m_text.find_first_not_of(" \t\r\n", mark) == std::string::npos;
    if (m_stream->damage().isEmpty())
        m_diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            empty ? Messages::tr("The file is empty. Its tool may not have finished writing it.")
            : m_text.starts_with("PK\x03\x04")
                ? Messages::tr("The file is a workbook or an archive, not CSV. Save it as CSV.")
            : m_text.find('\0') != std::string::npos
                ? Messages::tr("The file holds binary data, not CSV.")
                : Messages::tr(
                      "No row with the expected column names was found among the file's first lines.")));
}

CsvColumn CsvReader::column(Choices names) const {
    for (const std::string_view name : names) {
        const std::string wanted = looseText(name);
        CsvColumn found;
        for (const auto& [looseName, own] : m_columns) {
            // Someone may have added the same figure in a coarser unit.
            if (looseName == wanted && (!found || own.timeScale < found.timeScale ||
                                        (own.byteScale > 0 && own.byteScale < found.byteScale)))
                found = own;
        }
        if (found)
            return found;
    }
    return {};
}

bool CsvReader::require(const CsvColumn& column, std::string_view name) {
    if (!column && std::exchange(m_usable, false))
        m_diagnostics.push_back(
            diagnostic(model::Severity::Warning, m_file.stamp().path(),
                       Messages::tr("The file was left out because it has no column \"%1\".")
                           .arg(QString::fromStdString(std::string(name)))));
    return m_usable;
}

bool CsvReader::nextRecord(RecordEnd& end) {
    for (m_recordStart = m_recordEnd;;) {
        end = splitRecord(std::string_view(m_text).substr(m_recordStart), m_layout.separator, m_cells);
        m_recordEnd = m_recordStart + end.length;
        const bool mayGoOn =
            !end.ended || m_recordEnd == m_text.size(); // the LF of a CRLF may be yet to come
        if (!mayGoOn || m_exhausted || end.length > longestRecordBytes)
            return end.length > 0;
        m_linesBefore += lineEndsIn(std::string_view(m_text).substr(m_counted, m_recordStart - m_counted));
        m_textOffset += m_recordStart;
        m_text.erase(0, std::exchange(m_recordStart, 0));
        m_counted = 0;
        const std::size_t kept = m_text.size();
        // A small file is not to pay for clearing a whole block.
        const std::size_t wanted = std::max<std::size_t>(
            kept, std::clamp<std::uint64_t>(m_textOffset / 4, csvHeadBytes, csvBlockBytes));
        m_text.resize(kept + wanted);
        m_text.resize(kept + m_stream->read(m_text.data() + kept, wanted));
        m_exhausted = m_text.size() < kept + wanted;
    }
}

// A blank row, the end mark of DOS, or the header again where files were joined.
bool CsvReader::isFiller() {
    const auto isBlank = [this](std::string_view cell) {
        return isAnyOf(cellText(cell, m_cellScratch), {"", "\x1A"});
    };
    return std::ranges::all_of(m_cells, isBlank) ||
           (m_cells.size() > 1 && !header()[1].empty() && written({1}) == header()[1] &&
            written({0}).ends_with(header()[0]));
}

bool CsvReader::isTooWide() {
    for (std::size_t index = header().size(); index < m_cells.size(); ++index) {
        if (!written({index}).empty())
            return true;
    }
    return false;
}

bool CsvReader::next() {
    return nextRow(false);
}

bool CsvReader::nextOfGrowingFile() {
    return nextRow(true);
}

CsvPlace CsvReader::place() const {
    const std::size_t at = m_unended ? m_recordStart : m_recordEnd;
    return {m_textOffset + at,
            m_linesBefore + lineEndsIn(std::string_view(m_text).substr(m_counted, at - m_counted))};
}

void CsvReader::goOnAt(CsvPlace place) {
    m_stream->seek(place.offset);
    m_text.clear();
    m_textOffset = place.offset;
    m_linesBefore = place.linesBefore;
    m_recordStart = m_recordEnd = m_counted = 0;
}

bool CsvReader::nextRow(bool growing) {
    for (RecordEnd end; m_usable && !m_stop.stop_requested() && nextRecord(end);) {
        if (growing && !end.ended && (end.quoteOpen || m_cells.size() < header().size()) && !isFiller() &&
            m_text.find_first_of("\r\n", m_recordStart) == std::string::npos) {
            m_unended = true;
            return false;
        }
        if (end.quoteOpen) {
            // Only this line is lost; what follows it is read afresh.
            note(Fault::OpenQuote);
            m_recordEnd = std::min(m_text.find_first_of("\r\n", m_recordStart), m_text.size());
        } else if (isFiller()) {
            continue;
        } else if (!end.ended && m_cells.size() + m_optionalCells < header().size()) {
            note(Fault::CutShort);
        } else if (isTooWide()) {
            note(Fault::TooWide);
        } else {
            m_unended = !end.ended;
            return true;
        }
    }
    return false;
}

std::string_view CsvReader::written(const CsvColumn& column) {
    return column.index < m_cells.size() ? cellText(m_cells[column.index], m_cellScratch, m_layout.gbk) : "";
}

std::string_view CsvReader::text(const CsvColumn& column) {
    const std::string_view cell = written(column);
    if (cell.size() > 4 || (!cell.empty() && cell.front() >= '0' && cell.front() <= '9'))
        return cell;
    return isAnyOf(cell, {"N/A", "#N/A", "n/a", "NA", "nan", "NaN", "None", "NULL", "null"}) ? "" : cell;
}

std::string_view CsvReader::numberText(const CsvColumn& column, bool report) {
    std::string_view cell = text(column);
    if (cell.empty())
        return cell;
    if (cell.size() > 1 && cell.back() == '%' && column.index < header().size() &&
        header()[column.index].ends_with("(%)"))
        cell.remove_suffix(1);
    const std::string_view plain = plainNumber(cell, m_layout.numbers, m_numberScratch);
    if (report && plain.empty())
        note(Fault::NoNumber, column.index);
    else if (m_layout.numbers.leavesOpen(cell))
        note(Fault::Doubtful, column.index);
    else if (report && m_unended && column.index + 1 == m_cells.size())
        note(Fault::Unended, column.index);
    return plain;
}

std::optional<double> CsvReader::number(const CsvColumn& column) {
    const std::string_view plain = numberText(column);
    double value = 0;
    const bool valid = std::from_chars(plain.data(), plain.data() + plain.size(), value).ec == std::errc();
    if (!valid && !plain.empty())
        note(Fault::NoNumber, column.index);
    return valid ? std::optional(value) : std::nullopt;
}

std::optional<double> CsvReader::measurement(const CsvColumn& column) {
    double value = 0;
    const auto isWholly = [&value](std::string_view cell) {
        const std::from_chars_result read = std::from_chars(cell.data(), cell.data() + cell.size(), value);
        return read.ec == std::errc() && read.ptr == cell.data() + cell.size();
    };
    if (column.index >= m_cells.size())
        return std::nullopt;
    if (!m_layout.numbers.dotsGroup && !m_layout.numbers.decimalComma && isWholly(m_cells[column.index]))
        return value;
    std::string_view cell = written(column);
    cell.remove_prefix(cell.starts_with('\'') || cell.starts_with('+') ? 1 : 0);
    return isWholly(cell) && !std::isfinite(value) ? value : number(column);
}

std::optional<std::int64_t> CsvReader::scaled(const CsvColumn& column, int scale) {
    const std::string_view plain = numberText(column);
    const std::optional<std::int64_t> value =
        plain.empty() ? std::nullopt : model::parseScaledDecimal(plain, scale);
    if (!value && !plain.empty())
        note(Fault::NoNumber, column.index);
    return value;
}

std::optional<std::int64_t> CsvReader::integer(const CsvColumn& column) {
    return scaled(column, 0);
}

std::optional<std::int64_t> CsvReader::bytes(const CsvColumn& column) {
    const std::optional<double> value = number(column);
    if (value && column.byteScale <= 0)
        note(Fault::NoUnit, column.index);
    if (const double size = value.value_or(NAN) * std::max(column.byteScale, 1.0);
        std::abs(size) <= model::maxBytes)
        return std::llround(size);
    if (value)
        note(Fault::NoNumber, column.index);
    return std::nullopt;
}

std::optional<model::Nanos> CsvReader::duration(const CsvColumn& column) {
    const std::optional<model::Nanos> durationNs = scaled(column, column.timeScale);
    if (!durationNs || std::abs(*durationNs) <= model::maxDurationNs)
        return durationNs;
    note(Fault::NoNumber, column.index);
    return std::nullopt;
}

std::optional<model::Nanos> CsvReader::timestamp(const CsvColumn& column) {
    constexpr model::Nanos sixteenDigitsNs = 1'000'000'000'000'000'000; // a spreadsheet keeps fifteen
    const std::optional<model::Nanos> timeNs = scaled(column, column.timeScale);
    if (timeNs > 0 && m_finestNs > 1) {
        model::Nanos stepNs = 1;
        const bool mayBeRounded =
            *timeNs >= sixteenDigitsNs || written(column).find_first_of("eE") != std::string_view::npos;
        while (mayBeRounded && stepNs < sixteenDigitsNs && *timeNs % (stepNs * 10) == 0)
            stepNs *= 10;
        m_finestNs = std::min(m_finestNs, stepNs);
        ++m_timestamps;
    }
    return timeNs;
}

model::Nanos CsvReader::resolutionNs() const {
    if (m_timestamps == 0)
        return 1;
    const bool byChance = m_timestamps < 3 && m_finestNs <= 1'000'000; // a few may well be round
    return byChance ? std::min<model::Nanos>(m_finestNs, 1000) : m_finestNs;
}

void CsvReader::drop(const CsvColumn& column) {
    if (const auto bad = m_faults.find({Fault::NoNumber, column.index});
        bad != m_faults.end() && !text(column).empty() && --bad->second.count == 0)
        m_faults.erase(bad);
    note(Fault::Dropped, column.index);
}

void CsvReader::note(Fault fault, std::size_t column) {
    Tally& tally = m_faults[{fault, column}];
    if (tally.count++ > 0)
        return;
    m_linesBefore += lineEndsIn(std::string_view(m_text).substr(m_counted, m_recordStart - m_counted));
    m_counted = m_recordStart;
    std::string scratch; // the caller may still hold a view of m_cellScratch
    const std::string_view cell =
        column < m_cells.size() ? cellText(m_cells[column], scratch, m_layout.gbk) : "";
    tally = {1, m_linesBefore + 1, m_textOffset + m_recordStart, std::string(cell.substr(0, 40))};
}

QString CsvReader::messageFor(Fault fault, std::size_t column, const Tally& tally) const {
    const QString line = QString::number(tally.line);
    const QString title = QString::fromStdString(column < header().size() ? header()[column] : "");
    const QString cell = QString::fromStdString(tally.cell);
    switch (fault) {
    case Fault::NoNumber:
        return Messages::tr(R"(Line %1: "%2" in column "%3" is no usable number, and counts as unknown.)")
            .arg(line, cell, title);
    case Fault::Doubtful: {
        std::string scratch;
        return Messages::tr(
                   "Line %1: the mark in \"%2\" in column \"%3\" may be a decimal one or group thousands. "
                   "It was read as %4. To be sure, save the file with one decimal mark and no grouping.")
            .arg(line, cell, title,
                 QString::fromStdString(std::string(plainNumber(tally.cell, m_layout.numbers, scratch))));
    }
    case Fault::NoUnit:
        return Messages::tr(
                   "Line %1: \"%2\" was read as bytes, because column \"%3\" has no unit. Put (KB) or "
                   "(MB) back after its title.")
            .arg(line, cell, title);
    case Fault::Unended:
        return Messages::tr(
                   R"(Line %1: the file ends without a line end, so "%2" in column "%3" may be cut short.)")
            .arg(line, cell, title);
    case Fault::Dropped:
        return Messages::tr(R"(Line %1: a row was dropped because "%2" is no usable value for column "%3".)")
            .arg(line, cell, title);
    case Fault::TooWide:
        return Messages::tr("Line %1: a row was dropped because it has more cells than the header.")
            .arg(line);
    case Fault::CutShort:
        return Messages::tr("Line %1: the file ends in the middle of a row, which was dropped.").arg(line);
    case Fault::OpenQuote:
        return Messages::tr("Line %1: a row was dropped because a quote in it is never closed.").arg(line);
    }
    return {};
}

model::Diagnostics CsvReader::diagnostics() const {
    model::Diagnostics all = m_diagnostics;
    const auto warn = [&](const QString& message, std::optional<std::uint64_t> position = {},
                          std::int64_t count = 1) {
        all.push_back(diagnostic(model::Severity::Warning, m_file.stamp().path(), message, position, count));
    };
    if (!m_stream->damage().isEmpty())
        warn(m_stream->damage());
    for (const auto& [key, tally] : m_faults)
        warn(messageFor(key.first, key.second, tally), tally.position, tally.count);
    if (resolutionNs() > 1000) // profilers of 2023 wrote whole microseconds themselves
        warn(Messages::tr("The timestamps have been rounded to %1, probably by a spreadsheet. Durations and "
                          "sizes still count; for exact times, use the file as the profiler wrote it.")
                 .arg(QString::fromStdString(model::formatTime(resolutionNs(), resolutionNs()))));
    return all;
}

} // namespace importers
