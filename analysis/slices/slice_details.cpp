#include "analysis/slices/slice_details.h"

#include "analysis/attribution/attribution.h"
#include "analysis/median.h"
#include "model/slice_finder.h"

#include <cmath>

namespace analysis {
namespace {

Peers peersOf(const model::Rank& rank, model::SliceId id) {
    constexpr std::size_t bins = 24;
    const model::Slices& slices = rank.slices;
    std::vector<model::Nanos> durations;
    for (model::SliceId other = 0; other < slices.size(); ++other) {
        if (slices.kind[other] == slices.kind[id] && rank.nameId(other) == rank.nameId(id))
            durations.push_back(slices.durationNs[other]);
    }
    const model::Nanos medianNs = medianOf(durations);
    Peers peers{std::ssize(durations),       0,
                std::ranges::min(durations), medianNs,
                std::ranges::max(durations), std::vector<double>(bins)};
    const double binNs = std::max(1.0, static_cast<double>(peers.maxNs - peers.minNs)) / bins;
    for (const model::Nanos durationNs : durations) {
        peers.shorter += durationNs < slices.durationNs[id] ? 1 : 0;
        ++peers.histogram[std::min(
            bins - 1, static_cast<std::size_t>(static_cast<double>(durationNs - peers.minNs) / binNs))];
    }
    return peers;
}

// A thread's Python frames are the track after its operators.
std::vector<model::SliceId> pythonStackAround(const model::Rank& rank, model::SliceId id) {
    const std::uint32_t own = rank.place(id).track;
    const std::uint32_t track = rank.tracks[own].role == model::TrackRole::PythonStack ? own : own + 1;
    std::vector<model::SliceId> frames;
    if (track >= rank.tracks.size() || rank.tracks[track].role != model::TrackRole::PythonStack ||
        rank.tracks[track].thread != rank.tracks[own].thread)
        return frames;
    model::SliceFinder(rank).forEachAt(track, rank.slices.startNs[id], [&](model::SliceId frame) {
        if (frame != id && rank.slices.endNs(frame) >= rank.slices.endNs(id))
            frames.push_back(frame);
    });
    std::ranges::reverse(frames);
    return frames;
}

// Reading them takes a pass over a file, which one click is worth only in a small capture.
std::vector<std::pair<std::string, double>> countersOf(const model::Rank& rank, model::SliceId id) {
    constexpr model::SliceId smallRank = 300'000;
    std::vector<std::pair<std::string, double>> values;
    if (!rank.hardwareCounters || rank.slices.kind[id] != model::SliceKind::Kernel ||
        (rank.slices.size() > smallRank && !rank.hardwareCounters->isRead()))
        return values;
    const model::HardwareCounters& all = rank.hardwareCounters->of(rank);
    const auto row = static_cast<std::size_t>(std::ranges::find(all.kernels, id) - all.kernels.begin());
    for (const model::HardwareCounter& counter : all.counters) {
        if (row < all.kernels.size() && counter.value[row] != 0 &&
            !std::isnan(counter.value[row])) // an unused core's are zero
            values.emplace_back(counter.name, counter.value[row]);
    }
    return values;
}

} // namespace

SliceDetails sliceDetails(const model::SliceRef& slice) {
    const model::Rank& rank = *slice.rank;
    const model::Launch* launch = rank.launchOf(slice.id);
    const model::SliceId op = launch ? launch->op : model::noSlice;
    SliceDetails details{.pythonStack = pythonStackAround(rank, op != model::noSlice ? op : slice.id),
                         .peers = peersOf(rank, slice.id)};
    std::vector<std::uint64_t> sources{rank.slices.source[slice.id]};
    if (op != model::noSlice)
        sources.push_back(rank.slices.source[op]);
    if (rank.arguments) {
        details.error =
            rank.arguments->read(sources, [&](std::size_t index, const model::Arguments& arguments) {
                (index == 0 ? details.arguments : details.launcherArguments) = arguments;
                return true;
            });
    }
    if (model::isDeviceWork(rank.slices.kind[slice.id]) ||
        rank.trackOf(slice.id).role == model::TrackRole::Framework) {
        Frames frames(rank);
        const model::SliceId frame = frames.userFrameOf(slice.id);
        details.module = frames.paths()[frames.moduleOf(slice.id)];
        details.ownLine = ownLineIn(op != model::noSlice ? details.launcherArguments : details.arguments);
        if (details.ownLine.empty() && frame != model::noSlice)
            details.ownLine = rank.name(frame);
    }
    details.hardwareCounters = countersOf(rank, slice.id);
    return details;
}

} // namespace analysis
