#include "importers/io/json_token.h"

#include "model/digit_words.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace importers {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;
constexpr std::string_view escapeLetters = "\"\\/bfnrt";
constexpr std::string_view escapedCharacters = "\"\\/\b\f\n\r\t";

std::optional<char32_t> fourHexDigits(std::string_view text, std::size_t at) {
    std::uint32_t value = 0;
    if (at + 4 > text.size() || std::from_chars(&text[at], &text[at] + 4, value, 16).ptr != &text[at] + 4)
        return std::nullopt;
    return value;
}

void appendUtf8(std::string& out, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(leads[following] | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i)
        out += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

// Appends what the valid escape at `at` stands for, and returns its length.
std::size_t appendEscape(std::string& out, std::string_view text, std::size_t at) {
    if (text[at + 1] != 'u') {
        out += escapedCharacters[escapeLetters.find(text[at + 1])];
        return 2;
    }
    const char32_t unit = fourHexDigits(text, at + 2).value_or(0);
    const char32_t next =
        text.substr(at + 6).starts_with("\\u") ? fourHexDigits(text, at + 8).value_or(0) : 0;
    if (unit >> 10 == 0x36 && next >> 10 == 0x37) {
        appendUtf8(out, 0x10000 + ((unit & 0x3FF) << 10 | (next & 0x3FF)));
        return 12;
    }
    appendUtf8(out, unit >> 11 == 0x1B ? replacementCharacter : unit);
    return 6;
}

} // namespace

std::size_t escapeLength(std::string_view text, std::size_t backslash) {
    if (backslash + 1 >= text.size())
        return 0;
    switch (text[backslash + 1]) {
    case '"':
    case '\\':
    case '/':
    case 'b':
    case 'f':
    case 'n':
    case 'r':
    case 't': return 2;
    case 'u': return fourHexDigits(text, backslash + 2) ? 6 : 0;
    default: return 0;
    }
}

bool hasInvalidEscape(std::string_view text) {
    for (std::size_t at = text.find('\\'); at != std::string_view::npos;) {
        const std::size_t length = escapeLength(text, at);
        if (length == 0)
            return true;
        at = text.find('\\', at + length);
    }
    return false;
}

std::size_t utf8Length(std::string_view text, std::size_t at) {
    const auto byte = [&](std::size_t i) -> unsigned {
        return at + i < text.size() ? static_cast<unsigned char>(text[at + i]) : 0;
    };
    const unsigned lead = byte(0);
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    // The second byte's limits rule out overlong forms, surrogates and code points beyond U+10FFFF.
    const unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    bool valid = byte(1) >= low && byte(1) <= high;
    for (std::size_t i = 2; i < length; ++i)
        valid = valid && (byte(i) & 0xC0) == 0x80;
    return valid ? length : 0;
}

std::string_view JsonToken::decodeInto(std::string& scratch) const {
    scratch.clear();
    // One invalid escape shows that the writer did not escape at all, so "\n" in a path is no line break.
    const bool unescape = type == JsonType::String && !hasInvalidEscape(raw);
    const bool decimalComma = type == JsonType::Number;
    for (std::size_t at = 0; at < raw.size();) {
        if (unescape && raw[at] == '\\') {
            at += appendEscape(scratch, raw, at);
        } else if (const std::size_t length = utf8Length(raw, at); length > 0) {
            scratch.append(decimalComma && raw[at] == ',' ? "." : raw.substr(at, length));
            at += length;
        } else {
            appendUtf8(scratch, replacementCharacter);
            ++at;
        }
    }
    return scratch;
}

std::optional<std::int64_t> JsonToken::integer() const {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(raw.data(), raw.data() + raw.size(), value);
    if (error != std::errc() || end != raw.data() + raw.size())
        return std::nullopt;
    return value;
}

std::optional<double> JsonToken::finiteNumber() const {
    constexpr std::size_t exactDigits = 15;
    if (const std::int64_t whole = raw.size() <= exactDigits ? model::parsePlainDecimal(raw, 0) : -1;
        whole >= 0)
        return static_cast<double>(whole); // most counters' values, and much quicker
    std::string scratch;
    const std::string_view digits = text(scratch);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<int> indexIn(const JsonToken& token) {
    const std::int64_t number = token.integer().value_or(-1);
    return number >= 0 && number <= std::numeric_limits<int>::max() ? std::optional<int>(number)
                                                                    : std::nullopt;
}

JsonToken memberOf(const JsonMembers& members, std::string_view key) {
    const auto found = std::find_if(members.rbegin(), members.rend(), [key](const JsonMember& member) {
        return member.key.plain ? member.key.raw == key : member.key.text() == key;
    });
    return found != members.rend() ? found->value : JsonToken{};
}

} // namespace importers
