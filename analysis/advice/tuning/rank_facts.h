// What several tuning rules need of one rank, each worked out when the first of them asks.
#pragma once

#include "analysis/advice/tuning/hccl_traffic.h"
#include "analysis/advice/tuning/kernel_groups.h"

namespace analysis::advice::tuning {

class RankFacts {
public:
    explicit RankFacts(model::RankPtr of);

    const KernelGroups& kernels();
    const HcclTraffic& traffic();
    // Empty if it was not recorded.
    std::string_view setting(std::string_view key) const;
    // The slices whose label passes the test, which is asked once for each label.
    std::vector<model::SliceId> slicesWith(const std::function<bool(const model::Label&)>& test) const;
    // Why the units' counters cannot be judged; empty if they can.
    std::string lackOfPipes();

    const model::RankPtr rank;
    const model::Arguments settings;
    const bool onNpu;
    const bool onGpu;
    model::Diagnostics diagnostics;

private:
    std::optional<KernelGroups> m_kernels;
    std::optional<HcclTraffic> m_traffic;
};

} // namespace analysis::advice::tuning
