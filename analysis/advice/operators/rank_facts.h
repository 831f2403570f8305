// What several of these rules need of one rank, each part worked out when the first of them asks.
#pragma once

#include "analysis/advice/operators/hccl_traffic.h"
#include "analysis/advice/operators/kernel_groups.h"
#include "analysis/advice/rule.h"

namespace analysis::advice::tuning {

// As in an Observation.
struct Wording {
    std::string title, seen, against, change, assumption;
};

// For any number of threads at once.
class RankFacts {
public:
    explicit RankFacts(const Subject& of);

    const KernelGroups& kernels() const;
    const HcclTraffic& traffic() const;
    // Empty if it was not recorded.
    std::string_view setting(std::string_view key) const;
    // The slices whose label passes the test, label by label.
    std::vector<model::SliceId> slicesWith(const std::function<bool(const model::Label&)>& test) const;
    // Why the units' counters cannot be judged; empty if they can.
    std::string lackOfPipes() const;
    // The suspects become the evidence, the details and the remedy.
    Outcome found(Wording words, std::vector<Suspect> suspects) const;

    const Subject& subject;
    const model::Rank& rank;
    const model::Arguments settings;
    const bool onNpu;
    const bool onGpu; // and in PyTorch

private:
    mutable std::once_flag m_grouped, m_read;
    mutable KernelGroups m_kernels;
    mutable HcclTraffic m_traffic;
};

} // namespace analysis::advice::tuning
