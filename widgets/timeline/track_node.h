// An entry of the track tree: host, rank, layer, then thread, stream or counter.
#pragma once

#include "model/rank.h"

#include <QString>

namespace widgets {

// Slices of one row of the model, and the row of the node in which they are drawn.
struct Segment {
    model::SliceRange slices;
    int row = 0;
};

struct TrackNode {
    enum class Kind { Root, Host, Rank, Group, Quiet, Slices, Counter };

    Kind kind = Kind::Root;
    QString name;
    // Names it across runs, in which thread ids differ. The part behind the rank is the same in every rank.
    QString key;
    QString keyInRank;
    model::RankPtr rank;
    TrackNode* parent = nullptr;
    std::vector<std::shared_ptr<TrackNode>> children;
    bool openAtFirst = true;

    std::vector<std::uint32_t> tracks; // its own; for a group, those that its silhouette shows
    std::vector<std::uint32_t> counters;
    std::vector<Segment> segments; // sorted by slice
    int rowCount = 0;
    int rowsWhenFolded = 0; // the rows below these are drawn as thin lines
    bool isStack = false;

    bool isLeaf() const { return kind == Kind::Slices || kind == Kind::Counter; }
    bool canFold() const { return !isLeaf() || rowCount > std::max(1, rowsWhenFolded); }
    // "Rank 0 / Ascend Hardware / Stream 2"
    QString title() const;

    template <typename Visit>
    void forEachLeaf(const Visit& visit) const {
        if (isLeaf())
            visit(*this);
        for (const std::shared_ptr<TrackNode>& child : children)
            child->forEachLeaf(visit);
    }
};

inline QString rankKey(const model::Rank& rank) {
    return QString::fromStdString(rank.key.empty() ? rank.label : rank.key);
}

struct NodeOptions {
    bool compact = false; // several ranks share the screen
    bool mergeStreams = false;

    bool operator==(const NodeOptions&) const = default;
};

// Busy tracks start open; quiet ones share a folded row.
std::shared_ptr<TrackNode> buildRankNode(const model::RankPtr& rank, NodeOptions options);

// Packs the rows of several tracks into as few rows as their gaps allow.
std::vector<Segment> packSegments(const model::Rank& rank, const std::vector<std::uint32_t>& tracks);

} // namespace widgets
