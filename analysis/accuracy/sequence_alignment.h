// Pairs the items of two long sequences in order, in time that grows with their length and not its square.
//
// Anchors cut the sequences into gaps. Within a gap, equal items pair at once; where they stop being equal, a
// window is aligned for the best sum of scores, and if that finds little, a search skips to where they agree
// again. Last, an insertion among repetitions is moved to where it scores best.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace analysis {

struct SequenceItem {
    std::uint64_t exact = 0;  // items that have the same need no score
    std::uint64_t rough = 0;  // a few of these in a row show where the sequences agree again
    std::uint64_t anchor = 0; // if not 0 and as common on both sides, the k-th pairs with the k-th
};

// 0 forbids the pair.
using PairScore = std::function<int(std::size_t, std::size_t)>;

// For each item on the left, its partner on the right, or model::noIndex.
std::vector<std::uint32_t> alignSequences(const std::vector<SequenceItem>& left,
                                          const std::vector<SequenceItem>& right, const PairScore& score);
// The anchors on the left that have a partner, but cannot pair with it in order.
std::vector<std::size_t> movedAnchors(const std::vector<SequenceItem>& left,
                                      const std::vector<SequenceItem>& right);

} // namespace analysis
