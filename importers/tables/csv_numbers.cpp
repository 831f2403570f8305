#include "importers/tables/csv_numbers.h"

#include "importers/io/json_token.h"
#include "importers/tables/column_names.h"

#include <algorithm>

namespace importers {
namespace {

constexpr std::size_t noMark = std::string_view::npos;

// The mark of 1,234 or 1.234, or zero for any other form.
char doubtfulMark(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    if (text.size() < 5 || text.size() > 7 || text.front() == '0')
        return 0;
    const char mark = text[text.size() - 4];
    return (mark == ',' || mark == '.') && std::ranges::count_if(text, isJsonDigit) + 1 == std::ssize(text)
               ? mark
               : '\0';
}

std::size_t decimalMarkIn(std::string_view text, NumberStyle style) {
    const std::size_t last = text.find_last_of(".,");
    if (last == noMark || text.find(text[last]) != last)
        return noMark;
    return doubtfulMark(text) != 0 && style.groups(text[last]) ? noMark : last;
}

} // namespace

void NumberStyle::learnFrom(std::string_view cell) {
    std::string scratch;
    if (cell.find_first_of(".,") == noMark || doubtfulMark(cell) != 0 ||
        plainNumber(cell, {}, scratch).empty())
        return;
    const std::size_t point = decimalMarkIn(cell, {});
    if (point != noMark)
        (cell[point] == ',' ? decimalComma : decimalPoint) = true;
    commasGroup = commasGroup || cell.find(',') < point;
    dotsGroup = dotsGroup || cell.find('.') < point;
}

bool NumberStyle::groups(char mark) const {
    return mark == '.' ? dotsGroup : commasGroup || !(decimalComma || dotsGroup || semicolons);
}

bool NumberStyle::leavesOpen(std::string_view cell) const {
    if (decimalPoint && !decimalComma && !semicolons) // as the profiler writes
        return false;
    const char mark = doubtfulMark(cell);
    if (mark == '.')
        return dotsGroup ? decimalPoint : decimalComma;
    if (mark == ',' && (commasGroup || decimalComma || dotsGroup))
        return commasGroup && decimalComma;
    return mark == ',' && semicolons == decimalPoint;
}

std::string_view plainNumber(std::string_view text, NumberStyle style, std::string& scratch) {
    if (!text.empty() && jsonNumberLength(text) == text.size() && !style.dotsGroup)
        return text;
    const std::string narrow = halfWidth(text);
    text = narrow;
    if (text.starts_with('\'') || text.starts_with('+'))
        text.remove_prefix(1);
    const std::size_t point = decimalMarkIn(text, style);
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        const std::size_t mark = rest.starts_with("\xC2\xA0")                       ? 2
                                 : rest.starts_with("\xE2\x80\xAF")                 ? 3
                                 : std::string_view(".,' ").find(text[i]) != noMark ? 1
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
    std::size_t zeros = 0;
    while (zeros + 1 < plain.size() && plain[zeros] == '0' && isJsonDigit(plain[zeros + 1]))
        ++zeros;
    scratch.assign(plain, zeros);
    return jsonNumberLength(scratch) == scratch.size() ? std::string_view(scratch) : "";
}

} // namespace importers
