#include "analysis/advice/subject.h"

#include "analysis/overview/step_walls.h"
#include "model/text_tests.h"

#include <cmath>
#include <numeric>

namespace analysis::advice {

Subject::Subject(const path::DependencyGraph& ofGraph, std::uint32_t at, const Cluster* ofCluster,
                 std::optional<int> step)
    : graph(ofGraph), place(at), rankPtr(graph.ranks()[at]), rank(*rankPtr), walls(graph.walls(at)),
      cluster(ofCluster), stepChosen(step), m_labelStarts(rank.labels.size() + 2),
      m_ascend(model::startsWithAnyOf(rank.format, {"ascend", "mindspore"})) {
    if (!walls.steps.empty())
        report = reportOnStep(walls, chosenStep(walls, step));
    for (std::uint32_t index = 0; cluster && index < cluster->ranks.size(); ++index) {
        const model::RankDigest& own = *cluster->ranks[index].digest;
        if (own.number == rank.number && (rank.number || own.path == rank.path))
            m_inCluster = index;
    }
    const model::SliceRange recorded = rank.recordedSlices();
    for (model::SliceId id = recorded.begin; id < recorded.end; ++id) {
        ++m_labelStarts[rank.slices.label[id] + 2];
        m_kinds |= 1U << static_cast<unsigned>(rank.slices.kind[id]);
        if (rank.slices.kind[id] == model::SliceKind::Kernel)
            model::addDuration(m_kernelsNs, rank.slices.durationNs[id]);
    }
    // Shifted by one, so that filling leaves each label's start in its place.
    std::partial_sum(m_labelStarts.begin(), m_labelStarts.end(), m_labelStarts.begin());
    m_byLabel.resize(recorded.size());
    for (model::SliceId id = recorded.begin; id < recorded.end; ++id)
        m_byLabel[m_labelStarts[rank.slices.label[id] + 1]++] = id;
}

void Subject::sortByStart(std::vector<model::SliceId>& ids) const {
    const auto key = [this](model::SliceId id) { return std::pair(rank.slices.startNs[id], id); };
    if (!std::ranges::is_sorted(ids, {}, key))
        std::ranges::stable_sort(ids, {}, key); // a merge, which gains from the sorted rows
}

model::Nanos Subject::totalNs(std::span<const model::SliceId> ids) const {
    model::Nanos sumNs = 0;
    for (const model::SliceId id : ids)
        model::addDuration(sumNs, rank.slices.durationNs[id]);
    return sumNs;
}

path::WhatIf Subject::cutting(std::span<const model::SliceId> ids, double share) const {
    path::WhatIf whatIf;
    whatIf.cuts.reserve(ids.size());
    for (const model::SliceId id : ids)
        whatIf.cuts.push_back(
            {place, id, std::llround(static_cast<double>(rank.slices.durationNs[id]) * share)});
    return whatIf;
}

} // namespace analysis::advice
