// Links the communications of one step's ranks, for the column matched_distributed of a graph file.
#pragma once

#include "analysis/msprobe/vis_layout.h"
#include "model/table.h"

#include <map>

namespace analysis {

class VisLinks {
public:
    // Keeps only the calls that communicate. A link tells its far end's overflow level, or else its index.
    void add(const ComparedGraph& graph, const std::array<VisLayout, 2>& layouts, bool overflow);
    // The columns id and matched_distributed of tb_nodes, for the nodes that have a link.
    model::Table table() const;

private:
    struct Rank {
        std::string graphId;
        model::Dump dump;
        std::vector<std::string> states; // for each call
    };
    using Ranks = std::map<int, Rank>;
    using Counterparts = std::map<int, std::vector<std::uint32_t>>; // of one rank's calls, on each other rank

    static std::string linkOf(const Ranks& ranks, std::span<const int> numbers, const Rank& own,
                              std::uint32_t call, Counterparts& known);

    std::array<Ranks, 2> m_sides;
};

} // namespace analysis
