// simdjson's first stage checks the strings and finds where each token starts, with the vector code that it
// picks at run time. The grammar is checked here, on those offsets: its own second stage would convert the
// numbers, whose digits we need, and On-Demand takes twice as long to visit every value. Every value must be
// visited, because a bare inf deep in the arguments has to fail the block.
#include "importers/trace/strict_reader.h"

#include "model/digit_words.h"

#include <simdjson.h>

namespace importers::trace {
namespace {

static_assert(StrictReader::margin >= simdjson::SIMDJSON_PADDING);

// The last token must be a NUL, with a margin behind it. Nothing takes that one, so nothing looks beyond it.
class TokenWalk {
public:
    TokenWalk(std::string_view text, const std::uint32_t* offsets)
        : m_text(text.data()), m_end(text.data() + text.size()), m_next(offsets),
          m_backslash(backslashFrom(m_text)) {}

    const std::uint32_t* next() const { return m_next; }

    bool take(char wanted) {
        const bool found = m_text[*m_next] == wanted;
        m_next += found ? 1 : 0;
        return found;
    }

    [[gnu::flatten]] bool readEvent(TraceEvent& event, std::string& scratch) {
        event.clear();
        return take('{') && readMembers([&](std::string_view rawKey) {
                   const std::string_view key = isPlain(rawKey) ? rawKey : decoded(rawKey, scratch);
                   if (JsonMembers* const members =
                           m_text[*m_next] == '{' ? event.membersFor(key) : nullptr) {
                       event.set(key, {{}, JsonType::Object});
                       return readWantedObject(*members);
                   }
                   return readValue(1, [&](std::string_view raw, JsonType type, bool plain) {
                       event.set(key, {raw, type, plain});
                   });
               });
    }

private:
    // From behind the opening brace. `read` gets the key and takes the value.
    template <typename Read>
    [[gnu::always_inline]] bool readMembers(const Read& read) {
        if (take('}'))
            return true;
        do {
            if (m_text[*m_next] != '"')
                return false;
            const std::string_view key = takeString();
            if (!take(':') || !read(key))
                return false;
        } while (take(','));
        return take('}');
    }

    bool readWantedObject(JsonMembers& members) {
        ++m_next;
        return readMembers([&](std::string_view key) {
            const char* const first = m_text + *m_next;
            JsonMember& member = members.emplace_back();
            storeToken(member.key, key, JsonType::String, isPlain(key));
            return readValue(2, [&](std::string_view raw, JsonType type, bool plain) {
                if (type == JsonType::Array && holdsWantedArray(key))
                    raw = {first, m_text + m_next[-1] + 1};
                storeToken(member.value, raw, type, plain);
            });
        });
    }

    [[gnu::always_inline]] std::string_view takeString() {
        const char* const first = m_text + *m_next + 1;
        const char* closing = m_text + *++m_next - 1;
        while (*closing != '"')
            --closing;
        return {first, closing};
    }

    // Strings must be asked about in their order.
    [[gnu::always_inline]] bool isPlain(std::string_view raw) {
        if (m_backslash < raw.data())
            m_backslash = backslashFrom(raw.data());
        return m_backslash >= raw.data() + raw.size();
    }

    const char* backslashFrom(const char* first) const {
        const std::size_t at = std::string_view(first, m_end).find('\\');
        return at == std::string_view::npos ? m_end : first + at;
    }

    static std::string_view decoded(std::string_view raw, std::string& scratch) {
        return JsonToken{raw, JsonType::String, false}.text(scratch);
    }

    [[gnu::always_inline]] static const char* afterDigits(const char* at) {
        for (;; at += 8) {
            if (const int digits = model::leadingDigits(model::wordAt(at)); digits < 8)
                return at + digits;
        }
    }

    // `use` gets the parts of a token, which has no text for a container.
    template <typename Use>
    [[gnu::always_inline]] bool readValue(int depth, const Use& use) {
        const char* const first = m_text + *m_next;
        if (*first == '"') {
            const std::string_view raw = takeString();
            use(raw, JsonType::String, isPlain(raw));
            return true;
        }
        if (isJsonDigit(*first)) { // nearly all are plain decimals
            const char* end = *first == '0' ? first + 1 : afterDigits(first);
            end = *end == '.' && isJsonDigit(end[1]) ? afterDigits(end + 1) : end;
            if (end == m_text + m_next[1] || isJsonSpace(*end)) {
                ++m_next;
                use({first, end}, JsonType::Number, true);
                return true;
            }
        }
        JsonToken token;
        if (!readRareValue(depth, token))
            return false;
        use(token.raw, token.type, true);
        return true;
    }

    bool checkValue(int depth) {
        return readValue(depth, [](std::string_view, JsonType, bool) {});
    }

    [[gnu::noinline]] bool readRareValue(int depth, JsonToken& token) {
        if (take('{')) {
            token.type = JsonType::Object;
            return depth < LenientJson::maxDepth &&
                   readMembers([&](std::string_view) { return checkValue(depth + 1); });
        }
        if (!take('['))
            return readScalar(token);
        token.type = JsonType::Array;
        if (depth >= LenientJson::maxDepth)
            return false;
        if (m_text[*m_next] != ']') {
            do {
                if (!checkValue(depth + 1))
                    return false;
            } while (take(','));
        }
        return take(']');
    }

    bool readScalar(JsonToken& token) {
        if (m_text[*m_next] == '\0')
            return false;
        std::string_view raw(m_text + m_next[0], m_text + m_next[1]);
        ++m_next;
        while (isJsonSpace(raw.back()))
            raw.remove_suffix(1);
        if (jsonNumberLength(raw) == raw.size())
            token = {raw, JsonType::Number};
        else if (raw == "true" || raw == "false")
            token = {raw, JsonType::Word};
        else
            return raw == "null";
        return true;
    }

    const char* m_text;
    const char* m_end;
    const std::uint32_t* m_next;
    const char* m_backslash; // the first since the latest string began, or the end
};

} // namespace

class StrictReader::Parser {
public:
    // `events` ends in a comma.
    bool read(std::string_view events, Place place, EventBatch& batch) {
        if (hasInvalidEscape(events) || !findTokens(events))
            return false;
        const std::uint32_t* const offsets = m_parser.implementation->structural_indexes.get();
        const std::uint32_t* const end = offsets + m_parser.implementation->n_structural_indexes;
        TokenWalk walk(events, offsets);
        while (walk.next() < end) {
            const std::uint32_t offset = *walk.next();
            if (!walk.readEvent(m_event, m_scratch) || !walk.take(','))
                return false;
            batch.add(m_event, place + offset);
        }
        return true;
    }

private:
    bool findTokens(std::string_view text) {
        if (m_parser.capacity() < text.size() && m_parser.allocate(text.size() + text.size() / 8))
            return false;
        return !m_parser.implementation->stage1(reinterpret_cast<const std::uint8_t*>(text.data()),
                                                text.size(), simdjson::stage1_mode::regular);
    }

    simdjson::dom::parser m_parser;
    TraceEvent m_event;
    std::string m_scratch;
};

StrictReader::StrictReader() : m_parser(std::make_unique<Parser>()) {}
StrictReader::~StrictReader() = default;

bool StrictReader::read(std::span<char> text, Place place, EventBatch& batch) {
    const std::size_t comma = std::string_view(text.data(), text.size()).find_last_not_of(" \t\r\n");
    if (comma == std::string_view::npos || text[comma] != ',' || text.front() != '{')
        return false;
    // simdjson lists the end of the text as a last token. A NUL there is one that no rule takes.
    char* const behind = text.data() + comma + 1;
    const char kept = std::exchange(*behind, '\0');
    const bool valid = m_parser->read({text.data(), comma + 1}, place, batch);
    *behind = kept;
    return valid;
}

} // namespace importers::trace
