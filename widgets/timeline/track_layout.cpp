#include "widgets/timeline/track_layout.h"

namespace widgets {
namespace {

enum class Packing { Loose, Tight, Tightest };

class PaneFiller {
public:
    PaneFiller(Pane& pane, const TrackTree& tree, const TrackMetrics& metrics,
               const TrackLayout::RowsNeeded& rowsNeeded, Packing packing = Packing::Loose)
        : m_pane(pane), m_tree(tree), m_metrics(metrics), m_rowsNeeded(rowsNeeded), m_packing(packing) {
        pane.rows.clear();
        pane.rowOfNode.clear();
    }

    void addChildren(const TrackNode& node, int indent) {
        int hidden = 0;
        for (const TrackNode* child : m_tree.childrenInOrder(node)) {
            if (!m_tree.passesFilter(*child))
                continue;
            if (m_tree.isHidden(*child))
                ++hidden;
            else if (m_packing != Packing::Loose && !child->isLeaf() && child->kind != TrackNode::Kind::Rank)
                addChildren(*child, indent);
            else if (add(*child, indent).open && !child->isLeaf())
                addChildren(*child, child->kind == TrackNode::Kind::Quiet ? indent : indent + 1);
        }
        if (hidden > 0)
            m_pane.rows.push_back(
                {&node, {m_pane.contentHeight(), m_metrics.group()}, indent, false, hidden});
    }

    const TrackRow& add(const TrackNode& node, int indent) {
        TrackRow row{&node, {m_pane.contentHeight(), m_metrics.group()}, indent, m_tree.isOpen(node)};
        switch (node.kind) {
        case TrackNode::Kind::Host:
        case TrackNode::Kind::Rank: row.band.height = m_metrics.rank(); break;
        case TrackNode::Kind::Quiet: row.band.height = m_metrics.group() - 2; break;
        case TrackNode::Kind::Counter: row.band.height = m_metrics.counter(); break;
        case TrackNode::Kind::Slices: sizeSlices(row); break;
        default: break;
        }
        m_pane.rowOfNode.emplace(&node, m_pane.rows.size());
        return m_pane.rows.emplace_back(row);
    }

private:
    void sizeSlices(TrackRow& row) const {
        const int needed = m_rowsNeeded(*row.node);
        row.rowHeight = m_metrics.row;
        row.fullRows = row.open || !row.node->canFold() ? needed : std::min(needed, row.node->rowsWhenFolded);
        const bool packed = needed > 1 && isPacked(*row.node);
        if (packed) {
            row.open = false;
            row.fullRows = 0;
        }
        const int room = packed ? m_metrics.row : row.fullRows == 0 ? m_metrics.row + 8 : m_metrics.row / 2;
        row.thinRows = std::min(needed - row.fullRows, room);
        row.thinHeight = std::clamp(room / std::max(1, row.thinRows), 1, packed ? room : 3);
        row.band.height =
            std::max(m_metrics.row, row.fullRows * row.rowHeight + row.thinRows * row.thinHeight) + 2;
    }

    bool isPacked(const TrackNode& node) const {
        if (!node.isStack)
            return m_packing == Packing::Tightest;
        const auto chosen = m_tree.choices.open.find(node.key);
        return m_packing != Packing::Loose && (chosen == m_tree.choices.open.end() || !chosen->second);
    }

    Pane& m_pane;
    const TrackTree& m_tree;
    const TrackMetrics& m_metrics;
    const TrackLayout::RowsNeeded& m_rowsNeeded;
    Packing m_packing;
};

} // namespace

Band TrackRow::sliceRow(int row) const {
    if (row < fullRows)
        return {1 + row * rowHeight, rowHeight - 1};
    return {1 + fullRows * rowHeight + std::min(row - fullRows, thinRows - 1) * thinHeight, thinHeight};
}

int TrackRow::sliceRowAt(int y) const {
    const int below = y - 1 - fullRows * rowHeight;
    return std::clamp(below < 0 ? (y - 1) / rowHeight : fullRows + below / thinHeight, 0, shownRows() - 1);
}

std::span<const TrackRow> Pane::rowsBetween(int top, int bottom) const {
    const auto first = std::partition_point(rows.begin(), rows.end(),
                                            [top](const TrackRow& row) { return row.band.bottom() <= top; });
    return {first, std::partition_point(first, rows.end(),
                                        [bottom](const TrackRow& row) { return row.band.top <= bottom; })};
}

const TrackRow* Pane::rowAt(int screenY) const {
    const std::span<const TrackRow> found = rowsBetween(contentY(screenY), contentY(screenY));
    return screen.contains(screenY) && !found.empty() ? &found.front() : nullptr;
}

const TrackRow* Pane::rowOf(const TrackNode* node) const {
    const auto found = rowOfNode.find(node);
    return found != rowOfNode.end() ? &rows[found->second] : nullptr;
}

void TrackLayout::arrange(const TrackTree& tree, const TrackMetrics& metrics, int height,
                          const RowsNeeded& rowsNeeded, bool allInSight) {
    PaneFiller pins(pinned, tree, metrics, rowsNeeded);
    for (const QString& key : tree.choices.pinned) {
        if (const TrackNode* node = tree.find(key); node && node->isLeaf())
            pins.add(*node, 0);
    }
    const int room = std::max(0, height - metrics.top());
    PaneFiller(main, tree, metrics, rowsNeeded, allInSight ? Packing::Tight : Packing::Loose)
        .addChildren(tree.root(), 0);
    if (allInSight && neededHeight() > room)
        PaneFiller(main, tree, metrics, rowsNeeded, Packing::Tightest).addChildren(tree.root(), 0);

    const int roomForPins = std::max(room * 3 / 5, room - main.contentHeight() - divider);
    pinned.screen = {metrics.top(), std::min(pinned.contentHeight(), roomForPins)};
    const int mainTop = pinned.screen.bottom() + (pinned.rows.empty() ? 0 : divider);
    main.screen = {mainTop, std::max(0, height - mainTop)};
    for (Pane* pane : {&pinned, &main})
        pane->scroll = std::clamp(pane->scroll, 0, pane->maxScroll());
}

} // namespace widgets
