#include "importers/ascend_text/communication_rows.h"

#include "importers/io/json_cursor.h"
#include "importers/messages.h"
#include "importers/text_tests.h"

namespace importers::ascend_text {
namespace {

// The writers nest the group's members, the step, the kind, "<operator>@<group>" and the rank in different
// orders, and leave some out. So a key is known by its form.
class CommunicationWalk {
public:
    CommunicationWalk(const QString& path, const std::stop_token& stop, const VisitCommunicationRow& visit)
        : m_cursor(path), m_stop(stop), m_visit(visit) {}

    bool readAll() {
        return m_cursor.enterObject() && readMembers(Level::Outer, 0) && m_cursor.damage().isEmpty();
    }

    std::int64_t strays = 0; // values that stand where an object belongs
    std::optional<std::uint64_t> firstStray;

private:
    enum class Level { Outer, Operator, Transports };

    bool readMembers(Level level, int depth) {
        constexpr int deepest = 8;
        std::string key;
        for (bool first = true; !m_stop.stop_requested(); first = false) {
            LenientJson::Next next = LenientJson::Next::Error;
            bool isObject = false;
            if (!m_cursor.advance([&](LenientJson& json) {
                    if (next = json.nextItem('}', first); next != LenientJson::Next::Item)
                        return next == LenientJson::Next::End;
                    const std::optional<JsonToken> name = json.key();
                    key = name ? name->text(m_scratch) : "";
                    isObject = json.peek() == '{';
                    return name.has_value();
                }))
                return false;
            if (next == LenientJson::Next::End)
                return true;
            if (!(isObject && depth < deepest ? readObject(level, key, depth + 1) : skipStray(level)))
                return false;
        }
        return true;
    }

    bool readObject(Level level, const std::string& key, int depth) {
        const auto within = [&](std::string& part, Level inner) {
            part = key;
            const bool whole = m_cursor.enterObject() && readMembers(inner, depth);
            part.clear();
            return whole;
        };
        if (level == Level::Outer) {
            if (key.starts_with("step") || key.starts_with('('))
                return within(key.starts_with('(') ? m_row.members : m_step, level);
            return isAnyOf(key, {"p2p", "collective"}) ? within(m_kind, level)
                                                       : within(m_operator, Level::Operator);
        }
        if (level == Level::Operator && key == "Communication Bandwidth Info")
            return m_cursor.enterObject() && readMembers(Level::Transports, depth);
        if (level == Level::Operator && std::ranges::all_of(key, isJsonDigit))
            return within(m_row.rank, level);
        if (!readFigures())
            return false;
        if (const std::size_t dash = key.find('-', 1); level == Level::Transports)
            addTransport(key);
        else if (key == "Communication Time Info")
            addRow(communicationTimes, {});
        else if (dash != std::string::npos)
            addRow(communicationMatrix,
                   {std::string_view(key).substr(0, dash), std::string_view(key).substr(dash + 1)});
        return true;
    }

    // They last until the cursor moves again.
    bool readFigures() {
        return m_cursor.advance([this](LenientJson& json) {
            m_figures.clear();
            return json.value(0, &m_figures).has_value();
        });
    }

    bool skipStray(Level level) {
        if (level == Level::Outer && strays++ == 0)
            firstStray = m_cursor.position();
        return readFigures();
    }

    void addTransport(std::string_view transport) {
        const JsonMembers sizes = LenientJson::membersOf(memberOf(m_figures, "Size Distribution").raw);
        if (sizes.empty() && memberOf(m_figures, "Transit Size(MB)").finiteNumber() > 0)
            addRow(communicationBandwidth, {transport});
        for (const JsonMember& size : sizes) {
            JsonMembers pair = LenientJson::membersOf(size.value.raw);
            pair.resize(2);
            addRow(communicationBandwidth,
                   {transport, size.key.text(), pair[0].value.text(), pair[1].value.text()});
        }
    }

    // `others` are for the columns that the figures do not have.
    void addRow(const CommunicationTable& table, Choices others) {
        const std::string_view key = m_operator;
        const std::size_t at = std::min(key.rfind('@'), key.size());
        m_row.table = &table;
        m_row.cells.resize(4 + table.own.size());
        auto cell = m_row.cells.begin();
        for (const std::string_view part :
             Choices{key.substr(0, at), key.substr(std::min(at + 1, key.size())), m_step, m_kind})
            *cell++ = part;
        const std::string_view* other = others.begin();
        for (const CommunicationColumn& column : table.own)
            *cell++ = column.inJson ? figure(column.inJson) : other != others.end() ? *other++ : "";
        m_visit(m_row);
    }

    // Python writes NaN or Infinity for a speed that it cannot work out.
    std::string_view figure(std::string_view key) {
        const JsonToken token = memberOf(m_figures, key);
        const std::string_view text = token.text(m_scratch);
        return token.type != JsonType::Number &&
                       isAnyOf(lowerAscii(text), {"nan", "infinity", "-infinity", "inf", "n/a"})
                   ? ""
                   : text;
    }

    JsonCursor m_cursor;
    const std::stop_token& m_stop;
    const VisitCommunicationRow& m_visit;
    std::string m_step, m_kind, m_operator, m_scratch;
    JsonMembers m_figures;
    CommunicationRow m_row;
};

} // namespace

bool readCommunicationJson(const QString& path, model::Diagnostics& diagnostics, const std::stop_token& stop,
                           const VisitCommunicationRow& visit) {
    CommunicationWalk walk(path, stop, visit);
    const bool whole = walk.readAll();
    if (walk.strays > 0)
        diagnostics.push_back(
            diagnostic(model::Severity::Warning, path,
                       Messages::tr("An entry was left out because it is not a JSON object."),
                       walk.firstStray, walk.strays));
    return whole;
}

} // namespace importers::ascend_text
