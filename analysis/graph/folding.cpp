#include "analysis/graph/folding.h"

namespace analysis {
namespace {

// A layer may be several modules and calls in a row, such as a convolution, a norm and an activation.
FoldPiece repetitionAt(std::span<const FoldItem> items, std::uint32_t first) {
    constexpr std::uint32_t longestLayer = 8;
    FoldPiece best{first};
    for (std::uint32_t period = 1; period <= longestLayer && best.repeats == 0; ++period) {
        std::uint32_t end = first + period;
        while (end < items.size() && items[end].likeness == items[end - period].likeness)
            ++end;
        if (const std::uint32_t repeats = (end - first) / period; repeats >= fewestRepeats)
            best = {first, repeats * period, repeats};
    }
    return best;
}

FoldPiece runAt(std::span<const FoldItem> items, std::uint32_t first) {
    std::uint32_t end = first;
    while (end < items.size() && items[end].isCall)
        ++end;
    return {first, end - first >= shortestRun ? end - first : 1};
}

} // namespace

std::vector<FoldPiece> foldPieces(std::span<const FoldItem> items) {
    std::vector<FoldPiece> pieces;
    for (std::uint32_t first = 0; first < items.size(); first += pieces.back().count)
        pieces.push_back(items[first].isCall ? runAt(items, first) : repetitionAt(items, first));
    if (pieces.size() == 1) {
        pieces.clear();
        for (std::uint32_t first = 0; first < items.size(); ++first)
            pieces.push_back({first});
    }
    return pieces;
}

} // namespace analysis
