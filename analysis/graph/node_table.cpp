#include "analysis/graph/node_table.h"

#include "analysis/accuracy/call_tree.h"
#include "analysis/graph/levelling.h"
#include "analysis/words.h"

namespace analysis {

std::string overflowTitle(OverflowLevel level) {
    return std::array{std::string(), Words::tr("Medium"), Words::tr("High"),
                      Words::tr("Critical")}[static_cast<std::size_t>(level)];
}

model::Table nodeTable(const PicturedGraph& pictured, std::vector<model::BoxRef> nodes) {
    using model::BoxRef;
    using model::Unit;
    const auto figure = [](float value) { return value >= 0 ? model::Cell{double{value}} : model::Cell{}; };
    model::TableOf<BoxRef> of("nodes", std::move(nodes));
    of.add("node", Words::tr("Node"), Unit::Text, [pictured](BoxRef ref) { return pictured.nameOf(ref); });
    if (pictured.graph->hasGolden()) {
        of.add("side", Words::tr("Side"), Unit::Text, [pictured](BoxRef ref) {
              return pictured.factsOf(ref)->partner != model::noIndex ? Words::tr("Both")
                     : ref.side == 0                                  ? Words::tr("Target")
                                                                      : Words::tr("Golden");
          }).widest = Words::tr("Golden");
        of.add("verdict", Words::tr("Verdict"), Unit::Text, [pictured](BoxRef ref) {
              const NodeFacts& facts = *pictured.factsOf(ref);
              return facts.place == model::noIndex && facts.verdict == Verdict::Pass
                         ? Words::tr("No data")
                         : verdictTitle(facts.verdict, facts.blame);
          }).widest = Words::tr("Root cause");
        of.add("error", Words::tr("Error"), Unit::Error,
               [pictured, figure](BoxRef ref) { return figure(pictured.faceOf(ref).own.error); });
    }
    of.add("magnitude", Words::tr("Magnitude"), Unit::Number,
           [pictured, figure](BoxRef ref) { return figure(pictured.faceOf(ref).own.magnitude); });
    of.add("overflow", Words::tr("Overflow"), Unit::Text, [pictured](BoxRef ref) {
        return model::knownText(overflowTitle(pictured.factsOf(ref)->overflow));
    });
    of.add("parent", Words::tr("Inside"), Unit::Text, [pictured](BoxRef ref) {
        const ModuleTree& tree = sideOf(*pictured.graph, ref.side).tree;
        const std::uint32_t parent = tree.nodes[pictured.faceOf(ref).node].parent;
        return model::knownText(parent > 0 ? nodeLabel(tree, parent) : std::string());
    });
    of.table.look =
        of.byRow([pictured](BoxRef ref) { return model::RowLook{pictured.faceOf(ref).own.tone}; });
    return std::move(of.table);
}

} // namespace analysis
