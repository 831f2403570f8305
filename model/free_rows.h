// Packs intervals, taken in order of start, into rows. Finding the first free row costs log(rows).
#pragma once

#include "model/nanos.h"

#include <vector>

namespace model {

class FreeRows {
public:
    // Puts the interval in the first row, from firstRow down, that is free at its start.
    std::size_t take(TimeRange time, std::size_t firstRow = 0) {
        while (firstRow >= m_leaves || m_tree.back() > time.startNs)
            grow(); // so that the last row is always a way out
        std::size_t node = m_leaves + firstRow;
        while (m_tree[node] > time.startNs) {
            while (node % 2 == 1)
                node /= 2;
            ++node;
        }
        while (node < m_leaves)
            node = m_tree[2 * node] <= time.startNs ? 2 * node : 2 * node + 1;
        const std::size_t row = node - m_leaves;
        m_tree[node] = time.endNs;
        for (node /= 2; node > 0; node /= 2)
            m_tree[node] = std::min(m_tree[2 * node], m_tree[2 * node + 1]);
        return row;
    }

private:
    static constexpr Nanos neverUsed = std::numeric_limits<Nanos>::min();

    void grow() {
        std::vector<Nanos> tree(m_leaves * 4, neverUsed);
        for (std::size_t row = 0; row < m_leaves; ++row)
            tree[2 * m_leaves + row] = m_tree[m_leaves + row];
        m_leaves *= 2;
        for (std::size_t node = m_leaves - 1; node > 0; --node)
            tree[node] = std::min(tree[2 * node], tree[2 * node + 1]);
        m_tree = std::move(tree);
    }

    std::size_t m_leaves = 2;
    std::vector<Nanos> m_tree = std::vector<Nanos>(4, neverUsed); // a heap of the earliest row end
};

} // namespace model
