#include "importers/derived/overlap_tracks.h"

#include "model/intervals.h"

#include <map>

namespace importers {
namespace {

struct BusyTimes {
    model::Intervals computing;
    model::Intervals communication;
};

std::map<std::optional<int>, BusyTimes> busyTimesByDevice(const model::Rank& rank,
                                                          const std::vector<model::TrackDraft>& drafts) {
    std::map<std::optional<int>, BusyTimes> devices;
    for (const model::TrackDraft& draft : drafts) {
        if (draft.track.role != model::TrackRole::Compute &&
            draft.track.role != model::TrackRole::Communication)
            continue;
        BusyTimes& busy = devices[rank.deviceOf(draft.track)];
        draft.slices.forEachInAnyOrder([&](const model::SliceDraft& slice) {
            if (const model::SliceKind kind = draft.kindByLabel[slice.label];
                model::isKernelOrCollective(kind))
                (kind == model::SliceKind::Kernel ? busy.computing : busy.communication)
                    .push_back({slice.startNs, slice.startNs + slice.durationNs});
        });
    }
    return devices;
}

} // namespace

std::vector<model::SliceKind> addOverlapTracks(model::Rank& rank, std::vector<model::TrackDraft>& drafts) {
    using model::SliceKind;
    if (std::ranges::any_of(drafts,
                            [](const auto& draft) { return draft.track.role == model::TrackRole::Summary; }))
        return {};
    // Under the names of Ascend's own tracks, so that pins fit captures of both kinds.
    constexpr std::pair<const char*, SliceKind> tracks[] = {
        {"Computing", SliceKind::ComputeSummary},
        {"Communication", SliceKind::CommunicationSummary},
        {"Communication(Overlapped)", SliceKind::CommunicationSummary},
        {"Communication(Not Overlapped)", SliceKind::CommunicationSummary},
        {"Free", SliceKind::IdleSummary}};
    const auto firstLabel = static_cast<model::LabelId>(rank.labels.size());
    std::vector<SliceKind> kinds(firstLabel);
    for (const auto& [name, kind] : tracks) {
        rank.labels.push_back({rank.strings.intern(name)});
        kinds.push_back(kind);
    }
    auto devices = busyTimesByDevice(rank, drafts);
    for (auto& [device, busy] : devices) {
        const model::Intervals computing = model::merged(std::move(busy.computing));
        const model::Intervals communication = model::merged(std::move(busy.communication));
        const model::Intervals either = model::united(computing, communication);
        if (either.empty())
            continue;
        const model::Intervals exposed = model::without(communication, computing);
        const model::Intervals overlapped = model::without(communication, exposed);
        const model::Intervals free = model::without({{either.front().startNs, either.back().endNs}}, either);
        const std::string suffix = devices.size() > 1 && device ? ' ' + std::to_string(*device) : "";
        rank.processes.push_back({"Overlap Analysis" + suffix, device, true});
        model::LabelId label = firstLabel;
        for (const model::Intervals* intervals : {&computing, &communication, &overlapped, &exposed, &free}) {
            model::TrackDraft draft{{.name = tracks[label - firstLabel].first,
                                     .process = static_cast<std::uint32_t>(rank.processes.size() - 1),
                                     .role = model::TrackRole::Summary,
                                     .derived = true},
                                    {},
                                    kinds};
            for (const model::TimeRange time : *intervals)
                draft.slices.add({time.startNs, time.durationNs(), model::noArguments, label});
            if (!intervals->empty())
                drafts.push_back(std::move(draft));
            ++label;
        }
    }
    return kinds;
}

} // namespace importers
