#include "analysis/graph/diagram_builder.h"

#include "analysis/accuracy/call_tree.h"
#include "analysis/accuracy/dump_summary.h"
#include "analysis/graph/folding.h"
#include "analysis/graph/levelling.h"

#include <cmath>
#include <unordered_map>

namespace analysis {
namespace {

using model::BoxKind;
using model::noIndex;

std::uint64_t mixedKey(std::uint64_t key, std::uint64_t more) {
    return (key ^ more) * 0x9E3779B97F4A7C15U + (key >> 29);
}

// Outputs whose only fault is -Inf, as a mask's are.
bool returnsOnlyMinusInf(const model::Dump& dump, const model::DumpCall& call) {
    return std::ranges::all_of(dump.valuesOf(call), [](const model::DumpValue& value) {
        return value.role != model::ValueRole::Output ||
               value[model::Stat::Max].number().value_or(0) < INFINITY;
    });
}

class DiagramBuilder {
public:
    explicit DiagramBuilder(const ComparedGraph& graph) : m_graph(graph) {
        m_out.sides = graph.hasGolden() ? 2 : 1;
        m_out.boxes.reserve(graph.target.tree.nodes.size() * 9 / 8 + 8);
        for (model::Side side = 0; side < m_out.sides; ++side)
            m_out.boxOfNode[side].assign(sideOf(graph, side).tree.nodes.size(), noIndex);
        if (const auto& recorded = graph.target.tree.dump->graph) {
            for (const model::RecordedGraph::Node& node : recorded->nodes) {
                if (node.precisionIndex)
                    m_recordedIndexes[node.name] = static_cast<float>(*node.precisionIndex);
            }
        }
    }

    model::Diagram run(std::optional<std::uint32_t> microBatch) {
        std::vector<Level> levels =
            levelsOf(m_graph, childrenOf(m_graph, {{0, m_graph.hasGolden() ? 0 : noIndex}}));
        std::erase_if(
            levels, [&](const Level& level) { return microBatch && nodeOf(level).microBatch != microBatch; });
        m_out.boxes.emplace_back();
        addFolded(levels, 0);
        endBox(0);
        for (model::Side side = 0; side < m_out.sides; ++side)
            liftEdges(side);
        return std::move(m_out);
    }

private:
    const ModuleTree& treeOf(const Level& level) const { return sideOf(m_graph, level.firstSide()).tree; }
    const TreeNode& nodeOf(const Level& level) const {
        return treeOf(level).nodes[level.nodes[level.firstSide()]];
    }
    std::uint64_t keyOf(const Level& level) const {
        return std::hash<std::string_view>()(treeOf(level).nameOf(level.nodes[level.firstSide()])) +
               level.firstSide();
    }

    FoldItem itemOf(const Level& level) const {
        const ModuleTree& tree = treeOf(level);
        const std::uint32_t node = level.nodes[level.firstSide()];
        if (nodeOf(level).kind == NodeKind::Call && nodeOf(level).call != noIndex)
            return {
                std::hash<std::string_view>()(tree.dump->strings[tree.dump->calls[nodeOf(level).call].stem]),
                true};
        return {mixedKey(std::hash<std::string>()(nodeLikeness(tree, node)),
                         static_cast<std::uint64_t>(passOf(tree, node))),
                nodeOf(level).kind == NodeKind::Call};
    }

    void addFolded(const std::vector<Level>& levels, std::uint32_t parent) {
        std::vector<FoldItem> items(levels.size());
        for (std::size_t index = 0; levels.size() > fewestRepeats && index < levels.size(); ++index)
            items[index] = itemOf(levels[index]);
        addPieces(foldPieces(items), levels, parent);
    }

    void addPieces(std::span<const FoldPiece> pieces, std::span<const Level> levels, std::uint32_t parent) {
        std::size_t part = 1;
        while (pieces.size() > part * mostBoxesInABox)
            part *= mostBoxesInABox / 2;
        for (std::size_t first = 0; first < pieces.size(); first += part) {
            const FoldPiece& piece = pieces[first];
            const std::span<const FoldPiece> own =
                pieces.subspan(first, std::min(part, pieces.size() - first));
            if (own.size() == 1 && piece.count == 1) {
                addLevel(levels[piece.first], parent);
                continue;
            }
            const bool repeats = own.size() == 1 && piece.repeats > 0;
            const std::uint32_t fold =
                beginBox(parent, repeats ? BoxKind::Repeat : BoxKind::Run,
                         mixedKey(keyOf(levels[piece.first]), m_out.boxes[parent].key + 1));
            m_out.boxes[fold].repeats = repeats ? piece.repeats : 0;
            std::vector<FoldPiece> singles;
            for (std::uint32_t index = 0; own.size() == 1 && index < piece.count; ++index)
                singles.push_back({piece.first + index});
            addPieces(own.size() == 1 ? singles : own, levels, fold);
            endBox(fold);
        }
    }

    void addLevel(const Level& level, std::uint32_t parent) {
        const std::uint32_t box = beginBox(
            parent, nodeOf(level).kind == NodeKind::Call ? BoxKind::Call : BoxKind::Module, keyOf(level));
        bool hasChildren = false;
        for (model::Side side = 0; side < m_out.sides; ++side) {
            if (const std::uint32_t node = level.nodes[side]; node != noIndex) {
                const model::BoxMarks marks = marksOf(side, node);
                m_out.boxes[box].faces[side] = {node, 1, marks, marks};
                m_out.boxOfNode[side][node] = box;
                hasChildren |= sideOf(m_graph, side).tree.nodes[node].end > node + 1;
            }
        }
        if (hasChildren)
            addFolded(levelsOf(m_graph, childrenOf(m_graph, level)), box);
        endBox(box);
    }

    std::uint32_t beginBox(std::uint32_t parent, BoxKind kind, std::uint64_t key) {
        m_out.boxes.push_back({.parent = parent, .key = key, .kind = kind});
        return static_cast<std::uint32_t>(m_out.boxes.size() - 1);
    }

    void endBox(std::uint32_t index) {
        model::Box& box = m_out.boxes[index];
        box.end = static_cast<std::uint32_t>(m_out.boxes.size());
        for (model::Side side = 0; box.parent != noIndex && side < m_out.sides; ++side) {
            model::BoxFace& outer = m_out.boxes[box.parent].faces[side];
            outer.worst.add(box.faces[side].worst);
            outer.count += outer.node == noIndex ? box.faces[side].count : 0;
        }
    }

    model::BoxMarks marksOf(model::Side side, std::uint32_t node) {
        const NodeFacts& facts = sideOf(m_graph, side).facts[node];
        const ModuleTree& tree = sideOf(m_graph, side).tree;
        const TreeNode& own = tree.nodes[node];
        model::BoxMarks marks{.overflow = static_cast<std::uint8_t>(facts.overflow)};
        if (m_graph.hasGolden() && (facts.verdict != Verdict::Pass || facts.place != noIndex))
            marks.tone = toneOf(facts.verdict, facts.blame);
        if (facts.place != noIndex)
            marks.error = m_graph.comparison->calls[facts.place].outputError;
        if (own.call != noIndex)
            marks.magnitude = outputMagnitude(*tree.dump, tree.dump->calls[own.call]);
        // Or a mask would hide the magnitudes of every block that holds one.
        if (std::isinf(marks.magnitude) && facts.verdict == Verdict::Pass &&
            returnsOnlyMinusInf(*tree.dump, tree.dump->calls[own.call]))
            marks.magnitude = noError;
        if (std::isfinite(marks.magnitude))
            m_out.largestMagnitude = std::max(m_out.largestMagnitude, marks.magnitude);
        // A file gives the index of a pair on the target's node.
        if (const std::uint32_t ours = side == 0 ? node : facts.partner;
            ours != noIndex && !m_recordedIndexes.empty()) {
            const TreeNode& indexed = m_graph.target.tree.nodes[ours];
            if (const auto found = m_recordedIndexes.find(indexed.name);
                !indexed.ownName && found != m_recordedIndexes.end())
                marks.recordedIndex = found->second;
        }
        return marks;
    }

    // An edge is drawn between the two boxes that hold its ends and share a parent.
    void liftEdges(model::Side side) {
        std::vector<model::BoxEdge>& lifted = m_out.edges[side];
        for (const InferredEdge& edge : sideOf(m_graph, side).edges) {
            std::uint32_t from = m_out.boxOfNode[side][edge.from];
            std::uint32_t to = m_out.boxOfNode[side][edge.to];
            if (from == noIndex || to == noIndex || m_out.holds(from, to) || m_out.holds(to, from))
                continue;
            while (!m_out.holds(m_out.boxes[from].parent, to))
                from = m_out.boxes[from].parent;
            while (m_out.boxes[to].parent != m_out.boxes[from].parent)
                to = m_out.boxes[to].parent;
            lifted.push_back({m_out.boxes[from].parent, from, to});
        }
        std::ranges::sort(lifted);
        lifted.erase(std::unique(lifted.begin(), lifted.end()), lifted.end());
    }

    const ComparedGraph& m_graph;
    std::unordered_map<model::StringId, float> m_recordedIndexes;
    model::Diagram m_out;
};

} // namespace

model::Diagram diagramOf(const ComparedGraph& graph, std::optional<std::uint32_t> microBatch) {
    return DiagramBuilder(graph).run(microBatch);
}

} // namespace analysis
