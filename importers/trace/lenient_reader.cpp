#include "importers/trace/lenient_reader.h"

#include "importers/io/text_file.h"
#include "importers/trace/lenient_event.h"

namespace importers::trace {
namespace {

// Takes one step at a time: a bracket, a comma, an event or a top-level field. A step that looked past the
// end of the text leaves no trace, unless the text is the file's last.
class LenientReader {
public:
    LenientReader(std::string_view text, Place place, bool last, ReadState& state, EventBatch& batch)
        : m_json(text), m_place(place), m_last(last), m_state(state), m_batch(batch) {}

    std::size_t run() {
        for (;;) {
            m_json.peek();
            m_start = m_json.position();
            if (m_start >= size()) {
                if (m_last && (m_state.part == Part::Fields || m_state.part == Part::Events))
                    m_batch.problems.add(Problem::EndsEarly, m_place + size());
                return size();
            }
            m_json.forgetRanOut();
            m_json.repairs().clear();
            if (!step())
                return m_start;
        }
    }

private:
    using Part = ReadState::Part;
    using After = ReadState::After;

    std::size_t size() const { return m_json.text().size(); }
    bool needsMore() const { return m_json.ranOut() && !m_last; }

    bool step() {
        const char first = m_json.at(m_start);
        switch (m_state.part) {
        case Part::Start: return stepStart(first);
        case Part::End: return recover(Problem::TextAfterEnd);
        default: break;
        }
        if (first == ',') {
            if (m_state.after != After::Item)
                m_json.repair(JsonRepair::SurplusComma, m_start);
            return commit(m_start + 1, {m_state.part, After::Comma});
        }
        if (first == (m_state.part == Part::Events ? ']' : '}'))
            return stepClosing();
        if (m_state.after == After::Item)
            m_json.repair(JsonRepair::MissingComma, m_start);
        return m_state.part == Part::Events ? stepEntry(first) : stepField();
    }

    bool commit(std::size_t position, ReadState state) {
        if (needsMore())
            return false;
        for (const LenientJson::Repair& repair : m_json.repairs())
            m_batch.problems.add(repair.kind, m_place + repair.position);
        m_json.moveTo(position);
        state.inObject = m_state.inObject || state.part == Part::Fields;
        m_state = state;
        return true;
    }

    bool stepStart(char first) {
        if (first == '[' || first == '{')
            return commit(m_start + 1, {first == '[' ? Part::Events : Part::Fields, After::Opening});
        m_json.at(m_start + byteOrderMark.size() - 1);
        if (m_json.text().substr(m_start).starts_with(byteOrderMark))
            return commit(m_start + byteOrderMark.size(), m_state);
        // Such as a line of a log, in front of a trace that was redirected into a file.
        const std::size_t lineEnd = m_json.find('\n', m_start);
        if (lineEnd == std::string_view::npos && m_last)
            m_json.forgetRanOut();
        return lineEnd == std::string_view::npos ? recover(Problem::Unreadable) : drop(lineEnd, m_state);
    }

    bool drop(std::size_t upTo, ReadState state, Problem problem = Problem::Unreadable) {
        if (!commit(upTo, state))
            return false;
        m_batch.problems.add(problem, m_place + m_start);
        return true;
    }

    bool stepClosing() {
        if (m_state.after == After::Comma)
            m_json.repair(JsonRepair::SurplusComma, m_start);
        if (m_state.part == Part::Fields)
            return commit(m_start + 1, {Part::End});
        return commit(m_start + 1,
                      m_state.inObject ? ReadState{Part::Fields, After::Item} : ReadState{Part::End});
    }

    bool stepEntry(char first) {
        const ReadState afterEntry{Part::Events, After::Item};
        if (first == '{') {
            if (!readEvent(m_json, m_event))
                return recover(Problem::Unreadable);
            if (!commit(m_json.position(), afterEntry))
                return false;
            m_batch.add(m_event, m_place + m_start);
            return true;
        }
        JsonMembers elements;
        const std::optional<JsonToken> value = m_json.value(0, &elements, false);
        const bool noData =
            value && (value->raw.empty() || (value->type == JsonType::Array && elements.empty()));
        const char next = value ? m_json.at(m_json.afterSpace(m_json.position())) : '\0';
        if (noData)
            return commit(m_json.position(), afterEntry);
        if (first == '[' || (next != ',' && next != ']') || !m_json.repairs().empty())
            return recover(Problem::Unreadable);
        return drop(m_json.position(), afterEntry);
    }

    bool stepField() {
        const std::optional<JsonToken> key = m_json.key();
        const bool events = key && key->text() == "traceEvents" && m_json.peek() == '[';
        const std::optional<JsonToken> value = events ? JsonToken{} : key ? m_json.value(0) : std::nullopt;
        if (!value)
            return recover(Problem::Unreadable);
        if (!(events ? commit(m_json.position() + 1, {Part::Events, After::Opening})
                     : commit(m_json.position(), {Part::Fields, After::Item})))
            return false;
        constexpr std::size_t longestUsefulField = 16 << 20;
        if (value->raw.size() <= longestUsefulField)
            m_batch.header.push_back({key->text(), value->text(), m_place + m_start});
        return true;
    }

    // Drops what stands at m_start and goes on at the next event, or else at the end of the events.
    bool recover(Problem problem) {
        if (needsMore())
            return false;
        const std::string_view text = m_json.text();
        const char lastCharacter = text[text.find_last_not_of(" \t\r\n")];
        // In a file that was cut, what looks like a later event can only be a part of the unfinished one.
        const bool cut = m_json.ranOut() && problem == Problem::Unreadable;
        std::optional<std::size_t> resume;
        if (!cut || lastCharacter == ']' || lastCharacter == '}')
            resume = findNextEvent(m_json, m_start + 1);
        if (!resume && !cut && m_state.part == Part::Events)
            resume = findEndOfEvents();
        m_json.repairs().clear();
        if (resume)
            return drop(*resume, {Part::Events, After::Opening}, problem);
        return drop(size(), {Part::End}, cut ? Problem::EndsEarly : problem);
    }

    // The fields behind the events may hold the base time.
    std::optional<std::size_t> findEndOfEvents() {
        for (std::size_t at = m_json.find(']', m_start); at != std::string_view::npos;
             at = m_json.find(']', at + 1)) {
            const std::size_t before = m_json.text().find_last_not_of(" \t\r\n", at - 1);
            const std::size_t after = m_json.afterSpace(at + 1);
            if (before != std::string_view::npos && m_json.at(before) == '}' && m_json.at(after) == ',' &&
                m_json.keyAt(after + 1))
                return at;
        }
        return std::nullopt;
    }

    LenientJson m_json;
    Place m_place;
    bool m_last;
    ReadState& m_state;
    EventBatch& m_batch;
    TraceEvent m_event;
    std::size_t m_start = 0;
};

} // namespace

std::size_t readLeniently(std::string_view text, Place place, bool last, ReadState& state,
                          EventBatch& batch) {
    return LenientReader(text, place, last, state, batch).run();
}

} // namespace importers::trace
