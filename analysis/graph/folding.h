// Which neighbours among a module's children fold into one box.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace analysis {

struct FoldItem {
    std::uint64_t likeness = 0; // equal for the repetitions of a layer
    bool isCall = false;
};

// One item by itself, or a fold.
struct FoldPiece {
    std::uint32_t first = 0;
    std::uint32_t count = 1;
    std::uint32_t repeats = 0; // 0 for a run of calls
};

constexpr std::uint32_t fewestRepeats = 4;
constexpr std::uint32_t shortestRun = 8;

// The pieces cover the items in order. None folds them all, as their module already does.
std::vector<FoldPiece> foldPieces(std::span<const FoldItem> items);

} // namespace analysis
