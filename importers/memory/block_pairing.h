// Turns allocations and frees, in order of time, into blocks with a lifetime.
#pragma once

#include "model/memory.h"

#include <unordered_map>

namespace importers {

class BlockPairing {
public:
    explicit BlockPairing(std::vector<model::Allocation>& blocks) : m_blocks(&blocks) {}

    // Without an address, a free takes the latest block of its size.
    void allocate(std::int64_t address, const model::Allocation& block) {
        if (address != 0) // its free was missed
            release(address, 0, block.allocatedNs);
        m_alive[address != 0 ? address : -block.bytes].push_back(m_blocks->size());
        m_blocks->push_back(block);
    }

    // The free of a block from before the capture changes nothing.
    void release(std::int64_t address, std::int64_t bytes, model::Nanos timeNs) {
        const auto found = m_alive.find(address != 0 ? address : -bytes);
        if (found == m_alive.end() || found->second.empty())
            return;
        (*m_blocks)[found->second.back()].releasedNs = timeNs;
        found->second.pop_back();
    }

private:
    std::vector<model::Allocation>* m_blocks;
    std::unordered_map<std::int64_t, std::vector<std::size_t>> m_alive;
};

} // namespace importers
