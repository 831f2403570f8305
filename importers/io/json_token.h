// A JSON value as it stands in the text. Numbers stay text, so that no digit is lost.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace importers {

enum class JsonType : std::uint8_t {
    Null, // also a key that is absent
    String,
    Number,
    Word, // true, false, or a bare word such as inf
    Object,
    Array,
};

struct JsonToken {
    std::string_view raw; // a string's comes without its quotes
    JsonType type = JsonType::Null;
    bool plain = true; // false when `raw` has escapes, invalid UTF-8 or a decimal comma

    explicit operator bool() const { return type != JsonType::Null; }
    // The view may point into `scratch`.
    std::string_view text(std::string& scratch) const { return plain ? raw : decodeInto(scratch); }
    std::string text() const {
        std::string scratch;
        return std::string(text(scratch));
    }
    // Whether quoted or not.
    std::optional<std::int64_t> integer() const;
    std::optional<double> finiteNumber() const;

private:
    std::string_view decodeInto(std::string& scratch) const;
};

struct JsonMember {
    JsonToken key;
    JsonToken value;
};

using JsonMembers = std::vector<JsonMember>;

// The last member of that name, or a null token.
JsonToken memberOf(const JsonMembers& members, std::string_view key);

// A rank or device number; profilers write -1 for "unknown".
std::optional<int> indexIn(const JsonToken& token);

// For the hot path: with the length known, the compiler compares in place and calls no memcmp.
template <std::size_t N>
[[gnu::always_inline]] inline bool spells(std::string_view text, const char (&word)[N]) {
    return text.size() == N - 1 && std::memcmp(text.data(), word, N - 1) == 0;
}

constexpr bool isJsonSpace(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}
constexpr bool isJsonDigit(char c) {
    return c >= '0' && c <= '9';
}

// The length of the JSON number at the start of the text; 0 if there is none.
inline std::size_t jsonNumberLength(std::string_view text) {
    const auto at = [text](std::size_t i) { return i < text.size() ? text[i] : '\0'; };
    const auto afterDigits = [text](std::size_t i) {
        while (i < text.size() && isJsonDigit(text[i]))
            ++i;
        return i;
    };
    std::size_t first = at(0) == '-' ? 1 : 0; // of the latest run of digits, which must not be empty
    std::size_t end = at(first) == '0' ? first + 1 : afterDigits(first);
    if (end > first && at(end) == '.')
        end = afterDigits(first = end + 1);
    if (end > first && (at(end) == 'e' || at(end) == 'E'))
        end = afterDigits(first = end + (at(end + 1) == '+' || at(end + 1) == '-' ? 2 : 1));
    return end > first ? end : 0;
}

// The length of the escape that starts at the backslash; 0 if it is not a valid one.
std::size_t escapeLength(std::string_view text, std::size_t backslash);
bool hasInvalidEscape(std::string_view text);
// The length of the UTF-8 sequence that starts there; 0 if it is not a valid one.
std::size_t utf8Length(std::string_view text, std::size_t at);

} // namespace importers
