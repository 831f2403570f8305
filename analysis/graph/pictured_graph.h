// A compared graph with its boxes: what a box stands for, and which boxes answer a question.
#pragma once

#include "analysis/graph/compared_graph.h"
#include "model/diagram.h"

namespace analysis {

enum class BoxFilter : std::uint8_t {
    All,
    Problems,
    Errors,
    Warnings,
    Unmatched,
    Overflow,
    HighOverflow,
    CriticalOverflow
};

struct PicturedGraph {
    GraphPtr graph;
    model::DiagramPtr diagram;

    const model::BoxFace& faceOf(model::BoxRef ref) const { return diagram->boxes[ref.box].faces[ref.side]; }
    // Null for a fold.
    const NodeFacts* factsOf(model::BoxRef ref) const;
    // Its name in the dump; empty for a fold.
    std::string_view nameOf(model::BoxRef ref) const;
    // "layers.2 · Block", "12 × Block", "31 calls"
    std::string labelOf(model::BoxRef ref) const;
    // The shape of its first tensor output, or an empty text.
    std::string_view shapeOf(model::BoxRef ref) const;

    // Of a call of the comparison. None if it is in another micro-batch.
    model::BoxRef boxOfPlace(std::uint32_t place) const;
    // Its own call of the comparison, or else the worst that it holds; noIndex if it holds none.
    std::uint32_t tellingPlace(model::BoxRef ref) const;
    // On the other side: its partner, or the same fold.
    model::BoxRef counterpartOf(model::BoxRef ref) const;

    // From the top down. `search` is words that must each stand in a node's name or label. Two partners that
    // both qualify count once.
    std::vector<model::BoxRef> find(BoxFilter filter, const std::string& search) const;
};

} // namespace analysis
