// A rank's threads and streams, and the slices on them that tell of waiting.
#include "analysis/path/rank_builder.h"
#include "model/text_tests.h"

namespace analysis::path {
namespace {

using model::Activity;
using model::SliceId;
using model::SliceKind;
using model::TrackRole;

bool rowHas(const model::Rank& rank, model::SliceRange row, bool (*wanted)(SliceKind)) {
    const SliceKind* kinds = rank.slices.kind.data();
    return std::any_of(kinds + row.begin, kinds + row.end, wanted);
}

// Ascend shows a thread's operators, its runtime calls and its collections in three processes.
void addThreadLanes(Network& network, std::uint32_t index) {
    RankNetwork& part = network.ranks[index];
    const model::Rank& rank = *part.rank;
    part.threadOfTrack.assign(rank.tracks.size(), noLane);
    std::map<std::string_view, LaneId> lanes; // by process and thread, and by thread alone
    for (const int pass : {0, 1, 2}) {
        for (std::size_t i = 0; i < rank.tracks.size(); ++i) {
            const model::Track& track = rank.tracks[i];
            if (!track.nests || track.derived || track.rowCount() == 0 || track.role > TrackRole::Runtime ||
                part.threadOfTrack[i] != noLane)
                continue;
            const bool leads =
                track.role == TrackRole::Framework ||
                (track.role == TrackRole::Runtime &&
                 rowHas(rank, track.row(0), [](SliceKind k) { return k == SliceKind::Queue; }));
            const std::string_view key = rank.strings[track.thread];
            const std::string_view thread = key.substr(key.rfind('/') + 1);
            const auto known = lanes.contains(key) || leads ? lanes.find(key) : lanes.find(thread);
            if (known != lanes.end() && pass > 0) {
                part.threadOfTrack[i] = known->second;
            } else if (known == lanes.end() && (leads || (pass == 1 && track.role == TrackRole::Runtime))) {
                part.threadOfTrack[i] = lanes[key] = static_cast<LaneId>(network.lanes.size());
                lanes.try_emplace(thread, part.threadOfTrack[i]);
                network.lanes.push_back({index, &track});
            }
        }
    }
}

// The thread with the steps, or else the one that is longest at work outside the backward pass.
void findMainThread(Network& network, RankNetwork& part) {
    const model::Rank& rank = *part.rank;
    std::tuple<bool, bool, bool, model::Nanos> best;
    for (LaneId id = part.firstLane; id < part.firstStream; ++id) {
        Lane& lane = network.lanes[id];
        const model::SliceRange top = lane.track->row(0);
        std::size_t backward = 0;
        for (SliceId slice = top.begin; slice < top.end; ++slice)
            backward += rank.labelOf(slice).activity == Activity::Backward ? 1 : 0;
        lane.backward = backward * 2 > top.size();
        const bool framework = lane.track->role == TrackRole::Framework;
        const std::tuple claim(
            framework && rowHas(rank, lane.track->all(), [](SliceKind k) { return k == SliceKind::Step; }),
            framework && !isWork(rank.slices.kind[top.begin]), !lane.backward, rank.slices.sumNs(top));
        if (part.mainThread == noLane || claim > best) {
            part.mainThread = id;
            best = claim;
        }
    }
    if (part.mainThread != noLane)
        network.lanes[part.mainThread].backward = false;
}

enum class Sign : std::uint8_t { None, Stall, Collection, Sync, ReadBack, EventWait, CollectiveCall };

Sign signOf(const model::Rank& rank, const model::Label& label) {
    const std::string_view name = rank.strings[label.name];
    switch (label.activity) {
    case Activity::DataLoading:
    case Activity::Compilation: return Sign::Stall;
    case Activity::GarbageCollection: return Sign::Collection;
    case Activity::Sync: return Sign::Sync;
    default: break;
    }
    if (model::isAnyOf(name, {"cudaStreamWaitEvent", "cuStreamWaitEvent", "hipStreamWaitEvent"}))
        return Sign::EventWait;
    if (model::isAnyOf(name, {"aten::_local_scalar_dense", "aten::copy_", "aten::nonzero", "aten::equal",
                              "aten::masked_select", "aten::_unique2"}))
        return Sign::ReadBack;
    return name.starts_with("c10d::") ? Sign::CollectiveCall : Sign::None;
}

void sortSignsByStart(const model::Slices& slices, std::vector<SliceId>& ids) {
    std::ranges::stable_sort(ids, {}, [&](SliceId id) { return slices.startNs[id]; });
}

// A collection within data loading is the loader's time.
void keepOutermostStalls(const model::Slices& slices, std::vector<SliceId>& ids) {
    sortSignsByStart(slices, ids);
    std::size_t kept = 0;
    for (const SliceId id : ids) {
        if (kept == 0 || slices.endNs(id) > slices.endNs(ids[kept - 1]))
            ids[kept++] = id;
    }
    ids.resize(kept);
}

} // namespace

void addLanes(Network& network, std::uint32_t rank) {
    RankNetwork& part = network.ranks[rank];
    part.firstLane = static_cast<LaneId>(network.lanes.size());
    addThreadLanes(network, rank);
    part.firstStream = static_cast<LaneId>(network.lanes.size());
    for (const model::Track& track : part.rank->tracks) {
        const bool works = track.role == TrackRole::Framework ||
                           (model::isStream(track.role) && track.role != TrackRole::Control);
        for (std::size_t row = 0; works && row < track.rowCount(); ++row) {
            if (rowHas(*part.rank, track.row(row), isWork))
                network.lanes.push_back({rank, &track, track.row(row)});
        }
    }
    part.endLane = static_cast<LaneId>(network.lanes.size());
    findMainThread(network, part);
}

Signs findSigns(Network& network, std::uint32_t index) {
    const RankNetwork& part = network.ranks[index];
    const model::Rank& rank = *part.rank;
    std::vector<Sign> byLabel(rank.labels.size());
    std::ranges::transform(rank.labels, byLabel.begin(),
                           [&](const model::Label& label) { return signOf(rank, label); });
    Signs signs;
    std::vector<SliceId> collections;
    for (std::size_t track = 0; track < rank.tracks.size(); ++track) {
        const LaneId lane = part.threadOfTrack[track];
        if (lane == noLane && rank.tracks[track].role != TrackRole::Generic)
            continue;
        const model::SliceRange all = rank.tracks[track].all();
        for (SliceId id = all.begin; id < all.end; ++id) {
            const Sign sign = byLabel[rank.slices.label[id]];
            if (sign == Sign::Collection)
                collections.push_back(id);
            else if (rank.slices.kind[id] == SliceKind::HostCollective)
                signs.hostCollectives.push_back(id);
            else if (sign == Sign::None || lane == noLane)
                continue;
            else if (sign == Sign::Stall)
                network.lanes[lane].stalls.push_back(id);
            else
                (sign == Sign::Sync        ? signs.syncs
                 : sign == Sign::ReadBack  ? signs.readBacks
                 : sign == Sign::EventWait ? signs.eventWaits
                                           : signs.collectiveCalls)
                    .push_back(id);
        }
    }
    if (!signs.syncs.empty())
        signs.readBacks = {};
    for (auto* ids :
         {&signs.syncs, &signs.readBacks, &signs.eventWaits, &signs.collectiveCalls, &signs.hostCollectives})
        sortSignsByStart(rank.slices, *ids);
    for (LaneId id = part.firstLane; id < part.firstStream; ++id) {
        Lane& lane = network.lanes[id];
        if (id == part.mainThread || lane.backward) // a collection stops every thread that runs Python
            lane.stalls.insert(lane.stalls.end(), collections.begin(), collections.end());
        keepOutermostStalls(rank.slices, lane.stalls);
    }
    return signs;
}

LaneId Network::laneOf(std::uint32_t rank, SliceId id) const {
    const RankNetwork& part = ranks[rank];
    if (!isWork(part.rank->slices.kind[id])) {
        const auto& tracks = part.rank->tracks;
        const auto track = std::ranges::partition_point(
            tracks, [id](const model::Track& one) { return one.rowStarts.back() <= id; });
        return part.threadOfTrack[static_cast<std::size_t>(track - tracks.begin())];
    }
    const auto end = lanes.begin() + part.endLane;
    const auto found = std::partition_point(lanes.begin() + part.firstStream, end,
                                            [id](const Lane& lane) { return lane.row.end <= id; });
    return found != end && found->row.contains(id) ? static_cast<LaneId>(found - lanes.begin()) : noLane;
}

} // namespace analysis::path
