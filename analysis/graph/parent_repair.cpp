#include "analysis/graph/parent_repair.h"

#include "analysis/accuracy/by_string.h"
#include "analysis/graph/node_name.h"
#include "analysis/graph/stack_frames.h"
#include "analysis/msprobe/name_parts.h"
#include "analysis/words.h"

#include <deque>
#include <map>
#include <unordered_map>

namespace analysis {
namespace {

using model::noIndex;
using model::Pass;

// The calls of modules, by their paths.
class ModulesByPath {
public:
    ModulesByPath(const ModuleTree& tree, const std::vector<NodeName>& names) {
        for (std::uint32_t node = 1; node < names.size(); ++node) {
            const NodeName& name = names[node];
            if (!name.ofModule() || name.pass > Pass::Backward)
                continue;
            Calls& calls = m_paths[name.pass == Pass::Backward ? 1 : 0][name.path()];
            calls.byNumber.try_emplace(name.number, node);
            if (tree.nodes[node].call != noIndex)
                calls.byReturn.try_emplace(tree.nodes[node].call, node);
        }
    }

    // Of the nearest module around it, the call that returned next, or else the one with its number.
    std::uint32_t around(const NodeName& name, std::uint32_t call) const {
        constexpr int mostParts = 64;
        const auto& paths = m_paths[name.pass == Pass::Forward ? 0 : 1];
        std::string_view path = name.path();
        for (int part = 0; part < mostParts && !path.empty(); ++part) {
            const auto found = paths.find(path = NodeName::outerPath(path));
            if (found == paths.end())
                continue;
            const Calls& calls = found->second;
            if (const auto next = calls.byReturn.upper_bound(call); next != calls.byReturn.end())
                return next->second;
            const auto higher = calls.byNumber.upper_bound(name.number);
            return (higher == calls.byNumber.begin() ? higher : std::prev(higher))->second;
        }
        return 0;
    }

private:
    struct Calls {
        std::map<std::uint32_t, std::uint32_t> byNumber, byReturn;
    };
    std::array<std::unordered_map<std::string_view, Calls>, 2> m_paths; // forward, backward
};

class ParentRepair {
public:
    ParentRepair(TreeDraft& draft, const std::vector<bool>& listed)
        : m_draft(draft), m_dump(draft.dump), m_listed(listed), m_twins(twinsIn(draft)) {
        m_names.reserve(draft.size());
        for (std::uint32_t node = 0; node < draft.size(); ++node)
            m_names.emplace_back(node == 0 ? rootNodeName : draft.tree.nameOf(node));
    }

    void run() {
        std::vector<std::uint32_t> unlisted;
        for (std::uint32_t node = 1; node < m_draft.size(); ++node) {
            if (m_listed[node] && m_names[node].pass == Pass::Backward)
                repairBackward(node);
            else if (!m_listed[node] && m_names[node].pass != Pass::Gradients)
                unlisted.push_back(node);
        }
        placeUnlisted(unlisted);
        moveRecomputed();
        placeGradients();
    }

private:
    bool isModule(std::uint32_t node) const {
        return m_names[node].ofModule() && m_names[node].pass != Pass::Gradients;
    }

    // The backward call of the module around a forward call, or noIndex.
    std::uint32_t backwardAround(std::uint32_t forward) const {
        const std::uint32_t parent = forward != noIndex ? m_draft[forward].parent : 0;
        return m_names[parent].pass == Pass::Forward ? m_twins[parent] : noIndex;
    }

    // A hook that does not fire, as after an in-place layer, leaves later backward calls in the wrong module.
    void repairBackward(std::uint32_t node) {
        std::uint32_t& parent = m_draft[node].parent;
        const std::uint32_t forward = m_twins[node];
        if (forward == noIndex || !m_listed[forward])
            return;
        if (parent != 0 && (!isModule(node) || !isModule(parent) || m_names[node].path().empty() ||
                            NodeName::outerPath(m_names[node].path()) == m_names[parent].path()))
            return;
        const std::uint32_t mirrored = backwardAround(forward);
        if (m_draft[forward].parent == 0)
            parent = 0;
        else if (mirrored != noIndex && (m_listed[mirrored] || m_draft[mirrored].call != noIndex))
            parent = mirrored;
    }

    std::uint32_t parentByPath(std::uint32_t node) {
        if (!m_byPath)
            m_byPath.emplace(m_draft.tree, m_names);
        return m_names[node].ofModule() ? m_byPath->around(m_names[node], m_draft[node].call) : 0;
    }

    void placeUnlisted(const std::vector<std::uint32_t>& nodes) {
        if (nodes.empty())
            return;
        m_draft.report(
            model::Severity::Note,
            Words::tr("No parent is recorded for %1, so it is placed by its name and by when it ran."),
            nodes);
        const auto mirror = [&](bool modules) {
            for (const std::uint32_t node : nodes) {
                if (isModule(node) == modules && m_names[node].pass == Pass::Backward &&
                    backwardAround(m_twins[node]) != noIndex)
                    m_draft[node].parent = backwardAround(m_twins[node]);
            }
        };
        for (const std::uint32_t node : nodes)
            m_draft[node].parent = isModule(node) ? parentByPath(node) : 0;
        mirror(true);
        placeUnlistedApis();
        mirror(false);
    }

    bool isUnlistedApi(std::uint32_t call) const {
        return !m_listed[m_draft.tree.nodeOfCall[call]] && m_dump.calls[call].kind != model::CallKind::Module;
    }

    bool shareFirstTensor(std::uint32_t one, std::uint32_t other, model::ValueRole role) const {
        const auto firstOf = [&](std::uint32_t call) -> std::optional<std::uint64_t> {
            for (const model::DumpValue& value : m_dump.valuesOf(m_dump.calls[call])) {
                if (value.role == role && value.isTensor())
                    return fingerprintOf(value);
            }
            return std::nullopt;
        };
        return firstOf(one) && firstOf(one) == firstOf(other);
    }

    // Of the APIs just before a module's return, the first that has its input or its output is its first.
    std::uint32_t firstCallIn(std::uint32_t module) const {
        std::uint32_t first = module;
        for (std::uint32_t call = module; call-- > 0 && isUnlistedApi(call);) {
            if (shareFirstTensor(call, module, model::ValueRole::Input) ||
                (call + 1 == module && shareFirstTensor(call, module, model::ValueRole::Output)))
                first = call;
        }
        return first;
    }

    // An API is inside the innermost module that had begun, and had not yet returned.
    void placeUnlistedApis() {
        std::vector<std::uint32_t> begins(m_draft.size(), noIndex); // as calls
        for (const std::uint32_t node : m_draft.innerFirst()) {
            const TreeNode& own = m_draft[node];
            if (own.call != noIndex && m_names[node].pass != Pass::Gradients)
                begins[node] = std::min(begins[node], isModule(node) ? firstCallIn(own.call) : own.call);
            if (node != 0)
                begins[own.parent] = std::min(begins[own.parent], begins[node]);
        }
        std::vector<std::uint32_t> open;
        for (auto call = static_cast<std::uint32_t>(m_dump.calls.size()); call-- > 0;) {
            const std::uint32_t node = m_draft.tree.nodeOfCall[call];
            while (!open.empty() && begins[open.back()] > call)
                open.pop_back();
            if (isModule(node))
                open.push_back(node);
            else if (isUnlistedApi(call) && !open.empty())
                m_draft[node].parent = open.back();
        }
    }

    // Beyond a name with an index before it, after it or both, as msprobe has it for the top level.
    static bool hasNestedPath(const NodeName& name) {
        const std::vector<std::string_view> parts = nameParts(name.path());
        const auto isIndex = [&](std::size_t part) {
            return parts[part].find_first_not_of("0123456789") == std::string_view::npos;
        };
        return parts.size() > 3 || (parts.size() > 1 && !isIndex(0)) || (parts.size() == 3 && !isIndex(2));
    }

    // The k-th recomputation of a module belongs to its k-th ordinary call.
    void moveRecomputed() {
        RecomputedCalls recomputed(m_dump);
        std::vector<std::uint32_t> moved;
        std::unordered_map<std::string_view, std::deque<std::uint32_t>> originals;
        const auto isForwardModule = [&](std::uint32_t node) {
            return m_names[node].pass == Pass::Forward && isModule(node);
        };
        for (std::uint32_t node = 1; node < m_draft.size(); ++node) {
            if (m_draft[node].parent == 0 && isForwardModule(node) && m_twins[node] != noIndex &&
                m_draft[m_twins[node]].parent == 0 && hasNestedPath(m_names[node]) &&
                (m_dump.framework == model::Framework::MindSpore ||
                 recomputed.contains(m_draft[node].call))) {
                moved.push_back(node);
                originals[m_names[node].stem];
            }
        }
        for (std::uint32_t node = 1; node < m_draft.size() && !moved.empty(); ++node) {
            if (m_draft[node].parent != 0 && isForwardModule(node) && originals.contains(m_names[node].stem))
                originals[m_names[node].stem].push_back(node);
        }
        for (const std::uint32_t node : moved) {
            std::deque<std::uint32_t>& waiting = originals[m_names[node].stem];
            if (waiting.empty())
                continue;
            const std::uint32_t parent = backwardAround(waiting.front());
            waiting.pop_front();
            if (parent != noIndex && !isWithin(parent, node) && !isWithin(parent, m_twins[node]))
                m_draft[node].parent = m_draft[m_twins[node]].parent = parent;
        }
    }

    bool isWithin(std::uint32_t node, std::uint32_t outer) const {
        for (std::uint32_t depth = 0; depth < deepestNode && node != 0 && node != outer; ++depth)
            node = m_draft[node].parent;
        return node == outer;
    }

    void placeGradients() {
        std::unordered_map<std::string_view, std::uint32_t> lastBackward;
        for (std::uint32_t node = 1; node < m_draft.size(); ++node) {
            if (m_names[node].pass != Pass::Backward || !isModule(node))
                continue;
            std::uint32_t& last = lastBackward.try_emplace(m_names[node].stem, node).first->second;
            last = m_names[node].number > m_names[last].number ? node : last;
        }
        for (std::uint32_t node = 1; node < m_draft.size(); ++node) {
            if (m_names[node].pass != Pass::Gradients || m_listed[node])
                continue;
            const auto found = lastBackward.find(m_names[node].stem);
            m_draft[node].parent = found != lastBackward.end() ? found->second : parentByPath(node);
            // Older dumpers list them in the forward pass, which must not draw their module there.
            if (m_draft[node].parent != 0)
                m_draft.times[node] = TreeDraft::last;
        }
    }

    TreeDraft& m_draft;
    const model::Dump& m_dump;
    const std::vector<bool>& m_listed;
    std::vector<std::uint32_t> m_twins;
    std::vector<NodeName> m_names;
    std::optional<ModulesByPath> m_byPath;
};

} // namespace

void repairParents(TreeDraft& draft, const std::vector<bool>& listed) {
    ParentRepair(draft, listed).run();
}

} // namespace analysis
