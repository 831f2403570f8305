#include "importers/msprobe/vis_graph.h"

#include "importers/io/lenient_json.h"
#include "importers/messages.h"
#include "importers/msprobe/vis_bands.h"
#include "importers/text_tests.h"

namespace importers::msprobe {
namespace {

model::DumpMode modeOfVisGraph(const VisGraph& graph) {
    using enum model::DumpMode;
    const std::string& task = graph.settings.task;
    if (!graph.target.measuredRows.empty())
        return Tensors;
    // A single graph of tensors has only their statistics.
    return !graph.target.sawStatistic && (task.empty() || task == "structure") ? Structure
           : graph.target.sawChecksum && (task.empty() || task == "md5")       ? Checksums
                                                                               : Statistics;
}

// By position among the inputs, the parameters and the outputs, as msprobe does. A tensor without a verdict,
// among values that have one, was not compared.
void pairVisValues(const VisSide& target, const model::DumpCall& ours, const model::Dump& golden,
                   const model::DumpCall& theirs, model::Partners& partners) {
    const auto findings =
        std::span(target.findings).subspan(ours.firstValue, ours.endValue - ours.firstValue);
    const bool judged = std::ranges::any_of(findings, &VisSide::Finding::judged);
    std::uint32_t other = theirs.firstValue;
    for (std::uint32_t own = ours.firstValue; own < ours.endValue; ++own) {
        const model::DumpValue& value = target.dump->values[own];
        while (other < theirs.endValue && golden.values[other].role < value.role)
            ++other;
        const bool compared = !judged || target.findings[own].judged ||
                              !(value.isTensor() || value.kind == model::ValueKind::Scalar);
        if (compared && other < theirs.endValue && golden.values[other].role == value.role)
            partners[own] = other++;
    }
}

// The target's links decide. Returns the partners of its values.
model::Partners pairVisNodes(VisSide& target, model::Dump& golden) {
    model::Dump& dump = *target.dump;
    std::unordered_map<model::StringId, model::RecordedGraph::Node*> goldenNodes;
    for (model::RecordedGraph::Node& node : golden.graph->nodes) {
        goldenNodes[node.name] = &node;
        node.partner = 0;
    }
    std::array<std::unordered_map<model::StringId, const model::DumpCall*>, 2> calls;
    for (const model::Dump* side : {&dump, &golden}) {
        for (const model::DumpCall& call : side->calls)
            calls[side == &dump ? 0 : 1][call.name] = &call;
    }
    model::Partners partners(dump.values.size(), model::noIndex);
    for (model::RecordedGraph::Node& node : dump.graph->nodes) {
        const auto found = goldenNodes.find(golden.strings.intern(dump.strings[node.partner]));
        if (found == goldenNodes.end()) {
            if (std::exchange(node.partner, 0) != 0)
                target.problems.add(Messages::tr("The partner of node %1 is not in the file."),
                                    dump.strings[node.name]);
            continue;
        }
        if (found->second->partner == 0)
            found->second->partner = golden.strings.intern(dump.strings[node.name]);
        if (calls[0].contains(node.name) && calls[1].contains(found->first))
            pairVisValues(target, *calls[0][node.name], golden, *calls[1][found->first], partners);
    }
    return partners;
}

model::RecordedComparison recordedOfVisSides(VisSide& target, const std::shared_ptr<model::Dump>& golden) {
    model::RecordedComparison recorded{golden, pairVisNodes(target, *golden)};
    const model::Dump& dump = *target.dump;
    recorded.metrics.resize(dump.mode == model::DumpMode::Tensors ? dump.values.size() : 0);
    for (std::size_t index = 0; index < dump.values.size(); ++index) {
        const VisSide::Finding& finding = target.findings[index];
        recorded.verdicts.push_back(finding.judgement);
        if (finding.measured == model::noIndex || recorded.partners[index] == model::noIndex)
            continue;
        target.row.set(dump.rowName(dump.values[index]),
                       LenientJson::membersOf(target.measuredRows[finding.measured]));
        recorded.metrics[index] =
            target.cells.metrics(dump.values[index], golden->values[recorded.partners[index]]);
    }
    return recorded;
}

} // namespace

std::shared_ptr<model::Dump> VisGraph::finish(model::Diagnostics& diagnostics) {
    const model::DumpMode mode = modeOfVisGraph(*this);
    const VisBands bands(settings.colors, mode, target.sawStatistic && !target.sawMessage);
    if (!isAnyOf(settings.colors, {"", "null"}) &&
        LenientJson(settings.colors).value(0).value_or(JsonToken{}).type != JsonType::Object)
        diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            Messages::tr("The JSON of the table of colours is damaged, so verdicts may be wrong.")));
    for (VisSide* side : {&target, &golden}) {
        side->finish();
        model::Dump& dump = *side->dump;
        std::tie(dump.step, dump.rank, dump.mode) = std::tie(step, rank, mode);
        dump.path = QDir::toNativeSeparators(path).toStdString();
        dump.graph->bands = bands.bands;
        dump.graph->overflowChecked = settings.overflowChecked;
        for (model::RecordedGraph::Node& node : dump.graph->nodes) {
            node.partner = golden.empty() ? 0 : node.partner;
            dump.graph->overflowChecked = dump.graph->overflowChecked || node.overflow != 0;
            if (node.precisionIndex)
                node.verdict = bands.verdictOf(*node.precisionIndex);
        }
    }
    if (!golden.empty())
        target.dump->recorded = recordedOfVisSides(target, golden.dump);
    for (const VisSide* side : {&target, &golden}) {
        const QString place = side == &target ? Messages::tr("Target, step %1, rank %2: ")
                                              : Messages::tr("Golden, step %1, rank %2: ");
        side->problems.report(path, place.arg(step.value_or(0)).arg(rank), diagnostics);
        side->cells.report(path, diagnostics);
    }
    return target.dump->calls.empty() ? nullptr : target.dump;
}

} // namespace importers::msprobe
