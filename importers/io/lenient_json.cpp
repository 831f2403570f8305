#include "importers/io/lenient_json.h"

#include <array>
#include <utility>

namespace importers {
namespace {

// For each byte, whether it is none of those, and no control character.
constexpr std::array<bool, 256> bytesOtherThan(std::string_view marks, std::size_t end) {
    std::array<bool, 256> table{};
    for (std::size_t byte = ' '; byte < end; ++byte)
        table[byte] = marks.find(static_cast<char>(byte)) == std::string_view::npos;
    return table;
}

constexpr std::array<bool, 256> wordBytes = bytesOtherThan(",:{}[]\"", 256);
constexpr std::array<bool, 256> plainTextBytes = bytesOtherThan("\"\\", 128);

std::size_t endOfRun(std::string_view text, std::size_t at, const std::array<bool, 256>& bytes) {
    while (at < text.size() && bytes[static_cast<unsigned char>(text[at])])
        ++at;
    return at;
}

} // namespace

JsonMembers LenientJson::membersOf(std::string_view text) {
    JsonMembers members;
    LenientJson(text).value(0, &members);
    return members;
}

std::size_t LenientJson::find(char wanted, std::size_t from) {
    const std::size_t found = m_text.find(wanted, from);
    m_ranOut = m_ranOut || found == std::string_view::npos;
    return found;
}

std::optional<std::string_view> LenientJson::keyAt(std::size_t position) {
    position = afterSpace(position);
    if (at(position) != '"')
        return std::nullopt;
    std::size_t end = position + 1;
    while (at(end) != '"' && end < m_text.size())
        end += m_text[end] == '\\' ? 2 : 1;
    if (end >= m_text.size() || at(afterSpace(end + 1)) != ':')
        return std::nullopt;
    return m_text.substr(position + 1, end - position - 1);
}

LenientJson::Next LenientJson::nextItem(char closing, bool first) {
    int commas = 0;
    const std::size_t start = m_at = afterSpace(m_at);
    for (; peek() == ','; ++m_at)
        ++commas;
    const bool ends = peek() == closing;
    if (commas > (first || ends ? 0 : 1))
        repair(JsonRepair::SurplusComma, start);
    if (ends) {
        ++m_at;
        return Next::End;
    }
    return m_at < m_text.size() && (first || commas > 0) ? Next::Item : Next::Error;
}

std::optional<JsonToken> LenientJson::key() {
    const std::optional<JsonToken> name = peek() == '"' ? string() : std::nullopt;
    if (!name || peek() != ':')
        return std::nullopt;
    ++m_at;
    return name;
}

std::optional<JsonToken> LenientJson::value(int depth, JsonMembers* members, bool inObject) {
    const char first = peek();
    if (first == '"')
        return string();
    if (first == '{' || first == '[')
        return depth < maxDepth ? container(depth, members) : std::nullopt;
    if (inObject && (first == ',' || first == '}')) {
        repair(JsonRepair::MissingValue, m_at);
        return JsonToken{};
    }
    return scalar(inObject);
}

std::optional<JsonToken> LenientJson::container(int depth, JsonMembers* members) {
    const std::size_t start = m_at++;
    const bool object = m_text[start] == '{';
    for (bool first = true;; first = false) {
        const Next next = nextItem(object ? '}' : ']', first);
        if (next == Next::End)
            return JsonToken{m_text.substr(start, m_at - start), object ? JsonType::Object : JsonType::Array};
        const std::optional<JsonToken> name = next == Next::Error ? std::nullopt
                                              : object            ? key()
                                                                  : JsonToken{};
        const std::optional<JsonToken> item = name ? value(depth + 1, nullptr, object) : std::nullopt;
        if (!item)
            return std::nullopt;
        if (members)
            members->push_back({*name, *item});
    }
}

std::optional<JsonToken> LenientJson::scalar(bool inObject) {
    const std::size_t start = m_at;
    const auto skipWord = [this] { at(m_at = endOfRun(m_text, m_at, wordBytes)); };
    const auto word = [&] {
        const std::string_view text = m_text.substr(start, m_at - start);
        return text.substr(0, text.find_last_not_of(' ') + 1);
    };
    skipWord();
    if (m_at == start)
        return std::nullopt;
    if (inObject && at(m_at) == ',' && isJsonDigit(m_text[m_at - 1]) && isJsonDigit(at(m_at + 1))) {
        repair(JsonRepair::DecimalComma, m_at++);
        skipWord();
        return JsonToken{word(), JsonType::Number, false};
    }
    if (const std::string_view text = word(); jsonNumberLength(text) == text.size())
        return JsonToken{text, JsonType::Number};
    if (word() == "null")
        return JsonToken{};
    if (word() == "true" || word() == "false")
        return JsonToken{word(), JsonType::Word};
    repair(JsonRepair::BareWord, start);
    return JsonToken{word(), JsonType::Word, false};
}

bool LenientJson::delimiterFollows(std::size_t position) {
    const char next = at(afterSpace(position));
    return next == ',' || next == ':' || next == '}' || next == ']';
}

std::optional<JsonToken> LenientJson::string() {
    constexpr std::size_t none = std::string_view::npos;
    if (const std::size_t end = endOfRun(m_text, m_at + 1, plainTextBytes);
        end < m_text.size() && m_text[end] == '"') {
        const std::size_t start = std::exchange(m_at, end + 1) + 1;
        return JsonToken{m_text.substr(start, end - start), JsonType::String};
    }
    // If the writer did not escape, a backslash before the closing quote is the end of a Windows path.
    std::size_t literalEnd = none;
    bool invalidEscape = false;
    for (std::size_t i = m_at + 1; i < m_text.size(); ++i) {
        if (m_text[i] == '"')
            return stringUpTo(literalEnd != none && !delimiterFollows(i + 1) ? literalEnd : i);
        if (m_text[i] != '\\')
            continue;
        if (at(i + 1) == 'u')
            at(i + 5);
        if (at(i + 1) == '"' && literalEnd == none && delimiterFollows(i + 2))
            literalEnd = i + 1;
        invalidEscape = invalidEscape || escapeLength(m_text, i) == 0;
        if (invalidEscape && literalEnd != none)
            return stringUpTo(literalEnd);
        i += at(i + 1) == '"' || (!invalidEscape && at(i + 1) == '\\') ? 1 : 0;
    }
    m_ranOut = true;
    m_at = m_text.size();
    return std::nullopt;
}

JsonToken LenientJson::stringUpTo(std::size_t closingQuote) {
    const std::size_t start = m_at + 1;
    const std::string_view raw = m_text.substr(start, closingQuote - start);
    m_at = closingQuote + 1;
    bool backslash = false;
    bool control = false;
    bool invalidUtf8 = false;
    for (std::size_t i = 0; i < raw.size(); ++i) {
        const auto byte = static_cast<unsigned char>(raw[i]);
        backslash = backslash || byte == '\\';
        if (byte < ' ' && !std::exchange(control, true))
            repair(JsonRepair::ControlCharacter, start + i);
        if (byte < 0x80)
            continue;
        if (const std::size_t length = utf8Length(raw, i); length > 0)
            i += length - 1;
        else if (!std::exchange(invalidUtf8, true))
            repair(JsonRepair::InvalidUtf8, start + i);
    }
    if (backslash && hasInvalidEscape(raw))
        repair(JsonRepair::InvalidEscape, start + raw.find('\\'));
    return {raw, JsonType::String, !backslash && !invalidUtf8};
}

} // namespace importers
