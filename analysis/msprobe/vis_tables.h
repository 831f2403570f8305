// The rows of msprobe's graph database, as the steps and ranks of a comparison come in.
#pragma once

#include "analysis/msprobe/vis_links.h"

#include <set>
#include <utility>

namespace analysis {

// Tables and columns are named as in the database.
class VisTables {
public:
    explicit VisTables(bool overflow) : m_overflow(overflow) {}

    // Rows for tb_nodes and tb_stack.
    std::vector<model::Table> add(const GraphPtr& graph);
    // What changes in tb_nodes once all ranks of a step are there.
    model::Table endStep() { return std::exchange(m_links, {}).table(); }
    model::Table config() const;

private:
    bool m_overflow;
    VisLinks m_links;
    std::set<int> m_steps, m_ranks;
    std::uint32_t m_microSteps = 1;
    model::DumpMode m_mode = model::DumpMode::Statistics;
    bool m_compared = false;
};

} // namespace analysis
