#include "model/rank.h"

namespace model {

SlicePlace Rank::place(SliceId id) const {
    const auto track = std::partition_point(tracks.begin(), tracks.end(),
                                            [id](const Track& t) { return t.rowStarts.back() <= id; });
    const auto nextRow = std::upper_bound(track->rowStarts.begin(), track->rowStarts.end(), id);
    return {static_cast<std::uint32_t>(track - tracks.begin()),
            static_cast<std::uint32_t>(nextRow - track->rowStarts.begin() - 1)};
}

std::string Rank::trackTitle(const Track& track) const {
    return processes[track.process].name + " / " + track.name;
}

const Launch* Rank::launchOf(SliceId work) const {
    const auto found = std::ranges::lower_bound(launches, work, {}, &Launch::work);
    return found != launches.end() && found->work == work ? &*found : nullptr;
}

const Step* Rank::stepAt(Nanos timeNs) const {
    const auto after = std::partition_point(
        steps.begin(), steps.end(), [timeNs](const Step& step) { return step.time.startNs <= timeNs; });
    return after != steps.begin() && timeNs <= std::prev(after)->time.endNs ? &*std::prev(after) : nullptr;
}

const Step* Rank::stepOf(SliceId id) const {
    const Launch* launch = isDeviceWork(slices.kind[id]) ? launchOf(id) : nullptr;
    if (launch)
        id = launch->origin();
    return stepAt(slices.startNs[id]);
}

const Step* Rank::stepNumbered(int stepNumber) const {
    const auto found = std::ranges::find(steps, stepNumber, &Step::number);
    return found != steps.end() ? &*found : nullptr;
}

SliceRange Rank::recordedSlices() const {
    const auto derived = std::ranges::find(tracks, true, &Track::derived);
    return {0, derived != tracks.end() ? derived->all().begin : slices.size()};
}

std::optional<int> Rank::deviceOf(const Track& track) const {
    return processes[track.process].device ? processes[track.process].device : device;
}

bool Rank::hasTrack(TrackRole role) const {
    return std::ranges::find(tracks, role, &Track::role) != tracks.end();
}

} // namespace model
