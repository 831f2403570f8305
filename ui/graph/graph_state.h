// What the graph and its list of nodes share: the boxes of the chosen step and rank, the search and the
// selected box. They are worked out only while one of the two can be seen.
#pragma once

#include "analysis/graph/pictured_graph.h"
#include "ui/dumps/dump_state.h"

namespace ui {

class GraphState final : public QObject {
    Q_OBJECT
public:
    using Hits = std::shared_ptr<const std::vector<model::BoxRef>>;

    explicit GraphState(DumpState& dumps);

    DumpState& dumps() const { return m_dumps; }
    // Starts the work if it is due. Until that ends, pictured() is of an earlier comparison, or empty.
    void require();
    const analysis::PicturedGraph& pictured() const { return m_pictured; }
    bool isCurrent() const {
        return m_pictured.graph && m_pictured.graph->comparison == m_dumps.comparison();
    }

    std::optional<std::uint32_t> microBatch() const { return m_microBatch; }
    void setMicroBatch(std::optional<std::uint32_t> microBatch);

    bool isSearching() const { return m_filter != analysis::BoxFilter::All || !m_search.isEmpty(); }
    void setQuery(analysis::BoxFilter filter, const QString& text);
    // All nodes while nothing is searched for. Null until they are found.
    const Hits& hits() const { return m_hits; }
    void stepThroughHits(bool backwards);
    // Selects the next of these sorted boxes, if there are any.
    bool stepThrough(const std::vector<model::BoxRef>& boxes, bool backwards);

    model::BoxRef selected() const { return m_selected; }
    // Also chooses its call, or the worst that it holds.
    void select(model::BoxRef ref);

Q_SIGNALS:
    // require() is due.
    void outdated();
    void picturedChanged();
    void hitsChanged();
    void selectionChanged();
    void clearingWanted();

private:
    void build();
    void search();
    void followChoice();

    DumpState& m_dumps;
    analysis::PicturedGraph m_pictured;
    std::optional<std::uint32_t> m_microBatch;
    analysis::BoxFilter m_filter = analysis::BoxFilter::All;
    QString m_search;
    Hits m_hits;
    model::BoxRef m_selected;
    bool m_due = true;
    bool m_choosing = false;
    widgets::LatestTask m_buildTask;
    widgets::LatestTask m_searchTask;
};

} // namespace ui
