#include "widgets/timeline/track_tree.h"

#include "widgets/text.h"

namespace widgets {

void TrackTree::build(const std::vector<model::RankPtr>& ranks, bool compact) {
    constexpr std::size_t ranksOpenAtFirst = 4;
    const NodeOptions options{compact, choices.mergeStreams};
    std::map<const model::Rank*, RankEntry> earlier = std::exchange(m_ranks, {});
    if (std::exchange(m_options, options) != options)
        earlier.clear();
    m_root = std::make_shared<TrackNode>();
    m_byKey.clear();

    const bool severalHosts = std::ranges::any_of(
        ranks, [&](const model::RankPtr& rank) { return rank->host != ranks.front()->host; });
    std::map<std::string, TrackNode*> hosts;
    for (const model::RankPtr& rank : ranks) {
        TrackNode* parent = m_root.get();
        if (severalHosts && !rank->host.empty()) {
            TrackNode*& host = hosts[rank->host];
            if (!host) {
                const TrackNode node{
                    TrackNode::Kind::Host, qt(rank->host), "host " + qt(rank->host), {}, {}, parent};
                host = parent->children.emplace_back(std::make_shared<TrackNode>(node)).get();
                index(*host, nullptr);
            }
            parent = host;
        }
        RankEntry& entry = m_ranks[rank.get()];
        entry.node = earlier.contains(rank.get()) ? earlier[rank.get()].node : buildRankNode(rank, options);
        entry.node->parent = parent;
        entry.node->openAtFirst = m_ranks.size() <= ranksOpenAtFirst;
        entry.byTrack.resize(rank->tracks.size());
        parent->children.push_back(entry.node);
        index(*entry.node, &entry);
    }
}

void TrackTree::index(const TrackNode& node, RankEntry* entry) {
    m_byKey.insert(node.key, &node);
    for (std::size_t i = 0; node.isLeaf() && i < node.tracks.size(); ++i)
        entry->byTrack[node.tracks[i]] = &node;
    for (const std::shared_ptr<TrackNode>& child : node.children)
        index(*child, entry);
}

const TrackNode* TrackTree::nodeOf(const model::Rank* rank, std::uint32_t track) const {
    const auto found = m_ranks.find(rank);
    return found != m_ranks.end() ? found->second.byTrack[track] : nullptr;
}

const TrackNode* TrackTree::nodeOf(const model::Rank* rank) const {
    const auto found = m_ranks.find(rank);
    return found != m_ranks.end() ? found->second.node.get() : nullptr;
}

bool TrackTree::isOpen(const TrackNode& node) const {
    if (!spotlight.empty() || (!filter.isEmpty() && !node.isLeaf()))
        return true;
    const auto chosen = choices.open.find(node.key);
    return chosen != choices.open.end() ? chosen->second : node.openAtFirst;
}

bool TrackTree::passesFilter(const TrackNode& node) const {
    if (node.isStack && choices.hideStacks)
        return false;
    if (filter.isEmpty() && spotlight.empty())
        return true;
    if (node.isLeaf())
        return spotlight.empty() ? node.title().contains(filter, Qt::CaseInsensitive)
                                 : spotlight.contains(node.key);
    return std::ranges::any_of(node.children, [this](const auto& child) { return passesFilter(*child); });
}

model::CounterMode TrackTree::counterMode(const TrackNode& node) const {
    const auto chosen = choices.counterModes.find(node.keyInRank);
    return chosen != choices.counterModes.end() ? chosen->second : model::CounterMode::Value;
}

std::vector<const TrackNode*> TrackTree::childrenInOrder(const TrackNode& node) const {
    std::vector<const TrackNode*> children;
    children.reserve(node.children.size());
    for (const std::shared_ptr<TrackNode>& child : node.children)
        children.push_back(child.get());
    if (const auto order = choices.order.find(node.key); order != choices.order.end()) {
        QHash<QString, qsizetype> places;
        for (const QString& key : order->second)
            places.insert(key, places.size());
        std::ranges::stable_sort(
            children, {}, [&](const TrackNode* child) { return places.value(child->key, places.size()); });
    }
    return children;
}

void TrackTree::reveal(const TrackNode& node) {
    choices.hideStacks = choices.hideStacks && !node.isStack;
    if (!passesFilter(node)) {
        filter.clear();
        spotlight.clear();
    }
    for (const TrackNode* at = &node; at->parent; at = at->parent) {
        choices.hidden.erase(at->key);
        if (at != &node && !isOpen(*at))
            choices.open[at->key] = true;
    }
}

void TrackTree::moveBefore(const TrackNode& node, const TrackNode* sibling) {
    if (sibling == &node)
        return;
    QStringList keys;
    for (const TrackNode* child : childrenInOrder(*node.parent)) {
        if (child != &node)
            keys.append(child->key);
    }
    keys.insert(sibling ? keys.indexOf(sibling->key) : keys.size(), node.key);
    choices.order[node.parent->key] = keys;
}

void TrackTree::moveBy(const TrackNode& node, int places) {
    if (const qsizetype at = choices.pinned.indexOf(node.key); at >= 0)
        return choices.pinned.move(at, std::clamp<qsizetype>(at + places, 0, choices.pinned.size() - 1));
    const std::vector<const TrackNode*> siblings = childrenInOrder(*node.parent);
    const std::ptrdiff_t before =
        std::ranges::find(siblings, &node) - siblings.begin() + (places > 0 ? places + 1 : places);
    if (before >= 0)
        moveBefore(node,
                   before < std::ssize(siblings) ? siblings[static_cast<std::size_t>(before)] : nullptr);
}

void TrackTree::setOpenUnder(const TrackNode& node, bool open) {
    if (node.parent && node.canFold())
        choices.open[node.key] = open;
    for (const std::shared_ptr<TrackNode>& child : node.children)
        setOpenUnder(*child, open);
}

void TrackTree::hide(const TrackNode& node) {
    choices.hidden.insert(node.key);
    choices.pinned.removeAll(node.key);
}

void TrackTree::pinTwins(const TrackNode& node) {
    std::set<QString> keys;
    node.forEachLeaf([&](const TrackNode& leaf) { keys.insert(leaf.keyInRank); });
    pinWhere([&](const TrackNode& leaf) { return keys.contains(leaf.keyInRank); });
}

void TrackTree::togglePin(const TrackNode& node) {
    if (choices.pinned.removeAll(node.key) == 0)
        choices.pinned.append(node.key);
}

void TrackTree::pinWhere(const std::function<bool(const TrackNode&)>& wanted) {
    const std::set<QString> pinned(choices.pinned.begin(), choices.pinned.end());
    m_root->forEachLeaf([&](const TrackNode& leaf) {
        if (wanted(leaf) && !pinned.contains(leaf.key))
            choices.pinned.append(leaf.key);
    });
}

} // namespace widgets
