// The older graph file: one JSON object with the nodes of a side, or of two under "NPU" and "Bench".
#include "importers/io/json_cursor.h"
#include "importers/messages.h"
#include "importers/msprobe/vis_files.h"
#include "importers/msprobe/vis_graph.h"
#include "importers/text_tests.h"

namespace importers::msprobe {
namespace {

constexpr std::size_t visHeadBytes = 64 << 10; // the tool tips may come first

class VisJsonReader {
public:
    explicit VisJsonReader(VisGraph& graph) : m_graph(graph), m_cursor(graph.path) {}

    void read(const std::stop_token& stop, model::Diagnostics& diagnostics) {
        bool cut = false;
        std::int64_t damaged = 0;
        std::uint64_t firstDamaged = 0;
        m_depth = m_cursor.enterObject() ? 1 : 0;
        const bool opened = m_depth > 0;
        while (m_depth > 0 && !stop.stop_requested()) {
            if (m_cursor.advance([this](LenientJson& json) { return readMember(json); }))
                continue;
            const std::uint64_t position = m_cursor.position();
            const bool ranOut = m_cursor.ranOut();
            const bool resumed = m_cursor.advance([this](LenientJson& json) { return skipDamage(json); });
            if (cut = ranOut && !resumed; !cut)
                firstDamaged = damaged++ == 0 ? position : firstDamaged;
            m_depth = resumed ? m_depth : 0;
        }
        const auto warn = [&](const QString& message, std::uint64_t position, std::int64_t count) {
            diagnostics.push_back(
                diagnostic(model::Severity::Warning, m_graph.path, message, position, count));
        };
        if (!m_cursor.damage().isEmpty())
            warn(m_cursor.damage(), m_cursor.position(), 1);
        else if (!opened)
            warn(m_cursor.ranOut() ? Messages::tr("The file is empty.")
                                   : Messages::tr("The file is no JSON object: it does not start with {."),
                 0, 1);
        else if (cut)
            warn(
                Messages::tr("The file is cut short. The %1 nodes before this place were read.").arg(m_nodes),
                m_cursor.position(), 1);
        if (damaged > 0)
            warn(Messages::tr("The JSON is damaged after this place, so a node or a setting was left out."),
                 firstDamaged, damaged);
    }

private:
    // It changes nothing unless it succeeds, as it may be run again with more text.
    bool readMember(LenientJson& json) {
        const LenientJson::Next next = json.nextItem('}', true);
        if (next == LenientJson::Next::End) {
            m_inNodes = false;
            m_side = --m_depth > 1 ? m_side : &m_graph.target;
            return true;
        }
        const std::uint64_t position = m_cursor.position() + json.position();
        const std::optional<JsonToken> key = next == LenientJson::Next::Item ? json.key() : std::nullopt;
        if (!key)
            return false;
        if (!m_inNodes && isAnyOf(key->raw, {"NPU", "Bench", "node"}) && json.enter('{')) {
            ++m_depth;
            if (m_inNodes = key->raw == "node"; m_inNodes)
                m_nodesDepth = m_depth;
            else
                m_side = key->raw == "NPU" ? &m_graph.target : &m_graph.golden;
            return true;
        }
        m_members.clear();
        const std::optional<JsonToken> value = json.value(1, &m_members);
        if (!value || json.ranOut() || (m_inNodes && !looksLikeNode()))
            return false;
        if (m_inNodes)
            addNode(key->text(), position);
        else
            keepSetting(key->raw, *value);
        return true;
    }

    bool looksLikeNode() const {
        return std::ranges::any_of(m_members,
                                   [](const JsonMember& member) { return isNodeKey(member.key.raw); });
    }

    static bool isNodeKey(std::string_view key) {
        return isAnyOf(key, {"id", "node_type", "upnode", "subnodes", "matched_node_link", "data"});
    }

    void keepSetting(std::string_view key, const JsonToken& value) {
        if (key == "root")
            m_side->root = value.text();
        else if (key == "task")
            m_graph.settings.task = value.text();
        else if (key == "Colors")
            m_graph.settings.colors = value.text();
        else if (key == "OverflowCheck")
            m_graph.settings.overflowChecked = value.raw == "true";
    }

    void addNode(const std::string& name, std::uint64_t position) {
        const auto raw = [this](std::string_view key) { return memberOf(m_members, key).raw; };
        const JsonMembers data = LenientJson::membersOf(raw("data"));
        m_side->add({name, memberOf(m_members, "upnode").text(), memberOf(data, "overflow_level").raw,
                     raw("subnodes"), raw("matched_node_link"), raw("stack_info"), raw("input_data"),
                     raw("output_data"), raw("node_type") == "9", m_nodes++,
                     memberOf(m_members, "micro_step_id").integer().value_or(0),
                     memberOf(data, "precision_index").finiteNumber(), position});
    }

    // Moves to the next node, or to the next member of the file's own object.
    bool skipDamage(LenientJson& json) {
        constexpr std::size_t none = std::string_view::npos;
        std::size_t quote = json.find('"', 0);
        while (quote != none && (quote = json.find('"', quote + 1)) != none) {
            const std::optional<std::string_view> key = json.keyAt(quote);
            if (!key)
                continue;
            const bool outer = isAnyOf(*key, {"NPU", "Bench", "Colors", "task", "OverflowCheck"});
            const std::size_t value = json.afterSpace(json.afterSpace(quote + key->size() + 2) + 1);
            const bool node =
                m_nodesDepth > 0 && json.at(value) == '{' && isNodeKey(json.keyAt(value + 1).value_or(""));
            if (json.ranOut() || (!outer && !node))
                continue;
            json.moveTo(quote);
            m_inNodes = !outer;
            m_depth = outer ? 1 : m_nodesDepth;
            return true;
        }
        return false;
    }

    VisGraph& m_graph;
    JsonCursor m_cursor;
    VisSide* m_side = &m_graph.target;
    JsonMembers m_members;
    std::int64_t m_nodes = 0;
    std::int64_t m_depth = 0;
    std::int64_t m_nodesDepth = 0;
    bool m_inNodes = false;
};

} // namespace

bool isVisJson(const QString& path) {
    const std::string head = TextFile::head(path, visHeadBytes);
    return !head.starts_with("SQLite") && containsAnyOf(head, {"\"node\""}) &&
           containsAnyOf(head, {"\"upnode\"", "\"matched_node_link\""});
}

bool isComparedVisJson(const QString& path) {
    const std::string head = TextFile::head(path, visHeadBytes);
    return containsAnyOf(head, {"\"NPU\"", "\"Bench\""}) || !containsAnyOf(head, {"\"node\""});
}

std::shared_ptr<model::Dump> readVisJson(const QString& path, std::optional<int> step, int rank,
                                         model::Diagnostics& diagnostics, const std::stop_token& stop) {
    VisGraph graph{path, step, rank};
    VisJsonReader(graph).read(stop, diagnostics);
    if (stop.stop_requested())
        return nullptr;
    std::shared_ptr<model::Dump> dump = graph.finish(diagnostics);
    if (!dump)
        diagnostics.push_back(diagnostic(
            model::Severity::Error, path,
            Messages::tr(
                R"(The file holds no graph of msprobe's: no node was found under "node" or "NPU".)")));
    return dump;
}

} // namespace importers::msprobe
