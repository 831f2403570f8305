#include "importers/trace/lenient_event.h"

#include <algorithm>

namespace importers::trace {
namespace {

// How far a name with unescaped quotes may run on. It keeps a file full of them from taking quadratic time.
constexpr std::size_t unescapedNameLimit = 1 << 20;

bool isStandardKey(std::optional<std::string_view> key) {
    constexpr std::string_view keys[] = {"ph", "cat", "pid", "tid", "ts", "dur", "id", "args"};
    return key && std::ranges::find(keys, *key) != std::end(keys);
}

// Whether the object ends there, or goes on with a comma and a key.
bool memberEndsAt(LenientJson& json, std::size_t position) {
    bool comma = false;
    for (position = json.afterSpace(position); json.at(position) == ',';
         position = json.afterSpace(position + 1))
        comma = true;
    return json.at(position) == '}' || (comma && json.keyAt(position));
}

// Whether what stands there could follow an event.
bool betweenEventsAt(LenientJson& json, std::size_t position) {
    position = json.afterSpace(position);
    while (json.at(position) == ',')
        position = json.afterSpace(position + 1);
    return json.at(position) == '{' || json.at(position) == ']' || position >= json.text().size();
}

// Whether the array ends there, or goes on with what is surely an event.
bool nextEventAt(LenientJson& json, std::size_t position) {
    position = json.afterSpace(position);
    if (json.at(position) != ',')
        return json.at(position) == ']' && json.at(json.afterSpace(position + 1)) != '"';
    position = json.afterSpace(position + 1);
    const std::optional<std::string_view> key =
        json.at(position) == '{' ? json.keyAt(position + 1) : std::nullopt;
    return isStandardKey(key) || key == "name";
}

std::optional<JsonToken> readName(LenientJson& json, const TraceEvent& event) {
    const std::size_t opening = json.position();
    const std::size_t repairCount = json.repairs().size();
    const std::optional<JsonToken> name = json.string();
    if (!name || memberEndsAt(json, json.position()))
        return name;

    // Where the name comes after the event's times, it may be the last member, with no key behind it.
    const bool mayBeLast = event.fields.ph && event.fields.ts;
    const std::size_t limit = json.position() + unescapedNameLimit;
    json.repairs().resize(repairCount);
    for (std::size_t quote = json.find('"', opening + 1); quote < limit; quote = json.find('"', quote + 1)) {
        const std::size_t next = json.afterSpace(quote + 1);
        if ((json.at(next) == ',' && isStandardKey(json.keyAt(next + 1))) ||
            (mayBeLast && json.at(next) == '}' && nextEventAt(json, next + 1))) {
            json.moveTo(opening);
            const JsonToken repaired = json.stringUpTo(quote);
            if (repaired.raw.find('"') != std::string_view::npos)
                json.repair(JsonRepair::UnescapedQuote, opening);
            return repaired;
        }
    }
    json.moveTo(std::min(limit, json.text().size()));
    return std::nullopt;
}

} // namespace

bool readEvent(LenientJson& json, TraceEvent& event) {
    event.clear();
    json.moveTo(json.position() + 1);
    std::string scratch;
    for (bool first = true;; first = false) {
        const LenientJson::Next next = json.nextItem('}', first);
        if (next != LenientJson::Next::Item)
            return next == LenientJson::Next::End;
        const std::optional<JsonToken> keyToken = json.key();
        if (!keyToken)
            return false;
        const std::string_view key = keyToken->text(scratch);
        const char opening = json.peek();
        const std::optional<JsonToken> value =
            key == "name" && opening == '"' ? readName(json, event)
                                            : json.value(1, opening == '{' ? event.membersFor(key) : nullptr);
        if (!value)
            return false;
        const bool container = value->type == JsonType::Object || value->type == JsonType::Array;
        event.set(key, container ? JsonToken{{}, value->type} : *value);
    }
}

std::optional<std::size_t> findNextEvent(LenientJson& json, std::size_t from) {
    TraceEvent event;
    std::size_t wasted = 0;
    for (std::size_t at = json.find('{', from); at != std::string_view::npos; at = json.find('{', at + 1)) {
        if (!json.keyAt(at + 1))
            continue;
        json.moveTo(at);
        const bool found =
            readEvent(json, event) && event.fields.ph && betweenEventsAt(json, json.position());
        json.repairs().clear();
        if (found)
            return at;
        // Text in which every brace starts a long false lead must not take quadratic time.
        wasted += json.position() - at;
        if (wasted > 4 * (at - from + unescapedNameLimit))
            at = json.position() - 1;
    }
    return std::nullopt;
}

} // namespace importers::trace
