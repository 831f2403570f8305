// A what-if, put in terms of the lanes.
#pragma once

#include "analysis/path/network.h"
#include "model/intervals.h"

namespace analysis::path {

// Time of which a share is saved. A negative share makes it longer.
struct Shortening {
    model::TimeRange time;
    double share = 1;
};

// How much a lane has saved up to any time. Where shortenings overlap, the largest share counts.
class SavedTime {
public:
    explicit SavedTime(std::vector<Shortening> shortenings);

    // Quickest for a time near that of the hint's last use.
    model::Nanos until(model::Nanos timeNs, std::size_t& hint) const {
        hint = model::gallopNear(std::size_t{0}, m_parts.size(), hint,
                                 [&](std::size_t i) { return m_parts[i].time.endNs <= timeNs; });
        const bool inside = hint < m_parts.size() && timeNs > m_parts[hint].time.startNs;
        return m_beforeNs[hint] + (inside ? savedIn(m_parts[hint], timeNs) : 0);
    }

private:
    static model::Nanos savedIn(const Shortening& part, model::Nanos untilNs);

    std::vector<Shortening> m_parts;
    std::vector<model::Nanos> m_beforeNs; // for each, and for the end
};

struct LaneChanges {
    std::shared_ptr<const SavedTime> saved; // null if nothing is
    model::Intervals unblocked;
};

struct Changes {
    std::vector<LaneChanges> lanes;
    std::vector<std::optional<model::SliceSet>> launchedInTime; // by rank
    bool noLaunchGaps = false;
    bool noPeerWaits = false;
};

using ShorteningsByLane = std::vector<std::vector<Shortening>>;

Changes changesOf(const Network& network, const WhatIf& whatIf);
void shortenToPeers(const Network& network, const WhatIf& whatIf, ShorteningsByLane& shortenings);
ByOwnPart<model::Nanos> ownWorkIn(const Network& network, const RankNetwork& part, std::size_t step);
StepTimes replayWith(const Network& network, const Changes& changes);

} // namespace analysis::path
