#include "analysis/steps/device_work.h"

#include "analysis/time_order.h"

namespace analysis {

WorkByDevice deviceWorkOf(const model::Rank& rank) {
    std::map<std::optional<int>, std::vector<RowCursor>> rows;
    for (const model::Track& track : rank.tracks) {
        for (std::size_t row = 0;
             model::isStream(track.role) && track.role != model::TrackRole::Control && row < track.rowCount();
             ++row)
            rows[rank.deviceOf(track)].push_back({&rank.slices, 0, 0, track.row(row)});
    }
    const auto nextWork = [&](const RowCursor& cursor) {
        model::SliceId id = cursor.rest.begin;
        while (id < cursor.rest.end && !model::isDeviceWork(rank.slices.kind[id]))
            ++id;
        return id;
    };
    WorkByDevice work;
    for (auto& [device, cursors] : rows) {
        std::vector<model::SliceId>& ids = work[device];
        mergeByStart(std::move(cursors), nextWork,
                     [&](const RowCursor&, model::SliceId id, model::Nanos) { ids.push_back(id); });
    }
    work.try_emplace(work.empty() ? rank.device : work.begin()->first);
    return work;
}

} // namespace analysis
