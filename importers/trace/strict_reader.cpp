// simdjson's On-Demand interface is the one that keeps a number's digits and an event's offset. It checks
// only what is read, so every value is visited here: a bare inf deep in the arguments must still fail the
// block.
#include "importers/trace/strict_reader.h"

#include <simdjson.h>

namespace importers::trace {

namespace ondemand = simdjson::ondemand;
static_assert(StrictReader::margin >= simdjson::SIMDJSON_PADDING);

class StrictReader::Parser {
public:
    // `array` has its brackets.
    bool read(std::string_view array, Place firstPlace, EventBatch& batch) {
        m_escapes = array.find('\\') != std::string_view::npos;
        if (m_escapes && hasInvalidEscape(array))
            return false;
        ondemand::document document;
        ondemand::array events;
        if (m_parser.iterate(array.data(), array.size(), array.size() + margin).get(document) ||
            document.get_array().get(events))
            return false;
        for (auto element : events) {
            if (element.error())
                return false;
            ondemand::value& value = element.value_unsafe();
            const char* start = value.raw_json_token().data();
            if (!readEvent(value))
                return false;
            batch.add(m_event, firstPlace + static_cast<Place>(start - array.data() - 1));
        }
        // A stray bracket may have closed the array early.
        return document.current_location().error() == simdjson::OUT_OF_BOUNDS;
    }

private:
    JsonToken stringToken(const char* first, const char* afterClosingQuote) const {
        while (*--afterClosingQuote != '"') {
        }
        const std::string_view raw(first, static_cast<std::size_t>(afterClosingQuote - first));
        return {raw, JsonType::String, !m_escapes || raw.find('\\') == std::string_view::npos};
    }

    template <typename Visit>
    bool forEachMember(ondemand::value& value, const Visit& visit) {
        ondemand::object object;
        if (value.get_object().get(object))
            return false;
        for (auto element : object) {
            if (element.error())
                return false;
            ondemand::field& field = element.value_unsafe();
            const std::string_view token = field.value().raw_json_token();
            if (!visit(stringToken(field.key().raw(), token.data()), field.value(), token))
                return false;
        }
        return true;
    }

    bool readEvent(ondemand::value& value) {
        m_event.clear();
        return forEachMember(
            value, [this](const JsonToken& keyToken, ondemand::value& member, std::string_view raw) {
                const std::string_view key = keyToken.text(m_scratch);
                JsonToken token;
                if (!readValue(member, raw, 1, token, raw.front() == '{' ? m_event.membersFor(key) : nullptr))
                    return false;
                m_event.set(key, token);
                return true;
            });
    }

    // `raw` runs from the value's first character to the next structural one. A container's token has no
    // text.
    bool readValue(ondemand::value& value, std::string_view raw, int depth, JsonToken& token,
                   JsonMembers* members) {
        switch (raw.front()) {
        case '"':
            token = stringToken(raw.data() + 1, raw.data() + raw.size());
            return !value.get_raw_json_string().error();
        case '{': token.type = JsonType::Object; return readObject(value, depth, members);
        case '[': token.type = JsonType::Array; return readArray(value, depth);
        default: return readScalar(raw, token);
        }
    }

    static bool readScalar(std::string_view raw, JsonToken& token) {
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

    static std::string_view textOfValidArray(const char* opening) {
        const char* at = opening + 1;
        for (int depth = 1; depth > 0; ++at) {
            if (*at == '"') {
                for (++at; *at != '"'; ++at)
                    at += *at == '\\' ? 1 : 0;
            }
            depth += *at == '[' ? 1 : *at == ']' ? -1 : 0;
        }
        return {opening, static_cast<std::size_t>(at - opening)};
    }

    bool readObject(ondemand::value& value, int depth, JsonMembers* members) {
        return depth < LenientJson::maxDepth &&
               forEachMember(value, [&](const JsonToken& key, ondemand::value& member, std::string_view raw) {
                   JsonToken token;
                   if (!readValue(member, raw, depth + 1, token, nullptr))
                       return false;
                   if (members && token.type == JsonType::Array && holdsWantedArray(key.raw))
                       token.raw = textOfValidArray(raw.data());
                   if (members)
                       members->push_back({key, token});
                   return true;
               });
    }

    bool readArray(ondemand::value& value, int depth) {
        ondemand::array array;
        if (depth >= LenientJson::maxDepth || value.get_array().get(array))
            return false;
        for (auto element : array) {
            JsonToken token;
            if (element.error() || !readValue(element.value_unsafe(), element.value_unsafe().raw_json_token(),
                                              depth + 1, token, nullptr))
                return false;
        }
        return true;
    }

    ondemand::parser m_parser;
    TraceEvent m_event;
    std::string m_scratch;
    bool m_escapes = false;
};

StrictReader::StrictReader() : m_parser(std::make_unique<Parser>()) {}
StrictReader::~StrictReader() = default;

bool StrictReader::read(std::span<char> text, Place place, EventBatch& batch) {
    const std::size_t comma = std::string_view(text.data(), text.size()).find_last_not_of(" \t\r\n");
    if (comma == std::string_view::npos || text[comma] != ',' || text.front() != '{')
        return false;
    char* const opening = text.data() - 1;
    *opening = '[';
    text[comma] = ']';
    const bool valid = m_parser->read({opening, comma + 2}, place, batch);
    text[comma] = ',';
    return valid;
}

} // namespace importers::trace
