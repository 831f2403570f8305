#include "importers/msprobe/vis_side.h"

#include "importers/io/lenient_json.h"
#include "importers/messages.h"
#include "importers/msprobe/call_names.h"
#include "importers/text_tests.h"

#include <numeric>

namespace importers::msprobe {
namespace {

using model::noIndex;

bool isEmptyVisCell(std::string_view cell) {
    return isAnyOf(cell, {"", "null", "None", "[]", "{}"});
}

// A row is named after its node, or else after its tensor's file.
ResultRowName visRowName(std::string_view node, std::string_view name, bool output) {
    using enum model::ValueRole;
    if (std::optional<ResultRowName> usual = splitRowName(name))
        return std::move(*usual);
    const bool own = name.size() > node.size() + 1 && name.starts_with(node) && name[node.size()] == '.';
    const std::string_view path = name.substr(own ? node.size() + 1 : 0);
    return {{}, std::string(path), output ? Output : path.starts_with("parameters.") ? Parameter : Input};
}

} // namespace

void VisProblems::add(const QString& cause, std::string_view node, std::optional<std::uint64_t> position) {
    if (Problem& problem = m_problems[cause]; problem.count++ == 0)
        problem = {QString::fromStdString(std::string(node)).left(200), position, 1};
}

void VisProblems::report(const QString& path, const QString& place, model::Diagnostics& diagnostics) const {
    for (const auto& [cause, problem] : m_problems)
        diagnostics.push_back(diagnostic(model::Severity::Warning, path, place + cause.arg(problem.node),
                                         problem.position, problem.count));
}

void VisSide::complainOfJson(const char* field, const VisNode& node) {
    problems.add(Messages::tr("The JSON in %1 of node %2 is damaged, so only what stands before the damage "
                              "is read.")
                     .arg(field),
                 node.name, node.position);
}

std::vector<model::StringId> VisSide::textsIn(std::string_view list, const char* field, const VisNode& node) {
    std::vector<model::StringId> texts;
    if (isEmptyVisCell(list))
        return texts;
    m_members.clear();
    if (LenientJson(list).value(0, &m_members).value_or(JsonToken{}).type != JsonType::Array)
        complainOfJson(field, node);
    for (const JsonMember& member : m_members)
        texts.push_back(dump->strings.intern(member.value.text(m_scratch)));
    return texts;
}

void VisSide::readValue(std::string_view node, const JsonMember& value, bool output) {
    row.set(value.key.text(m_scratch), m_members);
    const ResultRowName name = visRowName(node, row.text(ResultField::Name), output);
    model::DumpValue& read = m_values.emplace_back(cells.value(ResultField::Name, name, dump->strings));
    read.path = dump->strings.intern(name.path);
    read.role = name.role;
    Finding& finding = findings.emplace_back(
        Finding{cells.judgement(true, dump->strings), noIndex, row.has(ResultField::Verdict)});
    if (row.has(ResultField::Cosine)) {
        finding.measured = static_cast<std::uint32_t>(measuredRows.size());
        measuredRows.emplace_back(value.value.raw);
    }
    sawChecksum = sawChecksum || (read.isTensor() && read.checksum != 0);
    sawStatistic = sawStatistic || read.isTensor();
    sawMessage = sawMessage || row.has(ResultField::Message);
}

void VisSide::readValues(const VisNode& node, bool outputs) {
    const std::string_view text = outputs ? node.outputs : node.inputs;
    if (isEmptyVisCell(text))
        return;
    LenientJson json(text);
    for (bool first = true, open = json.enter('{'); open; first = false) {
        const LenientJson::Next next = json.nextItem('}', first);
        if (next == LenientJson::Next::End)
            return;
        m_members.clear();
        const std::optional<JsonToken> key = next == LenientJson::Next::Item ? json.key() : std::nullopt;
        const std::optional<JsonToken> value = key ? json.value(1, &m_members) : std::nullopt;
        if (open = value.has_value(); open)
            readValue(node.name, {*key, *value}, outputs);
    }
    complainOfJson(outputs ? "output_data" : "input_data", node);
}

void VisSide::add(const VisNode& node) {
    model::StringPool& strings = dump->strings;
    const model::StringId name = strings.intern(node.name);
    if (name == 0)
        return problems.add(Messages::tr("Node number %1 has no name, and is left out."),
                            std::to_string(node.order), node.position);
    if (!m_byName.try_emplace(name, m_nodes.size()).second)
        return problems.add(Messages::tr("A second node is called %1, and is left out."), node.name,
                            node.position);
    const std::vector<model::StringId> link = textsIn(node.link, "matched_node_link", node);
    const std::string level = lowerAscii(node.overflow);
    Node read{{name, strings.intern(node.parent == "None" ? "" : node.parent), link.empty() ? 0 : link.back(),
               static_cast<std::uint32_t>(std::clamp<std::int64_t>(node.microStep, 0, 0xFFFF)),
               node.precisionIndex},
              textsIn(node.children, "sub_nodes", node),
              {std::string::npos, node.order},
              node.position};
    read.recorded.overflow = level == "critical" ? 3 : level == "high" ? 2 : level == "medium" ? 1 : 0;
    read.isList = node.isList;
    if (!isEmptyVisCell(node.stack) && (read.stack = m_stackTexts.intern(node.stack)) == dump->stacks.size())
        dump->stacks.push_back(textsIn(node.stack, "stack_info", node));
    read.firstValue = static_cast<std::uint32_t>(m_values.size());
    readValues(node, false);
    readValues(node, true);
    read.endValue = static_cast<std::uint32_t>(m_values.size());
    m_nodes.push_back(std::move(read));
}

// A parent that the file lacks is made up. The root's children have noIndex.
std::vector<std::uint32_t> VisSide::parentsOfNodes() {
    const model::StringId rootName = dump->strings.intern(root);
    for (std::size_t index = 0, read = m_nodes.size(); index < read; ++index) {
        const model::StringId name = m_nodes[index].recorded.parent;
        const std::int64_t order = m_nodes[index].order.second;
        if (name == 0 || !m_byName.try_emplace(name, m_nodes.size()).second)
            continue;
        const bool isList = dump->strings[name].starts_with("Apis_Between_Modules");
        m_nodes.push_back({.recorded = {name}, .order = {std::string::npos, order}, .isList = isList});
        if (name != rootName && !isList)
            problems.add(
                Messages::tr("Node %1 is named as a parent but is not in the file, so it has no values."),
                dump->strings[name], m_nodes[index].position);
    }
    for (const Node& node : m_nodes) {
        for (std::size_t place = 0; place < node.children.size(); ++place) {
            const auto found = m_byName.find(node.children[place]);
            Node* child = found != m_byName.end() ? &m_nodes[found->second] : nullptr;
            if (!child)
                problems.add(Messages::tr("Node %1 is named as a child but is not in the file."),
                             dump->strings[node.children[place]], node.position);
            else if (child->recorded.parent == 0 || child->recorded.parent == node.recorded.name)
                std::tie(child->recorded.parent, child->order.first) = std::tie(node.recorded.name, place);
        }
    }
    std::vector<std::uint32_t> parents;
    for (Node& node : m_nodes) {
        node.isList = (node.isList || node.recorded.name == rootName) && node.firstValue == node.endValue;
        const model::StringId parent = node.recorded.parent;
        parents.push_back(parent == 0 ? noIndex : m_byName.at(parent));
    }
    return parents;
}

void VisSide::cutCycles(std::vector<std::uint32_t>& parents) {
    std::vector<std::uint32_t> walkOf(parents.size(), noIndex);
    for (std::uint32_t start = 0; start < parents.size(); ++start) {
        std::uint32_t at = start;
        for (; at != noIndex && walkOf[at] == noIndex; at = parents[at])
            walkOf[at] = start;
        if (at == noIndex || walkOf[at] != start)
            continue;
        for (std::uint32_t other = parents[at], end = at; other != end; other = parents[other])
            at = dump->strings[m_nodes[other].recorded.name] == root ? other : at;
        parents[at] = noIndex;
        problems.add(
            Messages::tr("Node %1 lies inside itself, by a cycle of parents, so it is put at the top."),
            dump->strings[m_nodes[at].recorded.name], m_nodes[at].position);
    }
}

void VisSide::addCallOf(const Node& node, std::vector<Finding>& ordered) {
    model::DumpCall& call = addCall(*dump, std::string(dump->strings[node.recorded.name]));
    call.parent = node.recorded.parent;
    call.stack = node.stack;
    call.position = node.position.value_or(0);
    for (const auto role : {model::ValueRole::Input, model::ValueRole::Parameter, model::ValueRole::Output}) {
        for (std::uint32_t index = node.firstValue; index < node.endValue; ++index) {
            if (m_values[index].role != role)
                continue;
            dump->values.emplace_back(m_values[index]).call =
                static_cast<std::uint32_t>(dump->calls.size() - 1);
            ordered.push_back(findings[index]);
        }
    }
    call.endValue = static_cast<std::uint32_t>(dump->values.size());
}

// The root and the lists of APIs give way to what they hold. A module returns after its parts.
void VisSide::finish() {
    std::vector<std::uint32_t> parents = parentsOfNodes();
    cutCycles(parents);
    std::vector<std::uint32_t> byOrder(m_nodes.size());
    std::iota(byOrder.begin(), byOrder.end(), 0U);
    std::ranges::stable_sort(byOrder, {}, [this](std::uint32_t index) { return m_nodes[index].order; });
    std::vector<std::uint32_t> nextSibling(m_nodes.size());
    std::vector<std::uint32_t> firstChild(m_nodes.size(), noIndex);
    std::uint32_t at = noIndex;
    std::ranges::reverse(byOrder);
    for (const std::uint32_t node : byOrder)
        nextSibling[node] = std::exchange(parents[node] == noIndex ? at : firstChild[parents[node]], node);

    model::RecordedGraph& graph = dump->graph.emplace();
    std::vector<Finding> ordered;
    for (bool entering = true; at != noIndex;) {
        Node& node = m_nodes[at];
        if (entering) {
            const Node* parent = parents[at] != noIndex ? &m_nodes[parents[at]] : nullptr;
            node.recorded.parent = !parent          ? 0
                                   : parent->isList ? parent->recorded.parent
                                                    : parent->recorded.name;
            if (!node.isList) {
                graph.nodes.push_back(node.recorded);
                dump->structure.emplace_back(node.recorded.name, node.recorded.parent);
            }
            if (firstChild[at] != noIndex) {
                at = firstChild[at];
                continue;
            }
        }
        if (!node.isList && (node.endValue > node.firstValue || node.stack != noIndex || m_values.empty()))
            addCallOf(node, ordered);
        entering = nextSibling[at] != noIndex;
        at = entering ? nextSibling[at] : parents[at];
    }
    findings = std::move(ordered);
    settleRebuiltDump(*dump);
}

} // namespace importers::msprobe
