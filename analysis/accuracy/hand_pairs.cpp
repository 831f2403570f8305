// Corrects a matching by the pairs that the user made.
#include "analysis/accuracy/call_alignment.h"
#include "analysis/accuracy/call_traits.h"

#include <algorithm>

namespace analysis {
namespace {

// For each of the dump's strings, whether it is that name or one that construct.json puts beneath it.
std::vector<bool> namesBeneath(const model::Dump& dump, std::string_view name) {
    std::vector<bool> held(dump.strings.size());
    std::vector<std::pair<model::StringId, model::StringId>> children;
    std::vector<model::StringId> waiting;
    const auto hold = [&](model::StringId id) {
        if (!held[id])
            waiting.push_back(id);
        held[id] = true;
    };
    for (const auto& [child, parent] : dump.structure) {
        children.emplace_back(parent, child);
        for (const model::StringId id : {child, parent}) {
            if (id != 0 && dump.strings[id] == name)
                hold(id);
        }
    }
    std::ranges::sort(children);
    while (!waiting.empty()) {
        const model::StringId parent = waiting.back();
        waiting.pop_back();
        for (auto next = std::ranges::lower_bound(children, std::pair(parent, 0U));
             next != children.end() && next->first == parent; ++next)
            hold(next->second);
    }
    return held;
}

// The backward pass often lacks its parents in construct.json, so there a call also belongs where its forward
// call does. Returns whether construct.json has the name.
bool addChildren(const model::Dump& dump, std::string_view name, DumpPart& part) {
    const std::string stem(stemOfModule(name));
    const std::string_view ending = name.substr(stem.size());
    const bool backward = ending.starts_with(".backward.");
    const std::vector<bool> held = namesBeneath(dump, name);
    std::vector<bool> heldByTwin(held.size());
    if (backward || ending.starts_with(".forward.")) {
        part.moduleStem = stemOfModule(name);
        heldByTwin = namesBeneath(dump, stem + (backward ? ".forward" : ".backward") +
                                            std::string(ending.substr(ending.rfind('.'))));
    }
    for (std::size_t index = 0; index < dump.calls.size(); ++index) {
        const model::DumpCall& call = dump.calls[index];
        const bool linked = call.forward != model::noIndex;
        if (held[call.name] ||
            (backward ? linked && heldByTwin[dump.calls[call.forward].name]
                      : !linked && call.pass == model::Pass::Backward && heldByTwin[call.name]))
            part.calls[index] = true;
    }
    return std::find(held.begin(), held.end(), true) != held.end();
}

// Nothing if the dump lacks the name. No name gives no calls.
std::optional<DumpPart> partNamed(const model::Dump& dump, std::string_view name, bool withChildren) {
    DumpPart part{std::vector<bool>(dump.calls.size())};
    if (name.empty())
        return part;
    const auto found = std::ranges::find(
        dump.calls, name, [&](const model::DumpCall& call) { return dump.strings[call.name]; });
    if (found != dump.calls.end()) {
        part.head = static_cast<std::uint32_t>(found - dump.calls.begin());
        part.calls[part.head] = true;
    }
    if (!(withChildren && addChildren(dump, name, part)) && found == dump.calls.end())
        return std::nullopt;
    for (std::size_t index = 0; index < dump.calls.size(); ++index) {
        if (const std::uint32_t forward = dump.calls[index].forward;
            forward != model::noIndex && part.calls[forward])
            part.calls[index] = true;
    }
    return part;
}

} // namespace

void applyHandPairs(const model::Dump& target, const model::Dump& golden, const std::vector<HandPair>& pairs,
                    model::Partners& partners, const model::NameMapping& mapping) {
    for (const HandPair& pair : pairs) {
        const std::optional<DumpPart> ours = partNamed(target, pair.target, pair.withChildren);
        const std::optional<DumpPart> theirs = partNamed(golden, pair.golden, pair.withChildren);
        if (!ours || !theirs)
            continue;
        for (std::size_t index = 0; index < partners.size(); ++index) {
            if (ours->calls[target.values[index].call] ||
                (partners[index] != model::noIndex && theirs->calls[golden.values[partners[index]].call]))
                partners[index] = model::noIndex;
        }
        alignParts(target, *ours, golden, *theirs, mapping, partners);
    }
}

} // namespace analysis
