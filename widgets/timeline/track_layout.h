// Where each visible entry of the track tree lies. Pinned tracks and the rest are two panes that scroll
// apart.
#pragma once

#include "widgets/timeline/track_tree.h"

#include <unordered_map>

namespace widgets {

struct TrackMetrics {
    int row = 19; // of slices

    int group() const { return row - 1; }
    int rank() const { return row + 3; }
    int counter() const { return 2 * row + 2; }
    int ruler() const { return row + 1; }
    int markerRow() const { return row - 3; }
    int top() const { return ruler() + markerRow(); }
};

struct Band {
    int top = 0;
    int height = 0;

    int bottom() const { return top + height; }
    bool contains(int y) const { return top <= y && y < bottom(); }
};

struct TrackRow {
    const TrackNode* node = nullptr;
    Band band; // within the pane's content
    int indent = 0;
    bool open = true;
    int hiddenCount = 0; // when not 0, this row stands for that many hidden children of the node

    int fullRows = 0;
    int thinRows = 0;
    int rowHeight = 0;
    int thinHeight = 0;

    bool showsSlices() const { return node->kind == TrackNode::Kind::Slices; }
    int shownRows() const { return fullRows + thinRows; }
    // Relative to the band's top.
    Band sliceRow(int row) const;
    int sliceRowAt(int y) const;
};

struct Pane {
    std::vector<TrackRow> rows;
    std::unordered_map<const TrackNode*, std::size_t> rowOfNode;
    Band screen;
    int scroll = 0;

    int contentHeight() const { return rows.empty() ? 0 : rows.back().band.bottom(); }
    int maxScroll() const { return std::max(0, contentHeight() - screen.height); }
    int screenTop(const TrackRow& row) const { return screen.top + row.band.top - scroll; }
    int contentY(int screenY) const { return screenY - screen.top + scroll; }
    // The rows that touch this range of the content.
    std::span<const TrackRow> rowsBetween(int top, int bottom) const;
    std::span<const TrackRow> visibleRows() const { return rowsBetween(scroll, scroll + screen.height - 1); }
    const TrackRow* rowAt(int screenY) const;
    const TrackRow* rowOf(const TrackNode* node) const;
};

struct TrackLayout {
    // How many of a node's rows to show.
    using RowsNeeded = std::function<int(const TrackNode&)>;

    static constexpr int divider = 3; // under the pinned tracks

    Pane pinned;
    Pane main;

    // With `allInSight`, groups get no rows and stacks start folded; if that is not enough, threads fold too.
    void arrange(const TrackTree& tree, const TrackMetrics& metrics, int height, const RowsNeeded& rowsNeeded,
                 bool allInSight);
    // Below the ruler, for neither pane to scroll.
    int neededHeight() const {
        return pinned.contentHeight() + (pinned.rows.empty() ? 0 : divider) + main.contentHeight();
    }
    const Pane& paneAt(int y) const { return pinned.screen.contains(y) ? pinned : main; }
};

} // namespace widgets
