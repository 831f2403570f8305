#include "analysis/steps/step_breakdown.h"

#include "analysis/coverage.h"
#include "analysis/scope.h"
#include "analysis/words.h"

namespace analysis {
namespace {

using WorkByDevice = std::map<std::optional<int>, std::vector<model::SliceId>>;

// In order of start. One process may drive several devices, whose times must not be merged.
WorkByDevice deviceWorkOf(const model::Rank& rank) {
    WorkByDevice work;
    for (const model::Track& track : rank.tracks) {
        const std::optional<int> own = rank.processes[track.process].device;
        for (model::SliceId id = track.all().begin; model::isStream(track.role) && id < track.all().end;
             ++id) {
            if (model::isDeviceWork(rank.slices.kind[id]))
                work[own ? own : rank.device].push_back(id);
        }
    }
    for (auto& [device, ids] : work)
        std::ranges::stable_sort(ids, {}, [&](model::SliceId id) { return rank.slices.startNs[id]; });
    work.try_emplace(work.empty() ? rank.device : work.begin()->first);
    return work;
}

std::optional<DeviceTime> measureWork(const model::Rank& rank, const std::vector<model::SliceId>& work,
                                      bool spanCopies) {
    std::optional<model::TimeRange> span;
    for (const model::SliceId id : work) {
        if (spanCopies || rank.slices.kind[id] != model::SliceKind::Copy)
            span = span.value_or(rank.slices.time(id)).united(rank.slices.time(id));
    }
    if (!span)
        return std::nullopt;
    Coverage computing;
    Coverage communication;
    Coverage either;
    Coverage anything;
    model::Nanos bubbleNs = 0;
    for (const model::SliceId id : work) {
        const model::SliceKind kind = rank.slices.kind[id];
        const model::TimeRange time = rank.slices.time(id).clippedTo(*span);
        anything.add(time);
        if (kind == model::SliceKind::Copy)
            continue;
        either.add(time);
        (kind == model::SliceKind::Kernel ? computing : communication).add(time);
        if (kind == model::SliceKind::Collective && rank.labels[rank.slices.label[id]].receives)
            model::addDuration(bubbleNs, time.durationNs());
    }
    return DeviceTime{*span,
                      computing.lengthNs,
                      communication.lengthNs,
                      either.lengthNs - computing.lengthNs,
                      span->durationNs() - either.lengthNs,
                      anything.lengthNs - either.lengthNs,
                      bubbleNs};
}

template <typename Get>
auto ofTime(Get get) {
    return [get](const Breakdown& row) {
        return row.time ? model::toCell(std::invoke(get, *row.time)) : model::Cell{};
    };
}

void addDeviceTime(model::TableOf<Breakdown>& of) {
    using model::Unit;
    of.add("span_ns", Words::tr("Span"), Unit::Duration,
           ofTime([](const DeviceTime& time) { return time.span.durationNs(); }));
    of.add("computing_ns", Words::tr("Computing"), Unit::Duration, ofTime(&DeviceTime::computingNs));
    of.add("exposed_communication_ns", Words::tr("Exposed comm."), Unit::Duration,
           ofTime(&DeviceTime::exposedCommunicationNs));
    of.add("free_ns", Words::tr("Free"), Unit::Duration, ofTime(&DeviceTime::freeNs));
    of.add("exposed_copy_ns", Words::tr("Of it copies"), Unit::Duration, ofTime(&DeviceTime::exposedCopyNs));
    of.add("communication_ns", "", Unit::Duration, ofTime(&DeviceTime::communicationNs));
    of.add("overlapped_ns", Words::tr("Overlapped"), Unit::Duration,
           ofTime([](const DeviceTime& time) { return time.communicationNs - time.exposedCommunicationNs; }));
}

model::TableOf<Breakdown> breakdownTable(std::string name, std::vector<Breakdown> rows) {
    model::TableOf<Breakdown> of(std::move(name), std::move(rows));
    of.add("rank", Words::tr("Rank"), model::Unit::Id, [](const Breakdown& row) { return row.rank->number; });
    of.add("device", Words::tr("Device"), model::Unit::Id, &Breakdown::device);
    of.add("path", "", model::Unit::Text, [](const Breakdown& row) { return row.rank->path; });
    return of;
}

} // namespace

std::vector<Breakdown> breakDownSteps(const model::RankPtr& rank) {
    std::vector<Breakdown> rows;
    for (const auto& [device, work] : deviceWorkOf(*rank)) {
        std::map<const model::Step*, std::vector<model::SliceId>> byStep;
        for (const model::SliceId id : work)
            byStep[rank->stepOf(id)].push_back(id);
        for (const model::Step& step : rank->steps)
            rows.push_back({rank, device, step, measureWork(*rank, byStep[&step], false)});
        if (rank->steps.empty())
            rows.push_back({rank, device, {}, measureWork(*rank, work, false)});
    }
    return rows;
}

std::vector<Breakdown> breakDownRank(const model::RankPtr& rank, std::optional<int> step) {
    const Scope scope{{}, step};
    std::vector<Breakdown> rows;
    for (auto& [device, work] : deviceWorkOf(*rank)) {
        std::erase_if(work, [&](model::SliceId id) { return !scope.includes(*rank, id); });
        rows.push_back({rank, device, {}, measureWork(*rank, work, true)});
    }
    return rows;
}

model::Table stepsTable(std::vector<Breakdown> rows) {
    using model::Cell;
    using model::Unit;
    using Row = const Breakdown&;
    model::TableOf<Breakdown> of = breakdownTable("steps", std::move(rows));
    of.add("step", Words::tr("Step"), Unit::Id,
           [](Row row) { return row.step ? model::toCell(row.step->number) : Cell{}; });
    of.add("host_ns", Words::tr("On the host"), Unit::Duration,
           [](Row row) { return row.step ? Cell{row.step->time.durationNs()} : Cell{}; });
    of.add("preparing_ns", Words::tr("Preparing"), Unit::Duration, [](Row row) {
        return row.step && row.time ? Cell{row.time->span.startNs - row.step->time.startNs} : Cell{};
    });
    addDeviceTime(of);
    of.add("bubble_ns", Words::tr("Bubble"), Unit::Duration, ofTime(&DeviceTime::bubbleNs));
    return std::move(of.table);
}

model::Table totalsTable(std::vector<Breakdown> rows) {
    model::TableOf<Breakdown> of = breakdownTable("totals", std::move(rows));
    addDeviceTime(of);
    return std::move(of.table);
}

} // namespace analysis
