#include "analysis/graph/pictured_graph.h"

#include "analysis/graph/levelling.h"
#include "analysis/words.h"

namespace analysis {
namespace {

using model::BoxRef;
using model::noIndex;

bool passesFilter(const NodeFacts& facts, const model::BoxMarks& marks, BoxFilter filter) {
    using Tone = model::RowLook::Tone;
    switch (filter) {
    case BoxFilter::All: return true;
    case BoxFilter::Problems: return marks.tone >= Tone::Warning;
    case BoxFilter::Errors: return marks.tone >= Tone::Error;
    case BoxFilter::Warnings: return marks.tone == Tone::Warning;
    case BoxFilter::Unmatched: return facts.verdict == Verdict::Unmatched;
    default: return marks.overflow > static_cast<int>(filter) - static_cast<int>(BoxFilter::Overflow);
    }
}

} // namespace

const NodeFacts* PicturedGraph::factsOf(BoxRef ref) const {
    const std::uint32_t node = faceOf(ref).node;
    return node != noIndex ? &sideOf(*graph, ref.side).facts[node] : nullptr;
}

std::string_view PicturedGraph::nameOf(BoxRef ref) const {
    return factsOf(ref) ? sideOf(*graph, ref.side).tree.nameOf(faceOf(ref).node) : std::string_view();
}

std::string PicturedGraph::labelOf(BoxRef ref) const {
    const ModuleTree& tree = sideOf(*graph, ref.side).tree;
    if (factsOf(ref))
        return nodeLabel(tree, faceOf(ref).node);
    const model::Box& box = diagram->boxes[ref.box];
    std::uint32_t first = ref.box;
    while (first + 1 < box.end && faceOf({first, ref.side}).node == noIndex)
        ++first;
    const std::uint32_t node = faceOf({first, ref.side}).node;
    const std::uint32_t count = faceOf(ref).count;
    if (node == noIndex)
        return {};
    if (box.kind == model::BoxKind::Repeat && count <= box.repeats)
        return filled("%1 × %2", model::formatCount(count), nodeLikeness(tree, node));
    if (box.kind == model::BoxKind::Repeat)
        return filled("%1 × (%2, …)", model::formatCount(box.repeats), nodeLikeness(tree, node));
    if (count > 1 && diagram->boxes[box.parent].kind == model::BoxKind::Repeat) // a part of its layers
        return filled(Words::tr("%1 from %2"), model::formatCount(count), nodeLabel(tree, node));
    return count == 1
               ? nodeLabel(tree, node)
               : filled(Words::tr("%1 calls from %2"), model::formatCount(count), nodeLabel(tree, node));
}

std::string_view PicturedGraph::shapeOf(BoxRef ref) const {
    const ModuleTree& tree = sideOf(*graph, ref.side).tree;
    const std::uint32_t call = factsOf(ref) ? tree.nodes[faceOf(ref).node].call : noIndex;
    if (call == noIndex)
        return {};
    for (const model::DumpValue& value : tree.dump->valuesOf(tree.dump->calls[call])) {
        if (value.isTensor() && value.role == model::ValueRole::Output)
            return tree.dump->strings[value.shape];
    }
    return {};
}

BoxRef PicturedGraph::boxOfPlace(std::uint32_t place) const {
    const ComparedCall& call = graph->comparison->calls[place];
    const model::Side side = call.target != noIndex ? 0 : 1;
    return {
        diagram->boxOfNode[side][sideOf(*graph, side).tree.nodeOfCall[side == 0 ? call.target : call.golden]],
        side};
}

std::uint32_t PicturedGraph::tellingPlace(BoxRef ref) const {
    if (factsOf(ref) && factsOf(ref)->place != noIndex)
        return factsOf(ref)->place;
    const auto badness = [](const model::BoxMarks& marks) { return std::pair(marks.tone, marks.overflow); };
    BoxRef worst;
    for (BoxRef inner = ref; inner.box < diagram->boxes[ref.box].end; ++inner.box) {
        if (factsOf(inner) && factsOf(inner)->place != noIndex &&
            (!worst || badness(faceOf(inner).own) > badness(faceOf(worst).own)))
            worst = inner;
    }
    return worst ? factsOf(worst)->place : noIndex;
}

BoxRef PicturedGraph::counterpartOf(BoxRef ref) const {
    const model::Side other = 1 - ref.side;
    if (factsOf(ref) && factsOf(ref)->partner != noIndex)
        return {diagram->boxOfNode[other][factsOf(ref)->partner], other};
    return faceOf({ref.box, other}).count > 0 && diagram->boxes[ref.box].isFold() ? BoxRef{ref.box, other}
                                                                                  : BoxRef{};
}

std::vector<BoxRef> PicturedGraph::find(BoxFilter filter, const std::string& search) const {
    const QStringList words = QString::fromStdString(search).simplified().split(' ', Qt::SkipEmptyParts);
    const auto isNamed = [&](BoxRef ref) {
        if (words.isEmpty())
            return true;
        const QString text = QString::fromStdString(std::string(nameOf(ref)) + ' ' + labelOf(ref));
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<BoxRef> hits;
    for (std::uint32_t box = 1; box < diagram->boxes.size(); ++box) {
        for (BoxRef ref{box, 0}; ref.side < diagram->sides; ++ref.side) {
            const bool counted = !hits.empty() && hits.back().box == box && counterpartOf(hits.back()) == ref;
            if (!counted && factsOf(ref) && passesFilter(*factsOf(ref), faceOf(ref).own, filter) &&
                isNamed(ref))
                hits.push_back(ref);
        }
    }
    return hits;
}

} // namespace analysis
