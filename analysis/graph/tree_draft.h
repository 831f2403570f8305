// A tree while it is built: nodes in any order, whose parents may still form cycles.
#pragma once

#include "analysis/graph/module_tree.h"

namespace analysis {

class TreeDraft {
public:
    // Sorts after every time of a call.
    static constexpr std::uint64_t last = ~std::uint64_t{0};

    // Begins with the root and a node for each call beneath it.
    explicit TreeDraft(model::DumpPtr source);

    std::uint32_t size() const { return static_cast<std::uint32_t>(tree.nodes.size()); }
    TreeNode& operator[](std::uint32_t node) { return tree.nodes[node]; }
    // Adds it beneath the root if it is new. The empty name is the root's.
    std::uint32_t nodeNamed(model::StringId name);
    // Its name gets a number if it is taken. No node is named by the dump after this.
    std::uint32_t addGroup(const std::string& name, std::uint32_t parent);

    // One message about the hierarchy's file, with the first node's name as %1, stands for all.
    void report(model::Severity severity, const std::string& pattern, std::span<const std::uint32_t> nodes);
    // Cuts the cycles. Returns all nodes, each before its parent.
    std::vector<std::uint32_t> innerFirst();
    // Siblings come in the order of their times or, with `byContents`, of the earliest time within each.
    ModuleTree finish(bool byContents);

    const model::Dump& dump;
    ModuleTree tree; // `end` is unset, and `microBatch` is noIndex until it is known
    std::vector<std::uint64_t> times;

private:
    std::uint32_t add(const TreeNode& node, std::uint64_t time);
    void giveOwnName(std::uint32_t node, const std::string& wanted);
    void cutCycles();
    void nameRepeatedCalls();

    std::vector<std::uint32_t> m_nodeOfName;
    std::vector<std::uint32_t> m_repeatedCalls; // their nodes
    model::StringPool m_takenNames;             // filled when first needed
    std::vector<std::uint32_t> m_uses;          // of each of those
};

// For each node, the one of the same name in the other pass, or noIndex.
std::vector<std::uint32_t> twinsIn(const TreeDraft& draft);

} // namespace analysis
