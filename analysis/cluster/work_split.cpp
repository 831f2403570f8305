#include "analysis/cluster/work_split.h"

#include "analysis/attribution/attribution.h"
#include "analysis/device_clock.h"
#include "model/shapes.h"

#include <set>

namespace analysis {
namespace {

using model::Activity;
using model::Intervals;
using model::noSlice;
using model::SliceId;
using model::SliceKind;

// The one that marks the steps, or else the one that spends longest in operators.
model::StringId mainThreadOf(const model::StepWalls& walls) {
    const model::Rank& rank = *walls.rank;
    for (SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.slices.kind[id] == SliceKind::Step)
            return rank.trackOf(id).thread;
    }
    std::map<model::StringId, model::Nanos> busyNs;
    for (const SliceId id : walls.work)
        model::addDuration(busyNs[rank.trackOf(id).thread],
                           rank.slices.kind[id] == SliceKind::Operator ? rank.slices.durationNs[id] : 0);
    return std::ranges::max_element(busyNs, {}, [](const auto& entry) { return entry.second; })->first;
}

// The outermost operators. One that calls a collective may wait for it, so what else it calls stands in for
// it.
std::vector<SliceId> computingOperators(const model::Rank& rank, model::StringId thread) {
    const auto isOperator = [&](SliceId id) {
        return rank.slices.kind[id] == SliceKind::Operator && rank.labelOf(id).dispatched;
    };
    std::vector<SliceId> ids = hostSlices(rank, thread, rank.wholeTime, isOperator);
    std::set<SliceId> communicating;
    for (const SliceId id : ids) {
        const std::string_view name = rank.name(id);
        for (SliceId at = name.starts_with("c10d") || name.starts_with("_c10d") ? id : noSlice;
             at != noSlice && communicating.insert(at).second;)
            at = rank.slices.parent[at];
    }
    std::erase_if(ids, [&](SliceId id) {
        SliceId outer = rank.slices.parent[id];
        while (outer != noSlice && !isOperator(outer))
            outer = rank.slices.parent[outer];
        return communicating.contains(id) || (outer != noSlice && !communicating.contains(outer));
    });
    std::ranges::stable_sort(ids, {}, [&](SliceId id) { return rank.slices.startNs[id]; });
    return ids;
}

struct HostStalls {
    Intervals loading, collecting, exchanging;
};

HostStalls hostStallsOf(const model::Rank& rank, std::optional<model::StringId> thread) {
    HostStalls stalls;
    for (const model::Track& track : rank.tracks) {
        if (track.derived || (thread && track.thread != thread) || track.role == model::TrackRole::Markers)
            continue;
        for (SliceId id = track.all().begin; id < track.all().end; ++id) {
            if (const Activity activity = rank.labelOf(id).activity; activity == Activity::DataLoading)
                stalls.loading.push_back(rank.slices.time(id));
            else if (activity == Activity::GarbageCollection)
                stalls.collecting.push_back(rank.slices.time(id));
            else if (rank.slices.kind[id] == SliceKind::HostCollective)
                stalls.exchanging.push_back(rank.slices.time(id));
        }
    }
    return {model::merged(std::move(stalls.loading)), model::merged(std::move(stalls.collecting)),
            model::merged(std::move(stalls.exchanging))};
}

} // namespace

WorkSplitter::WorkSplitter(const model::StepWalls& walls)
    : m_frequency(walls.onHost ? nullptr : clockCounterOf(*walls.rank, walls.device)) {
    const model::Rank& rank = *walls.rank;
    const HostStalls stalls = hostStallsOf(rank, {});
    HostStalls own; // which even operators give way to
    std::vector<SliceId> operators;
    if (walls.onHost) {
        const model::StringId thread = mainThreadOf(walls);
        own = hostStallsOf(rank, thread);
        operators = computingOperators(rank, thread);
    }
    const Intervals stalled = model::united(own.loading, own.collecting);

    std::vector<double> elements(rank.labels.size(), -1);
    for (const SliceId id : walls.onHost ? operators : walls.work) {
        const model::TimeRange time = rank.slices.time(id);
        if (rank.slices.kind[id] == SliceKind::Collective)
            m_communication.push_back(time);
        // In graph mode a kernel waits for the data.
        if (rank.slices.kind[id] == SliceKind::Collective || rank.slices.kind[id] == SliceKind::Copy ||
            rank.labelOf(id).activity == Activity::DataLoading)
            continue;
        m_compute.push_back(time);
        if (model::lengthWithin(stalled, {time.startNs, time.startNs + 1}) > 0)
            continue;
        const model::Launch* launch = rank.labelOf(id).shapes == 0 ? rank.launchOf(id) : nullptr;
        const model::LabelId label = rank.slices.label[launch ? launch->origin() : id];
        if (elements[label] < 0)
            elements[label] = model::elementsIn(rank.strings[rank.labels[label].shapes]);
        m_kernels.push_back({time.startNs, id, elements[label]});
    }
    m_compute = model::without(model::merged(std::move(m_compute)), stalled);
    const Intervals exchanging = model::united(model::merged(std::move(m_communication)), stalls.exchanging);
    m_communication = model::without(model::without(exchanging, stalled), m_compute);
    const auto whileIdle = [this](const Intervals& set) {
        return model::without(model::without(set, m_compute), m_communication);
    };
    m_collecting = whileIdle(stalls.collecting);
    m_loading = whileIdle(model::without(stalls.loading, stalls.collecting));
}

model::WorkSplit WorkSplitter::split(model::TimeRange time) const {
    model::WorkSplit work{.computeNs = model::lengthWithin(m_compute, time),
                          .dataLoadingNs = model::lengthWithin(m_loading, time),
                          .garbageCollectionNs = model::lengthWithin(m_collecting, time),
                          .communicationNs = model::lengthWithin(m_communication, time),
                          .megahertz = megahertzIn(time)};
    work.hostNs = time.durationNs() - work.computeNs - work.dataLoadingNs - work.garbageCollectionNs -
                  work.communicationNs;
    for (const Kernel& kernel : kernelsIn(time)) {
        ++work.kernels;
        work.elements += kernel.elements;
    }
    return work;
}

std::span<const WorkSplitter::Kernel> WorkSplitter::kernelsIn(model::TimeRange time) const {
    return {std::ranges::lower_bound(m_kernels, time.startNs, {}, &Kernel::startNs),
            std::ranges::lower_bound(m_kernels, time.endNs, {}, &Kernel::startNs)};
}

// Over the time in which kernels ran, because a device that waits lowers its clock without harm.
float WorkSplitter::megahertzIn(model::TimeRange time) const {
    if (!m_frequency)
        return 0;
    const std::vector<model::CounterSample>& samples = m_frequency->samples();
    const std::size_t first = std::max<std::size_t>(m_frequency->countUpTo(time.startNs), 1) - 1;
    double sum = 0;
    double weight = 0;
    for (std::size_t i = first; i < samples.size() && (i == first || samples[i].timeNs < time.endNs); ++i) {
        const model::TimeRange held{i == first ? time.startNs : samples[i].timeNs,
                                    i + 1 < samples.size() ? std::min(samples[i + 1].timeNs, time.endNs)
                                                           : time.endNs};
        const auto computeNs = static_cast<double>(model::lengthWithin(m_compute, held));
        sum += computeNs * samples[i].value;
        weight += computeNs;
    }
    constexpr double most = 1e6;
    const double mean = weight > 0 ? sum / weight : samples[first].value;
    return mean > 0 && mean < most ? static_cast<float>(mean) : 0;
}

} // namespace analysis
