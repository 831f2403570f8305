#include "analysis/graph/tree_draft.h"

#include "analysis/graph/node_name.h"
#include "analysis/words.h"

#include <algorithm>

namespace analysis {

using model::noIndex;

TreeDraft::TreeDraft(model::DumpPtr source)
    : dump(*source), tree{std::move(source)}, m_nodeOfName(dump.strings.size(), noIndex) {
    tree.nodes.reserve(std::max(dump.calls.size(), dump.structure.size()) * 5 / 4 + 1);
    tree.ownNames.emplace_back(rootNodeName);
    m_nodeOfName[0] = add({.ownName = true, .kind = NodeKind::Root}, 0);
    for (std::uint32_t call = 0; call < dump.calls.size(); ++call) {
        const model::StringId name = dump.calls[call].name;
        const std::uint32_t node = add({.parent = 0, .call = call, .microBatch = noIndex, .name = name},
                                       (std::uint64_t{call} + 1) << 32);
        tree.nodeOfCall.push_back(node);
        if (m_nodeOfName[name] == noIndex && dump.strings[name] != rootNodeName)
            m_nodeOfName[name] = node;
        else
            m_repeatedCalls.push_back(node);
    }
}

std::uint32_t TreeDraft::add(const TreeNode& node, std::uint64_t time) {
    tree.nodes.push_back(node);
    times.push_back(time);
    return size() - 1;
}

std::uint32_t TreeDraft::nodeNamed(model::StringId name) {
    if (m_nodeOfName[name] == noIndex)
        m_nodeOfName[name] = dump.strings[name] == rootNodeName
                                 ? 0
                                 : add({.parent = 0, .microBatch = noIndex, .name = name}, last);
    return m_nodeOfName[name];
}

void TreeDraft::giveOwnName(std::uint32_t node, const std::string& wanted) {
    if (m_takenNames.size() == 0) {
        for (std::uint32_t other = 0; other < size(); ++other)
            m_takenNames.intern(tree.nameOf(other));
    }
    const std::size_t taken = m_takenNames.size();
    const model::StringId id = m_takenNames.intern(wanted);
    m_uses.resize(m_takenNames.size(), 1);
    std::string name = wanted;
    while (m_takenNames.size() == taken)
        m_takenNames.intern(name = wanted + " (" + std::to_string(++m_uses[id]) + ')');
    tree.nodes[node].name = static_cast<model::StringId>(tree.ownNames.size());
    tree.nodes[node].ownName = true;
    tree.ownNames.push_back(std::move(name));
}

std::uint32_t TreeDraft::addGroup(const std::string& name, std::uint32_t parent) {
    const std::uint32_t node = add({.parent = parent, .microBatch = noIndex, .kind = NodeKind::Group}, last);
    giveOwnName(node, name);
    return node;
}

void TreeDraft::report(model::Severity severity, const std::string& pattern,
                       std::span<const std::uint32_t> nodes) {
    if (nodes.empty())
        return;
    const bool ownFile = dump.graph || dump.structure.empty();
    tree.diagnostics.push_back(
        {severity,
         ownFile ? dump.path : dump.path.substr(0, dump.path.find_last_of("/\\") + 1) + "construct.json",
         {},
         filled(pattern, tree.nameOf(nodes.front())),
         std::ssize(nodes)});
}

void TreeDraft::nameRepeatedCalls() {
    if (m_repeatedCalls.empty())
        return;
    const std::uint32_t first = m_repeatedCalls.front();
    tree.diagnostics.push_back(
        {model::Severity::Warning, dump.path, dump.calls[tree.nodes[first].call].position,
         filled(Words::tr("The name \"%1\" is taken, so the graph adds a number to this call's."),
                tree.nameOf(first)),
         std::ssize(m_repeatedCalls)});
    for (const std::uint32_t node : m_repeatedCalls)
        giveOwnName(node, std::string(tree.nameOf(node)));
}

void TreeDraft::cutCycles() {
    std::vector<std::uint32_t> reachedFrom(size());
    std::vector<std::uint32_t> cut;
    for (std::uint32_t start = 1; start < size(); ++start) {
        std::uint32_t node = start;
        for (; node != 0 && reachedFrom[node] == 0; node = tree.nodes[node].parent)
            reachedFrom[node] = start;
        if (reachedFrom[node] != start)
            continue;
        // The shortest name is likely that of the outermost module.
        std::uint32_t outermost = node;
        for (std::uint32_t other = tree.nodes[node].parent; other != node; other = tree.nodes[other].parent)
            outermost = tree.nameOf(other).size() < tree.nameOf(outermost).size() ? other : outermost;
        tree.nodes[outermost].parent = 0;
        cut.push_back(outermost);
    }
    report(model::Severity::Warning,
           Words::tr("The parents of %1 form a cycle that leads back to it. It is shown at the top level."),
           cut);
}

std::vector<std::uint32_t> TreeDraft::innerFirst() {
    cutCycles();
    std::vector<std::uint32_t> waiting(size());
    for (std::uint32_t node = 1; node < size(); ++node)
        ++waiting[tree.nodes[node].parent];
    std::vector<std::uint32_t> order;
    order.reserve(size());
    for (std::uint32_t node = 0; node < size(); ++node) {
        if (waiting[node] == 0)
            order.push_back(node);
    }
    for (std::size_t next = 0; order[next] != 0; ++next) {
        if (const std::uint32_t parent = tree.nodes[order[next]].parent; --waiting[parent] == 0)
            order.push_back(parent);
    }
    return order;
}

ModuleTree TreeDraft::finish(bool byContents) {
    nameRepeatedCalls();
    std::vector<std::pair<std::uint64_t, std::uint32_t>> byTime;
    byTime.reserve(size());
    for (const std::uint32_t node : innerFirst()) {
        if (node == 0)
            break;
        byTime.emplace_back(times[node], node);
        if (std::uint64_t& outer = times[tree.nodes[node].parent]; byContents)
            outer = std::min(outer, times[node]);
    }
    std::ranges::stable_sort(byTime, std::greater());
    std::vector<std::uint32_t> firstChild(size(), noIndex);
    std::vector<std::uint32_t> nextSibling(size(), noIndex);
    for (const auto& [time, node] : byTime)
        nextSibling[node] = std::exchange(firstChild[tree.nodes[node].parent], node);

    std::vector<TreeNode> nodes{tree.nodes[0]};
    nodes.reserve(size());
    std::vector<std::uint32_t> tooDeep;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> open{{0, firstChild[0]}}; // a place, its next child
    while (!open.empty()) {
        const std::uint32_t node = open.back().second;
        if (node == noIndex) {
            open.pop_back();
            continue;
        }
        open.back().second = nextSibling[node];
        const auto place = static_cast<std::uint32_t>(nodes.size());
        TreeNode& placed = nodes.emplace_back(tree.nodes[node]);
        placed.parent = open[std::min<std::size_t>(open.size(), deepestNode) - 1].first;
        if (open.size() > deepestNode)
            tooDeep.push_back(node);
        if (placed.call != noIndex)
            tree.nodeOfCall[placed.call] = place;
        open.emplace_back(place, firstChild[node]);
    }
    report(model::Severity::Warning,
           filled(Words::tr("%2 is nested more than %1 levels deep. It is shown at the deepest level."),
                  std::to_string(deepestNode), "%1"),
           tooDeep);
    for (auto place = static_cast<std::uint32_t>(nodes.size()); place-- > 0;) {
        nodes[place].end = std::max(nodes[place].end, place + 1);
        if (place != 0)
            nodes[nodes[place].parent].end = std::max(nodes[nodes[place].parent].end, nodes[place].end);
    }
    tree.nodes = std::move(nodes);
    return std::move(tree);
}

std::vector<std::uint32_t> twinsIn(const TreeDraft& draft) {
    std::vector<std::uint32_t> twins(draft.size(), noIndex);
    model::StringPool keys;
    std::vector<std::pair<std::uint32_t, model::Pass>> firstWithKey;
    std::string key;
    for (std::uint32_t node = 1; node < draft.size(); ++node) {
        const NodeName name(draft.tree.nameOf(node));
        if (name.pass != model::Pass::Forward && name.pass != model::Pass::Backward)
            continue;
        const model::StringId id =
            keys.intern(key.assign(name.stem).append(1, '.').append(std::to_string(name.number)));
        if (id == firstWithKey.size())
            firstWithKey.emplace_back(node, name.pass);
        if (const auto [other, pass] = firstWithKey[id]; pass != name.pass) {
            twins[node] = other;
            twins[other] = std::min(twins[other], node);
        }
    }
    return twins;
}

} // namespace analysis
