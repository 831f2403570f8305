#include "analysis/graph/node_pairing.h"

#include "analysis/graph/node_name.h"

#include <algorithm>

namespace analysis {
namespace {

using model::noIndex;

class NodePairing {
public:
    NodePairing(GraphSide& target, GraphSide& golden)
        : m_target(target), m_golden(golden),
          m_oneFramework(target.tree.dump->framework == golden.tree.dump->framework) {}

    void run() {
        pairByChildren();
        for (std::uint32_t node = 0; node < m_target.facts.size(); ++node) {
            if (m_target.facts[node].partner != noIndex)
                pairChildrenByName(node, m_target.facts[node].partner);
        }
    }

private:
    // A node's name without its number and its parent's path.
    using Sort = std::tuple<NodeKind, model::Pass, std::string_view, std::string_view>;
    struct Named {
        Sort sort;
        std::uint32_t number = 0;
        std::uint32_t node = 0;
    };
    struct Vote {
        std::uint32_t golden = 0;
        std::uint32_t weight = 0;
    };

    static bool isFree(const GraphSide& side, std::uint32_t node) {
        return side.facts[node].partner == noIndex && side.facts[node].place == noIndex;
    }

    void join(std::uint32_t ours, std::uint32_t theirs) {
        m_target.facts[ours].partner = theirs;
        m_golden.facts[theirs].partner = ours;
    }

    Named named(const GraphSide& side, std::uint32_t node) const {
        const NodeName name(side.tree.nameOf(node));
        const TreeNode& own = side.tree.nodes[node];
        std::string_view rest = m_oneFramework || own.kind != NodeKind::Call ? name.stem : "";
        if (name.ofModule())
            rest = name.pathWithin(NodeName(side.tree.nameOf(own.parent)));
        return {{own.kind, name.pass, name.lastPart(), rest}, name.number, node};
    }

    // How many nodes with partners each one is or holds.
    static std::vector<std::uint32_t> weightsIn(const GraphSide& side) {
        std::vector<std::uint32_t> weights(side.facts.size());
        for (std::size_t node = weights.size(); node-- > 1;) {
            weights[node] += side.facts[node].partner != noIndex ? 1 : 0;
            weights[side.tree.nodes[node].parent] += weights[node];
        }
        return weights;
    }

    static Vote winnerOf(std::vector<Vote>& votes) {
        std::ranges::sort(votes, {}, &Vote::golden);
        Vote best;
        Vote sum;
        for (const Vote& vote : votes) {
            sum = {vote.golden, vote.weight + (vote.golden == sum.golden ? sum.weight : 0)};
            best = sum.weight > best.weight ? sum : best;
        }
        return best;
    }

    // Where one side has a level more, the names tell which of the two levels is meant.
    std::uint32_t levelMeant(std::uint32_t ours, std::uint32_t theirs) const {
        const Sort own = named(m_target, ours).sort;
        const Sort other = named(m_golden, theirs).sort;
        if (own == other || theirs == 0)
            return theirs;
        if (const std::uint32_t outer = m_golden.tree.nodes[theirs].parent;
            own == named(m_golden, outer).sort)
            return outer;
        const bool alike = std::get<0>(own) == std::get<0>(other) && std::get<1>(own) == std::get<1>(other);
        return alike && named(m_target, m_target.tree.nodes[ours].parent).sort != other ? theirs : 0;
    }

    // Each child votes for its partner's parent, which must owe at least half of its pairs to those votes.
    void pairByChildren() {
        const std::vector<TreeNode>& nodes = m_target.tree.nodes;
        const std::vector<std::uint32_t> ourWeights = weightsIn(m_target);
        const std::vector<std::uint32_t> theirWeights = weightsIn(m_golden);
        std::vector<Vote> voteOf(nodes.size());
        std::vector<Vote> votes;
        for (auto node = static_cast<std::uint32_t>(nodes.size()); node-- > 1;) {
            if (m_target.facts[node].partner == noIndex) {
                votes.clear();
                for (std::uint32_t child = node + 1; child < nodes[node].end; child = nodes[child].end)
                    votes.push_back(voteOf[child]);
                const Vote best = voteOf[node] = winnerOf(votes); // handed on if it finds no partner
                const std::uint32_t other =
                    best.weight > 0 && isFree(m_target, node) ? levelMeant(node, best.golden) : 0;
                if (isFree(m_golden, other) && best.weight * 2 >= theirWeights[other])
                    join(node, other);
            }
            if (const std::uint32_t partner = m_target.facts[node].partner; partner != noIndex)
                voteOf[node] = {m_golden.tree.nodes[partner].parent, ourWeights[node]};
        }
    }

    std::vector<Named> freeChildren(const GraphSide& side, std::uint32_t node) const {
        const std::vector<TreeNode>& nodes = side.tree.nodes;
        std::vector<Named> children;
        for (std::uint32_t child = node + 1; child < nodes[node].end; child = nodes[child].end) {
            if (isFree(side, child))
                children.push_back(named(side, child));
        }
        std::ranges::sort(children, {},
                          [](const Named& child) { return std::tie(child.sort, child.number, child.node); });
        return children;
    }

    void pairChildrenByName(std::uint32_t ourParent, std::uint32_t theirParent) {
        const std::vector<Named> ours = freeChildren(m_target, ourParent);
        const std::vector<Named> theirs = ours.empty() ? ours : freeChildren(m_golden, theirParent);
        for (auto start = ours.begin(); start != ours.end();) {
            const auto end = std::ranges::upper_bound(start, ours.end(), start->sort, {}, &Named::sort);
            pairAlike({start, end}, {std::ranges::lower_bound(theirs, start->sort, {}, &Named::sort),
                                     std::ranges::upper_bound(theirs, start->sort, {}, &Named::sort)});
            start = end;
        }
    }

    // One extra call renumbers all later ones, so equal numbers count only where the sides differ in count.
    void pairAlike(std::span<const Named> ours, std::span<const Named> theirs) {
        for (const Named& own : ours.size() != theirs.size() ? ours : ours.first(0)) {
            const auto same = std::ranges::lower_bound(theirs, own.number, {}, &Named::number);
            if (same != theirs.end() && same->number == own.number && isFree(m_golden, same->node))
                join(own.node, same->node);
        }
        auto next = theirs.begin();
        for (const Named& own : ours) {
            while (next != theirs.end() && !isFree(m_golden, next->node))
                ++next;
            if (next != theirs.end() && isFree(m_target, own.node))
                join(own.node, next->node);
        }
    }

    GraphSide& m_target;
    GraphSide& m_golden;
    bool m_oneFramework;
};

} // namespace

void pairNodesWithoutValues(GraphSide& target, GraphSide& golden) {
    NodePairing(target, golden).run();
}

} // namespace analysis
