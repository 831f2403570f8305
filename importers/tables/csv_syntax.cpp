#include "importers/tables/csv_syntax.h"

#include "importers/io/json_token.h"
#include "importers/tables/column_names.h"

#include <QStringDecoder>

#include <algorithm>

namespace importers {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view withoutPadding(std::string_view text) {
    while (!text.empty() && isJsonSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isJsonSpace(text.back()))
        text.remove_suffix(1);
    if (constexpr std::string_view hardSpace = "\xC2\xA0"; text.ends_with(hardSpace))
        return withoutPadding(text.substr(0, text.size() - hardSpace.size()));
    return text.starts_with("\xC2\xA0") ? withoutPadding(text.substr(2)) : text;
}

bool isValidUtf8(std::string_view text) {
    for (std::size_t at = 0, length = 1; at < text.size(); at += length) {
        if ((length = (text[at] & 0x80) == 0 ? 1 : utf8Length(text, at)) == 0)
            return false;
    }
    return true;
}

// What Excel and WPS write on Chinese Windows. Where Qt lacks it, it is likely to be the system's own.
std::string fromGbk(std::string_view text) {
    QStringDecoder gbk("GB18030");
    const QByteArrayView bytes(text.data(), std::ssize(text));
    return (gbk.isValid() ? QString(gbk(bytes)) : QString::fromLocal8Bit(bytes)).toStdString();
}

struct SampleRow {
    std::vector<std::string> cells;
    std::size_t end = 0;
};

std::vector<SampleRow> sampleRows(std::string_view head, char separator) {
    constexpr std::size_t mostRows = 40;
    std::vector<SampleRow> rows;
    RawCells cells;
    std::string scratch;
    for (std::size_t at = 0; at < head.size() && rows.size() < mostRows;) {
        SampleRow row{{}, at += splitRecord(head.substr(at), separator, cells).length};
        for (const std::string_view cell : cells)
            row.cells.emplace_back(cellText(cell, scratch));
        if (!std::ranges::all_of(row.cells, &std::string::empty))
            rows.push_back(std::move(row));
    }
    return rows;
}

std::ptrdiff_t headerScore(const std::vector<SampleRow>& rows, std::size_t index,
                           std::span<const std::string_view> expected) {
    const std::vector<std::string>& cells = rows[index].cells;
    std::string scratch;
    if (!expected.empty()) {
        return std::ranges::count_if(
            expected, [&, names = [&] {
                std::vector<std::string> loose;
                loose.reserve(cells.size());
                for (const std::string& cell : cells)
                    loose.push_back(looseText(splitTitle(cell).name));
                return loose;
            }()](std::string_view name) { return std::ranges::count(names, looseText(name)) > 0; });
    }
    const auto words = std::ranges::count_if(cells, [&](const std::string& cell) {
        return !cell.empty() && plainNumber(cell, {true}, scratch).empty();
    });
    const bool likeNext =
        index + 1 == rows.size() ? index == 0 : rows[index + 1].cells.size() == cells.size();
    return likeNext && 2 * words > std::ssize(cells) ? words : 0;
}

// A comma before other than three digits can only be a decimal one, and so can one after a dot.
NumberStyle numberStyleOf(std::span<const SampleRow> rows, char separator) {
    NumberStyle style{separator == ';'};
    for (const SampleRow& row : rows) {
        for (const std::string& cell : row.cells) {
            const std::size_t comma = cell.rfind(',');
            const std::size_t dot = cell.rfind('.');
            if (comma == nowhere || cell.find_first_not_of("0123456789.,- ") != nowhere)
                continue;
            if (dot != nowhere)
                return {dot < comma, dot < comma};
            style.decimalComma = style.decimalComma ||
                                 (cell.find(',') == comma && cell.size() - comma != 4) ||
                                 cell.starts_with("0,");
        }
    }
    return style;
}

} // namespace

RecordEnd splitRecord(std::string_view text, char separator, RawCells& cells) {
    cells.clear();
    for (std::size_t start = 0;;) {
        std::size_t at = start;
        while (at < text.size() && text[at] == ' ')
            ++at;
        while (at < text.size() && text[at] == '"') { // a doubled quote closes and opens again
            if ((at = text.find('"', at + 1)) == nowhere) {
                cells.push_back(text.substr(start));
                return {text.size(), false, true};
            }
            ++at;
        }
        while (at < text.size() && text[at] != separator && text[at] != '\n' && text[at] != '\r')
            ++at;
        cells.emplace_back(text.data() + start, at - start);
        if (at == text.size())
            return {at};
        if (text[at] != separator)
            return {at + (text.substr(at).starts_with("\r\n") ? 2 : 1), true};
        start = at + 1;
    }
}

std::string_view cellText(std::string_view raw, std::string& scratch) {
    std::string_view text = withoutPadding(raw);
    if (text.starts_with("=\"")) // how some keep a spreadsheet from rounding
        text.remove_prefix(1);
    if (text.size() > 1 && text.front() == '"' && text.back() == '"') {
        text = text.substr(1, text.size() - 2);
        if (text.find('"') != nowhere) {
            scratch.clear();
            for (std::size_t i = 0; i < text.size(); i += text.substr(i).starts_with("\"\"") ? 2 : 1)
                scratch.push_back(text[i]);
            text = scratch;
        }
        text = withoutPadding(text);
        if (text.starts_with("=\"") && text.size() > 2 && text.back() == '"')
            text = withoutPadding(text.substr(2, text.size() - 3));
    }
    return isValidUtf8(text) ? text : std::string_view(scratch = fromGbk(text));
}

std::string_view plainNumber(std::string_view text, NumberStyle style, std::string& scratch) {
    if (!text.empty() && jsonNumberLength(text) == text.size() && !style.dotsGroup)
        return text;
    if (text.starts_with('\'') || text.starts_with('+'))
        text.remove_prefix(1);
    const std::size_t comma = text.rfind(',');
    const std::size_t dot = text.rfind('.');
    const bool dotGroups =
        dot != nowhere && (dot != text.find('.') || (style.dotsGroup && dot <= 4 && text.size() - dot == 4));
    const std::size_t point = comma != nowhere && dot != nowhere ? std::max(comma, dot)
                              : comma != nowhere
                                  ? (style.decimalComma && comma == text.find(',') ? comma : nowhere)
                              : dotGroups ? nowhere
                                          : dot;
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        const std::size_t mark = rest.starts_with("\xC2\xA0")                        ? 2
                                 : rest.starts_with("\xE2\x80\xAF")                  ? 3
                                 : std::string_view(".,' ").find(text[i]) != nowhere ? 1
                                                                                     : 0;
        if (i == point) {
            plain += plain.empty() || plain == "-" ? "0." : ".";
        } else if (mark == 0) {
            plain += text[i];
        } else { // grouping comes before exactly three digits
            if (i == 0 || i > point ||
                std::min(rest.find_first_not_of("0123456789", mark), rest.size()) != mark + 3)
                return {};
            i += mark - 1;
        }
    }
    plain.erase(0, plain.size() > 1 && plain[0] == '0' && isJsonDigit(plain[1])
                       ? std::min(plain.find_first_not_of('0'), plain.size() - 1)
                       : 0);
    scratch = std::move(plain);
    return jsonNumberLength(scratch) == scratch.size() ? std::string_view(scratch) : "";
}

CsvLayout findCsvLayout(std::string_view head, std::span<const std::string_view> expected) {
    CsvLayout layout;
    std::ptrdiff_t best = 1;
    for (const char separator : {',', ';', '\t', '|'}) {
        const std::vector<SampleRow> rows = sampleRows(head, separator);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const std::ptrdiff_t score = headerScore(rows, index, expected);
            const bool earlier = layout.header.empty() || rows[index].end < layout.bodyOffset;
            if (expected.empty()
                    ? score > 1 && (earlier || (rows[index].end == layout.bodyOffset && score > best))
                    : score > best) {
                best = score;
                layout = {separator, numberStyleOf(std::span(rows).subspan(index + 1), separator),
                          rows[index].cells, rows[index].end};
            }
        }
    }
    return layout;
}

} // namespace importers
