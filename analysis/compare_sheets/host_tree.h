// A rank's host calls as msprof-analyze nests them, with the device work and the blocks of each.
#pragma once

#include "analysis/compare_sheets/name_alignment.h"
#include "analysis/scope.h"

#include <numeric>

namespace analysis::sheets {

// Many short lists in one array.
template <typename Item>
class ListsByNode {
public:
    ListsByNode() = default;
    // Each list keeps the order of the entries.
    ListsByNode(std::size_t nodes, const std::vector<std::pair<std::uint32_t, Item>>& entries)
        : m_starts(nodes + 2), m_items(entries.size()) {
        for (const auto& entry : entries)
            ++m_starts[entry.first + 2];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const auto& entry : entries)
            m_items[m_starts[entry.first + 1]++] = entry.second;
    }

    // Empty for noNode.
    std::span<const Item> operator[](std::uint32_t node) const {
        return node == noNode || m_items.empty()
                   ? std::span<const Item>()
                   : std::span(m_items).subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
    }
    const std::vector<Item>& all() const { return m_items; }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<Item> m_items;
};

// In order of start, the outer one first.
void sortByStart(const model::Slices& slices, std::vector<model::SliceId>& ids);

class HostTree {
public:
    // Nodes are in order of start, and a node comes after its parent.
    struct Node {
        model::SliceId slice = model::noSlice;
        std::uint32_t parent = noNode;
        std::uint32_t kernelCount = 0; // these two include the nodes below
        model::Nanos deviceNs = 0;
    };

    struct Block {
        const model::Allocation* allocation = nullptr;
        bool ofCann = false;
    };

    HostTree(model::RankPtr of, std::optional<int> step, std::string_view launchFlows);

    model::RankPtr rank;
    Scope scope;
    std::vector<Node> nodes;
    std::vector<std::uint32_t> top;
    ListsByNode<std::uint32_t> children;
    ListsByNode<model::SliceId> kernels; // with collectives and copies
    ListsByNode<Block> blocks;
    std::vector<model::Flow> backwardFlows; // from a forward operator to the node that differentiates it
    std::vector<model::SliceId> work;       // of the first device, launched or not, in order of start

    std::string_view name(std::uint32_t node) const { return rank->name(nodes[node].slice); }
    model::TimeRange time(std::uint32_t node) const { return rank->slices.time(nodes[node].slice); }
    // That which holds a host slice, or launched device work; or noNode.
    std::uint32_t nodeOf(model::SliceId id) const;
    bool isOnBackwardThread(std::uint32_t node) const {
        return !backwardFlows.empty() && rank->trackOf(nodes[node].slice).thread == m_backwardThread;
    }
    // The node and all below it, level by level. Empty for noNode.
    std::vector<std::uint32_t> subtree(std::uint32_t node) const;

private:
    void nest();
    void addKernels(std::string_view launchFlows);
    // At or below the node, or for noNode anywhere.
    std::uint32_t innermostAt(std::uint32_t node, model::Nanos timeNs) const;
    void addBlocks();

    std::vector<std::uint32_t> m_nodeOfSlice;
    model::StringId m_backwardThread = 0;
};

} // namespace analysis::sheets
