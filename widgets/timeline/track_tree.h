// The tree of all tracks, and what the user has made of it.
#pragma once

#include "widgets/timeline/track_node.h"

#include <QHash>
#include <QStringList>

#include <map>
#include <set>

namespace widgets {

// All by TrackNode::key, so that they fit the next run of the same job too.
struct TrackChoices {
    std::map<QString, bool> open;
    std::set<QString> hidden;
    QStringList pinned;
    std::map<QString, QStringList> order;               // of a node's children
    std::map<QString, model::CounterMode> counterModes; // by TrackNode::keyInRank
    bool mergeStreams = false;
    bool hideStacks = false;
    bool fitHeights = false; // leave out the rows that hold nothing in view

    bool operator==(const TrackChoices&) const = default;
};

class TrackTree {
public:
    TrackChoices choices;
    QString filter;
    std::set<QString> spotlight; // the keys of the only tracks to show for now, if any

    // Call after changing the ranks, or choices.mergeStreams. Nodes of other ranks stay valid.
    void build(const std::vector<model::RankPtr>& ranks, bool compact);

    const TrackNode& root() const { return *m_root; }
    const TrackNode* find(const QString& key) const { return m_byKey.value(key); }
    const TrackNode* nodeOf(const model::Rank* rank, std::uint32_t track) const;
    const TrackNode* nodeOf(const model::Rank* rank) const;

    bool isOpen(const TrackNode& node) const;
    bool isHidden(const TrackNode& node) const {
        return spotlight.empty() && choices.hidden.contains(node.key);
    }
    bool passesFilter(const TrackNode& node) const;
    bool fitsHeights() const { return choices.fitHeights || !spotlight.empty(); }
    model::CounterMode counterMode(const TrackNode& node) const;
    std::vector<const TrackNode*> childrenInOrder(const TrackNode& node) const;

    // Opens and unhides everything above the node.
    void reveal(const TrackNode& node);
    // Moves a node in front of a sibling, or to the end if that is null.
    void moveBefore(const TrackNode& node, const TrackNode* sibling);
    // One place up (-1) or down (1): among the pinned tracks if it is one, else among its siblings.
    void moveBy(const TrackNode& node, int places);
    void setOpenUnder(const TrackNode& node, bool open);
    void hide(const TrackNode& node);
    // Pins the tracks at or under the node, and their like in every other rank.
    void pinTwins(const TrackNode& node);
    void togglePin(const TrackNode& node);
    void pinWhere(const std::function<bool(const TrackNode&)>& wanted);

private:
    struct RankEntry {
        std::shared_ptr<TrackNode> node;
        std::vector<const TrackNode*> byTrack;
    };
    void index(const TrackNode& node, RankEntry* entry);

    std::shared_ptr<TrackNode> m_root = std::make_shared<TrackNode>();
    std::map<const model::Rank*, RankEntry> m_ranks;
    QHash<QString, const TrackNode*> m_byKey;
    NodeOptions m_options;
};

} // namespace widgets
