#include "analysis/graph/node_name.h"

#include "analysis/graph/module_tree.h"
#include "analysis/msprobe/name_parts.h"
#include "analysis/words.h"

#include <charconv>

namespace analysis {
namespace {

using model::Pass;

std::string joinedLabel(std::string_view first, std::string_view second) {
    return std::string(first).append(first.empty() || second.empty() ? "" : " · ").append(second);
}

std::string groupLabel(const ModuleTree& tree, const NodeName& name, bool withNumbers) {
    if (name.stem.starts_with(codeGroupPrefix)) {
        const std::string_view text = name.withoutPrefix();
        const std::size_t at = text.find('@');
        return joinedLabel(std::string(text.substr(0, at)) +
                               (withNumbers ? '.' + std::to_string(name.number) : ""),
                           text.substr(at + 1));
    }
    const std::string title = name.pass == Pass::Forward    ? Words::tr("Forward pass")
                              : name.pass == Pass::Backward ? Words::tr("Backward pass")
                                                            : Words::tr("After the backward pass");
    return withNumbers && tree.microBatches > 1 && name.pass != Pass::Other
               ? title + ' ' + std::to_string(name.number)
               : title;
}

std::string moduleLabel(const NodeName& name, const NodeName& parent, bool withNumbers) {
    const std::string_view path = name.pathWithin(parent);
    std::string shown(withNumbers ? path : "");
    for (const std::string_view part : nameParts(withNumbers ? "" : path)) {
        if (part.find_first_not_of("0123456789") != std::string_view::npos)
            shown.append(shown.empty() ? "" : ".").append(part);
    }
    return joinedLabel(shown, name.pass == Pass::Gradients ? Words::tr("parameter gradients")
                                                           : std::string(name.lastPart()));
}

std::string labelOfNode(const ModuleTree& tree, std::uint32_t node, bool withNumbers) {
    if (node == 0)
        return Words::tr("Model");
    const NodeName name(tree.nameOf(node));
    const NodeName parent(tree.nameOf(tree.nodes[node].parent));
    const bool isGroup = tree.nodes[node].kind == NodeKind::Group;
    if (isGroup && name.stem == passGroupStem)
        return groupLabel(tree, name, withNumbers);
    if (!isGroup && !name.ofModule() && name.pass == Pass::Other)
        return std::string(withNumbers ? tree.nameOf(node) : name.stem);
    std::string label = isGroup           ? groupLabel(tree, name, withNumbers)
                        : name.ofModule() ? moduleLabel(name, parent, withNumbers)
                                          : std::string(name.lastPart());
    if (!isGroup && !name.ofModule() && name.numbered && withNumbers)
        label += '.' + std::to_string(name.number);
    if (name.pass == Pass::Backward && parent.pass != Pass::Backward)
        return filled(Words::tr("%1 (backward)"), label);
    return name.pass == Pass::Forward && parent.pass == Pass::Backward
               ? filled(Words::tr("%1 (forward)"), label)
               : label;
}

} // namespace

// An API's number stands before its pass, and a module's after it.
NodeName::NodeName(std::string_view name) : stem(name) {
    if (name.ends_with(')')) // what tells a repeated name apart
        stem = name.substr(0, name.rfind(" ("));
    for (std::size_t dot = stem.rfind('.'); dot != std::string_view::npos; dot = stem.rfind('.')) {
        const std::string_view last = stem.substr(dot + 1);
        const char* end = last.data() + last.size();
        const Pass named = last == "forward"           ? Pass::Forward
                           : last == "backward"        ? Pass::Backward
                           : last == "parameters_grad" ? Pass::Gradients
                                                       : Pass::Other;
        if (pass == Pass::Other && named != Pass::Other)
            pass = named;
        else if (!numbered && !last.empty() && std::from_chars(last.data(), end, number).ptr == end)
            numbered = true;
        else
            break;
        stem = stem.substr(0, dot);
    }
}

std::string_view NodeName::pathWithin(const NodeName& outer) const {
    const std::string_view own = path();
    const std::string_view start = outer.ofModule() ? outer.path() : "";
    const bool within =
        !start.empty() && own.starts_with(start) && (own == start || own[start.size()] == '.');
    return within ? own.substr(std::min(start.size() + 1, own.size())) : own;
}

std::string nodeLabel(const ModuleTree& tree, std::uint32_t node) {
    return labelOfNode(tree, node, true);
}

std::string nodeLikeness(const ModuleTree& tree, std::uint32_t node) {
    return labelOfNode(tree, node, false);
}

Pass passOf(const ModuleTree& tree, std::uint32_t node) {
    const std::uint32_t call = tree.nodes[node].call;
    return call != model::noIndex ? tree.dump->calls[call].pass : NodeName(tree.nameOf(node)).pass;
}

} // namespace analysis
