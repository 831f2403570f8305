// Two trees of modules merged into one tree of boxes, so that partners stand level with each other.
#pragma once

#include "model/dump.h"
#include "model/table.h"

namespace model {

// 0 is the target and 1 the golden.
using Side = std::size_t;

// What a box can be coloured by. A negative number means that there is none.
struct BoxMarks {
    RowLook::Tone tone = RowLook::Tone::Plain;
    std::uint8_t overflow = 0; // 1, 2 and 3 are medium, high and critical
    float error = -1;
    float magnitude = -1;
    float recordedIndex = -1; // a graph file's own

    void add(const BoxMarks& other) {
        if (std::pair(other.tone, other.recordedIndex) > std::pair(tone, recordedIndex))
            recordedIndex = other.recordedIndex >= 0 ? other.recordedIndex : recordedIndex;
        tone = std::max(tone, other.tone);
        overflow = std::max(overflow, other.overflow);
        error = std::max(error, other.error);
        magnitude = std::max(magnitude, other.magnitude);
    }
};

// A box as one side has it.
struct BoxFace {
    std::uint32_t node = noIndex; // of that side's tree
    std::uint32_t count = 0;      // 1 with a node; otherwise the outermost nodes that it holds
    BoxMarks own;
    BoxMarks worst; // of itself and all that it holds
};

enum class BoxKind : std::uint8_t {
    Module,
    Call,
    Run,    // a fold of neighbours
    Repeat, // a fold of layers that are alike
};

// In preorder: a box's first child follows it, and its next sibling is at its `end`.
struct Box {
    std::uint32_t parent = noIndex;
    std::uint32_t end = 0;
    std::uint64_t key = 0; // the same for the same box in another diagram of these models
    std::array<BoxFace, 2> faces;
    std::uint32_t repeats = 0;
    BoxKind kind = BoxKind::Module;

    bool isFold() const { return kind >= BoxKind::Run; }
};

// Between two children of one box.
struct BoxEdge {
    std::uint32_t parent = 0;
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    auto operator<=>(const BoxEdge&) const = default; // NOLINT(modernize-use-nullptr)
};

struct Diagram {
    std::vector<Box> boxes; // the first holds all the others, and is not drawn
    std::size_t sides = 1;
    std::array<std::vector<BoxEdge>, 2> edges;           // sorted
    std::array<std::vector<std::uint32_t>, 2> boxOfNode; // noIndex for a node that is left out
    float largestMagnitude = 0;                          // of the finite ones

    bool hasChildren(std::uint32_t box) const { return boxes[box].end > box + 1; }
    bool holds(std::uint32_t outer, std::uint32_t inner) const {
        return inner >= outer && inner < boxes[outer].end;
    }
};

using DiagramPtr = std::shared_ptr<const Diagram>;

// A box on one side.
struct BoxRef {
    std::uint32_t box = noIndex;
    Side side = 0;

    explicit operator bool() const { return box != noIndex; }
    auto operator<=>(const BoxRef&) const = default; // NOLINT(modernize-use-nullptr)
};

} // namespace model
