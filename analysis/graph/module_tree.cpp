#include "analysis/graph/module_tree.h"

#include "analysis/graph/call_groups.h"
#include "analysis/graph/node_name.h"
#include "analysis/graph/parent_repair.h"
#include "analysis/graph/stack_frames.h"
#include "analysis/words.h"

#include <algorithm>

namespace analysis {
namespace {

using model::noIndex;
using model::Pass;

// Enters a file's names and parents in a draft.
class ParentListing {
public:
    explicit ParentListing(TreeDraft& draft) : m_draft(draft) {}

    // Returns its node. The last mention counts, as it does for JSON's readers.
    std::uint32_t add(model::StringId name, model::StringId parentName, std::uint32_t microBatch) {
        const std::uint32_t node = m_draft.nodeNamed(name);
        const std::uint32_t parent = m_draft.nodeNamed(parentName);
        listed.resize(m_draft.size());
        if (node == 0)
            return 0;
        if (listed[node])
            m_repeated.push_back(node);
        listed[node] = true;
        m_draft[node].parent = parent;
        m_draft[node].microBatch = microBatch < mostMicroBatches ? microBatch : noIndex;
        if (microBatch >= mostMicroBatches && microBatch != noIndex)
            m_misnumbered.push_back(node);
        return node;
    }

    void finish() {
        listed.resize(m_draft.size());
        m_draft.report(model::Severity::Warning,
                       Words::tr("%1 is listed more than once. The last of its parents counts."), m_repeated);
        m_draft.report(model::Severity::Warning,
                       Words::tr("The micro-batch number of %1 is too large, and is ignored."),
                       m_misnumbered);
    }

    std::vector<bool> listed;

private:
    TreeDraft& m_draft;
    std::vector<std::uint32_t> m_repeated;
    std::vector<std::uint32_t> m_misnumbered;
};

void draftRecordedGraph(TreeDraft& draft) {
    ParentListing listing(draft);
    std::uint64_t place = 0; // before all calls that the graph lacks
    for (const model::RecordedGraph::Node& recorded : draft.dump.graph->nodes) {
        const std::uint32_t node = listing.add(recorded.name, recorded.parent, recorded.microStep);
        draft.times[node] = ++place;
    }
    listing.finish();
    std::vector<std::uint32_t> unlisted;
    for (std::uint32_t node = 1; node < draft.size(); ++node) {
        if (!listing.listed[node] && draft[node].call == noIndex)
            unlisted.push_back(node);
    }
    draft.report(model::Severity::Warning,
                 Words::tr("%1 is named as a parent, but is no node. It is shown at the top level."),
                 unlisted);
}

// A name that dump.json lacks ran after the innermost call that is listed before it. A module will not do
// for that, as it is listed near its start and has the time of its return.
void timeNamesWithoutCalls(TreeDraft& draft) {
    std::vector<bool> isParent(draft.size());
    for (const auto& link : draft.dump.structure)
        isParent[draft.nodeNamed(link.second)] = true;
    std::uint64_t time = 0;
    for (const auto& [name, parent] : draft.dump.structure) {
        const std::uint32_t node = draft.nodeNamed(name);
        if (draft[node].call != noIndex && !isParent[node])
            time = draft.times[node];
        for (const std::uint32_t named : {node, draft.nodeNamed(parent)}) {
            if (draft.times[named] == TreeDraft::last)
                draft.times[named] = ++time;
        }
    }
}

void draftStructure(TreeDraft& draft) {
    const model::Dump& dump = draft.dump;
    ParentListing listing(draft);
    for (std::size_t index = 0; index < dump.structure.size(); ++index)
        listing.add(dump.structure[index].first, dump.structure[index].second,
                    index < dump.microSteps.size() ? dump.microSteps[index] : noIndex);
    listing.finish();
    timeNamesWithoutCalls(draft);
    bool flat = true;
    for (std::uint32_t node = 1; node < draft.size() && flat; ++node)
        flat = draft[node].parent == 0 && !NodeName(draft.tree.nameOf(node)).ofModule();
    if (flat)
        groupCalls(draft);
    else
        repairParents(draft, listing.listed);
}

// What holds other nodes is a module whatever its name, as "optimizer" is.
void tellModulesFromCalls(ModuleTree& tree) {
    for (std::uint32_t index = 1; index < tree.nodes.size(); ++index) {
        TreeNode& node = tree.nodes[index];
        if (node.kind != NodeKind::Module || node.end > index + 1)
            continue;
        const bool ofModule = node.call != noIndex
                                  ? tree.dump->calls[node.call].kind == model::CallKind::Module
                                  : NodeName(tree.nameOf(index)).ofModule();
        if (!ofModule || passOf(tree, index) == Pass::Gradients)
            node.kind = NodeKind::Call;
    }
}

// Where nothing numbers them, a forward module at the top level after any other module begins the next.
void numberMicroBatches(ModuleTree& tree) {
    std::vector<TreeNode>& nodes = tree.nodes;
    const auto isNumbered = [](const TreeNode& node) { return node.microBatch != noIndex; };
    const bool numbered = std::any_of(nodes.begin() + 1, nodes.end(), isNumbered);
    RecomputedCalls recomputed(*tree.dump);
    std::uint32_t number = 0;
    bool forwardEnded = false;
    for (std::uint32_t top = 1; top < nodes.size(); top = nodes[top].end) {
        if (numbered) {
            const auto end = nodes.begin() + nodes[top].end;
            const auto first = std::find_if(nodes.begin() + top, end, isNumbered);
            number = first != end ? first->microBatch : number;
        } else if (nodes[top].kind == NodeKind::Module && !recomputed.contains(nodes[top].call)) {
            const bool forward = passOf(tree, top) == Pass::Forward;
            number += forward && forwardEnded ? 1 : 0;
            forwardEnded = !forward;
        }
        nodes[top].microBatch = number;
    }
    for (TreeNode& node : nodes) {
        if (!isNumbered(node))
            node.microBatch = nodes[node.parent].microBatch;
        tree.microBatches = std::max(tree.microBatches, node.microBatch + 1);
    }
}

} // namespace

ModuleTree moduleTreeOf(model::DumpPtr dump) {
    TreeDraft draft(std::move(dump));
    const bool recorded = draft.dump.graph.has_value();
    if (recorded)
        draftRecordedGraph(draft);
    else
        draftStructure(draft);
    ModuleTree tree = draft.finish(!recorded);
    tellModulesFromCalls(tree);
    numberMicroBatches(tree);
    return tree;
}

} // namespace analysis
