// A JSON scanner that repairs what profilers get wrong (docs/traces.md lists the rules), and agrees with a
// strict parser on valid text.
//
// It may be given only the first part of a file. Every look past the end sets ranOut(), and a caller that
// then tries again with more text gets what it would have got from the whole file.
#pragma once

#include "importers/io/json_token.h"

namespace importers {

enum class JsonRepair : std::uint8_t {
    InvalidUtf8,
    ControlCharacter,
    InvalidEscape,
    UnescapedQuote,
    SurplusComma,
    MissingComma,
    BareWord,
    MissingValue,
    DecimalComma,
};

class LenientJson {
public:
    struct Repair {
        JsonRepair kind;
        std::size_t position;
    };
    static constexpr int maxDepth = 200;

    explicit LenientJson(std::string_view text) : m_text(text) {}

    // The members of an object, or the elements of an array as values. As many as can be read.
    static JsonMembers membersOf(std::string_view text);

    std::string_view text() const { return m_text; }
    std::size_t position() const { return m_at; }
    void moveTo(std::size_t position) { m_at = position; }
    bool ranOut() const { return m_ranOut; }
    void forgetRanOut() { m_ranOut = false; }
    std::vector<Repair>& repairs() { return m_repairs; }
    void repair(JsonRepair kind, std::size_t position) { m_repairs.push_back({kind, position}); }

    // Past the end it gives a zero.
    char at(std::size_t position) {
        m_ranOut = m_ranOut || position >= m_text.size();
        return position < m_text.size() ? m_text[position] : '\0';
    }
    std::size_t afterSpace(std::size_t position) {
        const std::string_view text = m_text;
        while (position < text.size() && isJsonSpace(text[position])) // indents are long
            position += text.size() - position >= 4 && spells(text.substr(position, 4), "    ") ? 4 : 1;
        at(position);
        return position;
    }
    // Moves to the next character that is no white space.
    char peek() { return at(m_at = afterSpace(m_at)); }
    // Moves over that bracket, if it comes next.
    bool enter(char bracket) {
        const bool there = peek() == bracket;
        m_at += there ? 1 : 0;
        return there;
    }
    std::size_t find(char wanted, std::size_t from);
    // The key, if a quoted key and its colon stand there.
    std::optional<std::string_view> keyAt(std::size_t position);

    // These give nothing for text that cannot be repaired. `members` receives those of an object or array.
    std::optional<JsonToken> value(int depth, JsonMembers* members = nullptr, bool inObject = true);
    std::optional<JsonToken> string();
    // Takes the text up to `closingQuote` as one string, whatever it holds.
    JsonToken stringUpTo(std::size_t closingQuote);
    // Reads a key and its colon.
    std::optional<JsonToken> key();

    enum class Next { Item, End, Error };
    // Moves over the commas before the next item of an object or array, or over its closing bracket.
    Next nextItem(char closing, bool first);

private:
    std::optional<JsonToken> container(int depth, JsonMembers* members);
    std::optional<JsonToken> scalar(bool inObject);
    bool delimiterFollows(std::size_t position);

    std::string_view m_text;
    std::size_t m_at = 0;
    bool m_ranOut = false;
    std::vector<Repair> m_repairs;
};

} // namespace importers
