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
    const std::int64_t feeds = std::ranges::count(text, '\n');
    return feeds > 0 ? feeds : std::ranges::count(text, '\r');
}

} // namespace

CsvReader::CsvReader(const QString& path, std::span<const std::string_view> expected, std::stop_token stop)
    : m_file(path), m_stream(m_file.open()), m_stop(std::move(stop)), m_text(csvHeadBytes, '\0') {
    m_text.resize(m_stream->read(m_text.data(), m_text.size()));
    std::size_t mark = 0;
    while (std::string_view(m_text).substr(mark).starts_with(byteOrderMark))
        mark += byteOrderMark.size();
    m_layout = findCsvLayout(std::string_view(m_text).substr(mark), expected);
    m_recordEnd = mark + m_layout.bodyOffset;
    if (!header().empty())
        return;
    m_usable = false;
    const bool empty = m_text.find_first_not_of(" \t\r\n", mark) == std::string::npos;
    if (m_stream->damage().isEmpty())
        m_diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            empty ? Messages::tr("The file is empty. The profiler may not have finished writing it.")
            : m_text.starts_with("PK\x03\x04")
                ? Messages::tr("The file is a workbook or an archive, not CSV. Save it as CSV.")
            : m_text.find('\0') != std::string::npos
                ? Messages::tr("The file holds binary data, not CSV.")
                : Messages::tr(
                      "No row with the profiler's column names was found among the file's first lines.")));
}

CsvColumn CsvReader::column(Choices names) const {
    for (const std::string_view name : names) {
        for (std::size_t index = 0; index < header().size(); ++index) {
            const ColumnTitle title = splitTitle(header()[index]);
            if (looseText(title.name) == looseText(name))
                return {index, timeScaleOf(title.unit).value_or(3), byteScaleOf(title.unit).value_or(1)};
        }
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
        if (end.ended || m_exhausted || end.length > longestRecordBytes)
            return end.length > 0;
        m_linesBefore += lineEndsIn(std::string_view(m_text).substr(m_counted, m_recordStart - m_counted));
        m_textOffset += m_recordStart;
        m_text.erase(0, std::exchange(m_recordStart, 0));
        m_counted = 0;
        const std::size_t kept = m_text.size();
        m_text.resize(kept + std::max(kept, csvBlockBytes));
        m_text.resize(kept + m_stream->read(m_text.data() + kept, m_text.size() - kept));
        m_exhausted = m_text.size() == kept;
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

bool CsvReader::next() {
    for (RecordEnd end; m_usable && !m_stop.stop_requested() && nextRecord(end);) {
        if (end.quoteOpen) {
            // Only this line is lost; what follows it is read afresh.
            note(Fault::OpenQuote);
            m_recordEnd = std::min(m_text.find_first_of("\r\n", m_recordStart), m_text.size());
        } else if (isFiller()) {
            continue;
        } else if (!end.ended && m_cells.size() < header().size()) {
            note(Fault::CutShort);
        } else if (std::any_of(m_cells.begin() +
                                   static_cast<std::ptrdiff_t>(std::min(m_cells.size(), header().size())),
                               m_cells.end(), [this](std::string_view cell) {
                                   return !cellText(cell, m_cellScratch).empty();
                               })) {
            note(Fault::TooWide);
        } else {
            return true;
        }
    }
    return false;
}

std::string_view CsvReader::written(const CsvColumn& column) {
    return column.index < m_cells.size() ? cellText(m_cells[column.index], m_cellScratch) : "";
}

std::string_view CsvReader::text(const CsvColumn& column) {
    const std::string_view cell = written(column);
    return isAnyOf(cell, {"N/A", "#N/A", "n/a", "NA", "nan", "NaN", "None", "NULL", "null"}) ? "" : cell;
}

std::string_view CsvReader::numberText(const CsvColumn& column, bool report) {
    const std::string_view cell = text(column);
    const std::string_view plain = cell.empty() ? cell : plainNumber(cell, m_layout.numbers, m_numberScratch);
    if (report && plain.empty() && !cell.empty())
        note(Fault::NoNumber, column.index);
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
    if (value && std::abs(*value * column.byteScale) <= model::maxBytes)
        return std::llround(*value * column.byteScale);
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
    return m_timestamps == 0 || (m_timestamps < 3 && m_finestNs <= 1'000'000)
               ? 1
               : m_finestNs; // a few may be round by chance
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
    tally = {1, m_linesBefore + 1, m_textOffset + m_recordStart,
             std::string(written({column}).substr(0, 40))};
}

QString CsvReader::messageFor(Fault fault, std::size_t column, const Tally& tally) const {
    const QString line = QString::number(tally.line);
    const QString title = QString::fromStdString(column < header().size() ? header()[column] : "");
    const QString cell = QString::fromStdString(tally.cell);
    switch (fault) {
    case Fault::NoNumber:
        return Messages::tr("Line %1: \"%2\" in column \"%3\" is no usable number, and counts as unknown.")
            .arg(line, cell, title);
    case Fault::Dropped:
        return Messages::tr("Line %1: a row was dropped because \"%2\" is no usable value for column \"%3\".")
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
                          "sizes are still exact; for exact times, use the file as the profiler wrote it.")
                 .arg(QString::fromStdString(model::formatTime(resolutionNs(), resolutionNs()))));
    return all;
}

} // namespace importers
