#include "importers/tables/csv_syntax.h"

#include "importers/io/gbk.h"
#include "importers/io/json_token.h"
#include "importers/tables/column_names.h"

#include <algorithm>

namespace importers {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view withoutPadding(std::string_view text) {
    const auto isPlain = [](char c) { return c > ' ' && c <= '~'; };
    for (std::size_t before = 0; text.size() != before;) {
        while (!text.empty() && isJsonSpace(text.front()))
            text.remove_prefix(1);
        while (!text.empty() && isJsonSpace(text.back()))
            text.remove_suffix(1);
        if (text.empty() || (isPlain(text.front()) && isPlain(text.back())))
            break;
        before = text.size();
        for (const std::string_view space : {"\xC2\xA0", "\xE3\x80\x80"}) { // no-break and ideographic
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

bool isAsciiText(std::string_view text) {
    unsigned char bits = 0;
    for (const char c : text)
        bits |= static_cast<unsigned char>(c);
    return bits < 0x80;
}

bool isValidUtf8(std::string_view text) {
    for (std::size_t at = 0, length = 1; at < text.size(); at += length) {
        if ((length = (text[at] & 0x80) == 0 ? 1 : utf8Length(text, at)) == 0)
            return false;
    }
    return true;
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
            row.cells.push_back(halfWidth(cellText(cell, scratch)));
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
        return !cell.empty() && plainNumber(cell, {}, scratch).empty();
    });
    const bool likeNext =
        index + 1 == rows.size() ? index == 0 : rows[index + 1].cells.size() == cells.size();
    return likeNext && 2 * words > std::ssize(cells) ? words : 0;
}

// Whether any quoted text may be a number, as a list in brackets cannot.
bool quotesNumber(std::string_view text) {
    for (std::size_t at = text.find('"'); at != nowhere; at = text.find('"', at + 1)) {
        if (text.substr(at + 1, 1) != "[" && (at == 0 || text[at - 1] != ']'))
            return true;
    }
    return false;
}

// Some GBK characters are valid UTF-8 by chance, so the file as a whole decides.
void learnFromBody(std::string_view body, CsvLayout& layout) {
    std::vector<bool> names;
    names.reserve(layout.header.size());
    for (const std::string& title : layout.header)
        names.push_back(holdsNames(title));
    layout.numbers.semicolons = layout.separator == ';';
    RawCells cells;
    std::string scratch;
    int gbkLead = 0;
    // Then no number holds a comma, and the first decimal point settles the matter.
    const bool plain = layout.separator == ',' && isAsciiText(body) && !quotesNumber(body);
    for (RecordEnd end; !body.empty(); body.remove_prefix(end.length)) {
        const bool first = end.length == 0;
        if (plain && layout.numbers.decimalPoint)
            break;
        end = splitRecord(body, layout.separator, cells);
        for (std::size_t i = 0; (end.ended || first) && i < std::min(cells.size(), names.size()); ++i) {
            if (!isAsciiText(cells[i]))
                gbkLead += isValidUtf8(cells[i]) ? -1 : 2;
            if (!names[i])
                layout.numbers.learnFrom(cellText(cells[i], scratch));
        }
    }
    layout.gbk = gbkLead > 0;
}

} // namespace

RecordEnd splitRecord(std::string_view text, char separator, RawCells& cells) {
    constexpr std::size_t mostCells = 1000; // of a record with line breaks in it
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
        const std::size_t closed = at;
        while (at < text.size() && text[at] != separator && text[at] != '\n' && text[at] != '\r')
            ++at;
        // A stray quote would swallow the lines up to the next one, which has text right after it.
        if (closed > start && text[closed - 1] == '"' &&
            (cells.size() > mostCells || !withoutPadding(text.substr(closed, at - closed)).empty()) &&
            text.substr(start, closed - start).find_first_of("\r\n") != nowhere)
            return {at, true, true};
        cells.emplace_back(text.data() + start, at - start);
        if (at == text.size())
            return {at};
        if (text[at] != separator)
            return {at + (text.substr(at).starts_with("\r\n") ? 2 : 1), true};
        start = at + 1;
    }
}

std::string_view cellText(std::string_view raw, std::string& scratch, bool gbk) {
    std::string_view text = withoutPadding(raw);
    if (text.starts_with("=\"")) // how some keep a spreadsheet from rounding
        text.remove_prefix(1);
    if (text.size() > 1 && text.front() == '"' && text.back() == '"') {
        text = text.substr(1, text.size() - 2);
        if (text.find('"') != nowhere) {
            scratch.resize(text.size());
            std::size_t kept = 0;
            for (std::size_t i = 0; i < text.size(); ++i) {
                scratch[kept++] = text[i];
                i += text[i] == '"' && i + 1 < text.size() && text[i + 1] == '"' ? 1 : 0;
            }
            text = {scratch.data(), kept};
        }
        text = withoutPadding(text);
        if (text.starts_with("=\"") && text.size() > 2 && text.back() == '"')
            text = withoutPadding(text.substr(2, text.size() - 3));
    }
    return isAsciiText(text) || (!gbk && isValidUtf8(text))
               ? text
               : std::string_view(scratch = fromGbk(text).toStdString());
}

CsvLayout findCsvLayout(std::string_view head, std::span<const std::string_view> expected) {
    CsvLayout layout;
    std::ptrdiff_t best = 1;
    const auto isPerfect = [&] { return !expected.empty() && best >= std::ssize(expected); };
    for (const char separator : {',', ';', '\t', '|'}) {
        if (isPerfect())
            break;
        const std::vector<SampleRow> rows = sampleRows(head, separator);
        for (std::size_t index = 0; index < rows.size() && !isPerfect(); ++index) {
            const std::ptrdiff_t score = headerScore(rows, index, expected);
            const bool earlier = layout.header.empty() || rows[index].end < layout.bodyOffset;
            if (expected.empty()
                    ? score > 1 && (earlier || (rows[index].end == layout.bodyOffset && score > best))
                    : score > best) {
                best = score;
                layout = {separator, {}, rows[index].cells, rows[index].end};
            }
        }
    }
    if (!layout.header.empty())
        learnFromBody(head.substr(layout.bodyOffset), layout);
    return layout;
}

} // namespace importers
