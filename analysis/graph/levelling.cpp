#include "analysis/graph/levelling.h"

namespace analysis {
namespace {

using model::noIndex;

class Leveller {
public:
    Leveller(const ComparedGraph& graph, const NodeLists& siblings) : m_graph(graph), m_lists(siblings) {
        for (const model::Side side : {0U, 1U})
            m_seats[side].resize(siblings[side].size());
    }

    std::vector<Level> run() {
        for (std::uint32_t seat = 0; seat < m_lists[0].size(); ++seat)
            seatBesidePartner(seat);
        for (const model::Side side : {0U, 1U}) {
            for (std::uint32_t seat = 0; seat < m_lists[side].size(); ++seat)
                joinPartnersModule(side, seat);
        }
        std::vector<Level> levels;
        levels.reserve(m_lists[0].size());
        addGoldenFrom(0, levels);
        for (std::uint32_t seat = 0; seat < m_lists[0].size(); ++seat) {
            Seat& own = m_seats[0][seat];
            if (!own.moved)
                levels.push_back({{m_lists[0][seat],
                                   own.beside != noIndex && !own.moved ? m_lists[1][own.beside] : noIndex},
                                  std::move(own.adopted)});
            if (own.beside != noIndex && !own.moved)
                addGoldenFrom(own.beside + 1, levels);
            else if (own.moved) // into the golden's module, which takes its place
                addGoldenFrom(own.beside, levels);
            else if (own.lastAdopted != noIndex)
                addGoldenFrom(own.lastAdopted + 1, levels);
        }
        for (std::uint32_t seat = 0; seat < m_lists[1].size(); ++seat)
            addGoldenFrom(seat, levels);
        return levels;
    }

private:
    struct Seat {
        std::uint32_t beside = noIndex; // a seat of the other side: level with it, or the one it moved into
        std::uint32_t lastAdopted = noIndex;
        bool moved = false;
        bool added = false;
        std::vector<std::uint32_t> adopted;
    };

    std::uint32_t partnerOf(model::Side side, std::uint32_t node) const {
        return sideOf(m_graph, side).facts[node].partner;
    }

    // The sibling that is that node or holds it.
    std::uint32_t seatAround(model::Side side, std::uint32_t node) const {
        const auto after = std::ranges::upper_bound(m_lists[side], node);
        return node != noIndex && after != m_lists[side].begin() &&
                       node < sideOf(m_graph, side).tree.nodes[*std::prev(after)].end
                   ? static_cast<std::uint32_t>(after - m_lists[side].begin() - 1)
                   : noIndex;
    }

    // Two modules without partners also share a level if what they hold is paired.
    void seatBesidePartner(std::uint32_t seat) {
        const std::uint32_t node = m_lists[0][seat];
        std::uint32_t paired = node;
        while (partnerOf(0, paired) == noIndex && paired + 1 < m_graph.target.tree.nodes[node].end)
            ++paired;
        const std::uint32_t other = seatAround(1, partnerOf(0, paired));
        if (other == noIndex || m_seats[1][other].beside != noIndex ||
            partnerOf(1, m_lists[1][other]) != (paired == node ? node : noIndex))
            return;
        m_seats[0][seat].beside = other;
        m_seats[1][other].beside = seat;
    }

    void joinPartnersModule(model::Side side, std::uint32_t seat) {
        Seat& own = m_seats[side][seat];
        const std::uint32_t other = seatAround(1 - side, partnerOf(side, m_lists[side][seat]));
        if (own.beside != noIndex || other == noIndex || m_seats[1 - side][other].beside != noIndex ||
            partnerOf(1 - side, m_lists[1 - side][other]) != noIndex)
            return;
        own.beside = other;
        own.moved = true;
        m_seats[1 - side][other].adopted.push_back(m_lists[side][seat]);
        m_seats[1 - side][other].lastAdopted = seat;
    }

    void addGoldenFrom(std::uint32_t seat, std::vector<Level>& levels) {
        for (const std::uint32_t first = seat; seat < m_lists[1].size(); ++seat) {
            Seat& own = m_seats[1][seat];
            if (own.beside != noIndex || own.added || (seat > first && own.lastAdopted != noIndex))
                return;
            own.added = true;
            levels.push_back({{noIndex, m_lists[1][seat]}, std::move(own.adopted)});
        }
    }

    const ComparedGraph& m_graph;
    const NodeLists& m_lists;
    std::array<std::vector<Seat>, 2> m_seats;
};

} // namespace

std::vector<Level> levelsOf(const ComparedGraph& graph, const NodeLists& siblings) {
    return Leveller(graph, siblings).run();
}

NodeLists childrenOf(const ComparedGraph& graph, const Level& level) {
    NodeLists lists;
    for (const model::Side side : {0U, 1U}) {
        const std::uint32_t node = level.nodes[side];
        if (node == noIndex) {
            lists[side] = level.adopted;
            continue;
        }
        const std::vector<TreeNode>& nodes = sideOf(graph, side).tree.nodes;
        for (std::uint32_t child = node + 1; child < nodes[node].end; child = nodes[child].end)
            lists[side].push_back(child);
    }
    return lists;
}

} // namespace analysis
