// The calls of one dump, nested by the modules that made them.
#pragma once

#include "model/dump.h"

namespace analysis {

enum class NodeKind : std::uint8_t {
    Root,
    Module,
    Call,  // an API, or the gradients of a module's parameters
    Group, // of our own making, in a dump that has no hierarchy
};

// Nodes are in preorder, with siblings in the order in which they ran. So the root is node 0, a node's first
// child follows it, and its next sibling is at its `end`.
struct TreeNode {
    std::uint32_t parent = model::noIndex;
    std::uint32_t end = 0;
    std::uint32_t call = model::noIndex; // of the dump; none if only the structure names it
    std::uint32_t microBatch = 0;
    model::StringId name = 0; // among the dump's strings, or with `ownName` an index of the tree's
    bool ownName = false;
    NodeKind kind = NodeKind::Module;
};

struct ModuleTree {
    model::DumpPtr dump;
    std::vector<TreeNode> nodes;
    std::vector<std::uint32_t> nodeOfCall; // every call has one
    std::vector<std::string> ownNames;
    std::uint32_t microBatches = 1;
    model::Diagnostics diagnostics; // such as a cycle that was cut

    // Unique within the tree.
    std::string_view nameOf(std::uint32_t node) const {
        return nodes[node].ownName ? ownNames[nodes[node].name] : dump->strings[nodes[node].name];
    }
};

// No node is deeper; what would be is put beside the deepest, with a warning.
constexpr std::uint32_t deepestNode = 200;
// A file's numbers from here on are ignored, with a warning.
constexpr std::uint32_t mostMicroBatches = 10000;

ModuleTree moduleTreeOf(model::DumpPtr dump);

// What to write on a node, without what its parent already says: "layers.2 · DecoderLayer", "linear.2".
std::string nodeLabel(const ModuleTree& tree, std::uint32_t node);
// Equal for the repetitions of a layer or a call: its label without the numbers.
std::string nodeLikeness(const ModuleTree& tree, std::uint32_t node);
model::Pass passOf(const ModuleTree& tree, std::uint32_t node);

} // namespace analysis
