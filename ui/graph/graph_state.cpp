#include "ui/graph/graph_state.h"

#include "analysis/graph/diagram_builder.h"
#include "analysis/graph/levelling.h"
#include "model/parallel.h"

#include <QScopedValueRollback>

namespace ui {
namespace {

// Folds and groups are of our own making, and so cannot be paired.
PairSubject subjectOf(const analysis::PicturedGraph& pictured, model::BoxRef ref) {
    const analysis::NodeFacts* facts = pictured.factsOf(ref);
    const analysis::ModuleTree& tree = analysis::sideOf(*pictured.graph, ref.side).tree;
    const std::uint32_t node = pictured.faceOf(ref).node;
    if (!facts || tree.nodes[node].ownName)
        return {};
    return {std::string(tree.nameOf(node)),
            std::string(facts->partner != model::noIndex
                            ? analysis::sideOf(*pictured.graph, 1 - ref.side).tree.nameOf(facts->partner)
                            : ""),
            ref.side == 0,
            facts->place != model::noIndex,
            tree.nodes[node].kind == analysis::NodeKind::Module,
            analysis::passOf(tree, node)};
}

} // namespace

GraphState::GraphState(DumpState& dumps) : m_dumps(dumps) {
    connect(&dumps.workspace(), &Workspace::jobChanged, this, [this] {
        m_searchTask.cancel();
        m_pictured = {};
        m_microBatch.reset();
        m_hits.reset();
        m_selected = {};
        Q_EMIT picturedChanged();
        Q_EMIT clearingWanted();
    });
    connect(&dumps, &DumpState::comparisonChanged, this, [this] {
        m_buildTask.cancel();
        m_due = true;
        Q_EMIT outdated();
    });
    connect(&dumps, &DumpState::choiceChanged, this, &GraphState::followChoice);
}

void GraphState::require() {
    if (m_dumps.comparison() && std::exchange(m_due, false))
        build();
}

void GraphState::build() {
    m_buildTask.run(
        [comparison = m_dumps.comparison(), known = isCurrent() ? m_pictured.graph : nullptr,
         wanted = m_microBatch](const std::stop_token&) {
            const analysis::GraphPtr graph =
                known ? known
                      : std::make_shared<const analysis::ComparedGraph>(
                            analysis::graphOf(comparison, model::defaultThreadCount()));
            const std::optional<std::uint32_t> microBatch =
                wanted < graph->target.tree.microBatches ? wanted : std::nullopt;
            return std::pair(analysis::PicturedGraph{graph, std::make_shared<const model::Diagram>(
                                                                analysis::diagramOf(*graph, microBatch))},
                             microBatch);
        },
        [this](const std::pair<analysis::PicturedGraph, std::optional<std::uint32_t>>& built) {
            const bool sameGraph = m_pictured.graph == built.first.graph;
            std::tie(m_pictured, m_microBatch) = built;
            m_hits.reset();
            m_selected = {};
            Q_EMIT picturedChanged();
            search();
            if (sameGraph && m_dumps.call() != model::noIndex && !m_pictured.boxOfPlace(m_dumps.call()) &&
                m_pictured.diagram->hasChildren(0))
                select({1, m_pictured.faceOf({1, 0}).count > 0 ? 0U : 1U});
            else
                followChoice();
        });
}

void GraphState::setMicroBatch(std::optional<std::uint32_t> microBatch) {
    if (std::exchange(m_microBatch, microBatch) != microBatch && m_dumps.comparison())
        build();
}

void GraphState::setQuery(analysis::BoxFilter filter, const QString& text) {
    m_filter = filter;
    m_search = text.trimmed();
    search();
}

void GraphState::search() {
    if (!m_pictured.graph)
        return;
    m_searchTask.run(
        [pictured = m_pictured, filter = m_filter, text = m_search.toStdString()](const std::stop_token&) {
            return std::make_shared<const std::vector<model::BoxRef>>(pictured.find(filter, text));
        },
        [this](const Hits& hits) {
            m_hits = hits;
            Q_EMIT hitsChanged();
        });
}

void GraphState::stepThroughHits(bool backwards) {
    if (m_hits)
        stepThrough(*m_hits, backwards);
}

bool GraphState::stepThrough(const std::vector<model::BoxRef>& boxes, bool backwards) {
    if (boxes.empty())
        return false;
    // Either half of a pair stands for both.
    const model::BoxRef other = m_selected ? m_pictured.counterpartOf(m_selected) : model::BoxRef();
    const model::BoxRef from = !m_selected                   ? model::BoxRef{0, 0}
                               : other.box == m_selected.box ? model::BoxRef{other.box, backwards ? 0U : 1U}
                                                             : m_selected;
    const auto before = std::ranges::lower_bound(boxes, from);
    const auto after = std::ranges::upper_bound(boxes, from);
    select(backwards ? *std::prev(before != boxes.begin() ? before : boxes.end())
                     : *(after != boxes.end() ? after : boxes.begin()));
    return true;
}

void GraphState::select(model::BoxRef ref) {
    if (!isCurrent())
        return;
    const QScopedValueRollback choosing(m_choosing, true);
    m_selected = ref;
    const std::uint32_t place = m_pictured.tellingPlace(ref);
    PairSubject subject = subjectOf(m_pictured, ref);
    subject.holdsChoice = place != model::noIndex;
    m_dumps.choose(place);
    m_dumps.setSubject(std::move(subject));
    Q_EMIT selectionChanged();
}

void GraphState::followChoice() {
    if (m_choosing || !isCurrent() || m_dumps.call() == model::noIndex)
        return;
    const model::BoxRef ref = m_pictured.boxOfPlace(m_dumps.call());
    if (!ref)
        return setMicroBatch({});
    if (!m_selected || !m_pictured.factsOf(m_selected) ||
        m_pictured.factsOf(m_selected)->place != m_dumps.call())
        m_selected = ref;
    Q_EMIT selectionChanged();
}

} // namespace ui
