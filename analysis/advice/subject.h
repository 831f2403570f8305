// The rank that rules look at, with the indexes that they share. Immutable, so rules run side by side.
#pragma once

#include "analysis/compare/run_diff.h"
#include "analysis/overview/step_report.h"
#include "analysis/path/dependency_graph.h"

namespace analysis::advice {

namespace tuning {
class RankFacts;
}

class Subject {
public:
    // `at` is the rank's place among the graph's. The cluster may be null, and must outlive this.
    Subject(const path::DependencyGraph& graph, std::uint32_t at, const Cluster* cluster,
            std::optional<int> step = {});

    const path::DependencyGraph& graph;
    const std::uint32_t place; // as a WhatIf takes it
    const model::RankPtr rankPtr;
    const model::Rank& rank;
    const model::StepWalls& walls; // without any work there are no steps
    const Cluster* const cluster;
    const bool stepChosen;
    std::optional<StepReport> report; // on the step that was asked for, or else the typical one
    compare::RunDiffPtr diff;         // against the baseline, or else a straggler's peer; or null
    std::optional<int> peer;          // the number of that peer

    // Its collectives, packets and links; null if there is none.
    const model::RankDigest* digest() const {
        return m_inCluster ? cluster->ranks[*m_inCluster].digest.get() : nullptr;
    }
    std::optional<std::uint32_t> placeInCluster() const { return m_inCluster; }
    model::SliceId sliceOf(const model::DigestExchange& exchange) const {
        return graph.sliceOf(place, exchange);
    }

    // In order of id, which is the order of time only within a row. Derived tracks are left out.
    std::span<const model::SliceId> slicesOf(model::LabelId label) const {
        return {m_byLabel.data() + m_labelStarts[label], m_byLabel.data() + m_labelStarts[label + 1]};
    }
    // The slices of every label that passes wanted(label, name, kind of its first slice), in order of start.
    template <typename Wanted>
    std::vector<model::SliceId> slicesWhere(const Wanted& wanted) const {
        std::vector<model::SliceId> ids;
        forEachLabel(wanted, [&](std::span<const model::SliceId> own) {
            ids.insert(ids.end(), own.begin(), own.end());
        });
        sortByStart(ids);
        return ids;
    }
    // How many there are of those.
    template <typename Wanted>
    std::size_t countWhere(const Wanted& wanted) const {
        std::size_t count = 0;
        forEachLabel(wanted, [&](std::span<const model::SliceId> own) { count += own.size(); });
        return count;
    }
    void sortByStart(std::vector<model::SliceId>& ids) const;
    model::Nanos totalNs(std::span<const model::SliceId> ids) const;
    // The remedy that takes this share of each slice's duration out of it.
    path::WhatIf cutting(std::span<const model::SliceId> ids, double share = 1) const;

    // Kernels, collectives and copies of the main device, in order of start. Empty without a device.
    std::span<const model::SliceId> work() const {
        return walls.onHost ? std::span<const model::SliceId>() : walls.work;
    }
    model::Nanos kernelsNs() const { return m_kernelsNs; } // the sum of all kernels' durations
    bool has(model::SliceKind kind) const { return (m_kinds >> static_cast<unsigned>(kind) & 1) != 0; }
    bool isAscend() const { return m_ascend; }
    // Read on first use; null if there are none.
    const model::HardwareCounters* counters() const {
        return rank.hardwareCounters ? &rank.hardwareCounters->of(rank) : nullptr;
    }

    // What the rules of operatorRules() share, worked out on first use.
    const tuning::RankFacts& facts() const;

private:
    template <typename Wanted, typename Visit>
    void forEachLabel(const Wanted& wanted, const Visit& visit) const {
        for (model::LabelId id = 0; id < rank.labels.size(); ++id) { // NOLINT(*-loop-convert)
            const std::span<const model::SliceId> own = slicesOf(id);
            const model::Label& label = rank.labels[id];
            if (!own.empty() && wanted(label, rank.strings[label.name], rank.slices.kind[own.front()]))
                visit(own);
        }
    }

    mutable std::once_flag m_factsMade;
    mutable std::shared_ptr<const tuning::RankFacts> m_facts;
    std::optional<std::uint32_t> m_inCluster;
    std::vector<std::uint32_t> m_labelStarts;
    std::vector<model::SliceId> m_byLabel;
    model::Nanos m_kernelsNs = 0;
    std::uint32_t m_kinds = 0;
    bool m_ascend = false;
};

} // namespace analysis::advice
