#include "analysis/steps/step_breakdown.h"

#include "analysis/coverage.h"
#include "analysis/scope.h"
#include "analysis/steps/device_work.h"
#include "analysis/words.h"

namespace analysis {
namespace {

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

void useRecordedSteps(const model::RankPtr& rank, std::vector<Breakdown>& rows) {
    const bool severalDevices =
        std::ranges::any_of(rows, [&](const Breakdown& row) { return row.device != rows.front().device; });
    const bool measured =
        std::ranges::any_of(rows, [](const Breakdown& row) { return row.time.has_value(); });
    if (!measured && rank->steps.empty() && !rank->recordedSteps.empty())
        rows.clear();
    std::multimap<std::optional<int>, std::size_t> rowsOfStep;
    for (std::size_t row = 0; row < rows.size(); ++row)
        rowsOfStep.emplace(rows[row].step ? std::optional(rows[row].step->number) : std::nullopt, row);
    for (const model::RecordedStep& step : rank->recordedSteps) {
        const auto [first, end] = rowsOfStep.equal_range(step.number);
        const auto found = std::find_if(first, end, [&](const auto& entry) {
            return !rows[entry.second].recorded &&
                   (!severalDevices || rows[entry.second].device == step.device);
        });
        if (found == end && measured) // it does not describe this timeline
            continue;
        if (found == end)
            rows.push_back(
                {rank, step.device ? step.device : rank->device,
                 step.number ? std::optional(model::Step{*step.number, {}, false}) : std::nullopt});
        Breakdown& row = found != end ? rows[found->second] : rows.back();
        const DeviceTime own = row.time.value_or(DeviceTime{});
        row.time = {{own.span.startNs,
                     own.span.startNs + step.computingNs + step.exposedCommunicationNs + step.freeNs},
                    step.computingNs,
                    step.communicationNs,
                    step.exposedCommunicationNs,
                    step.freeNs,
                    own.exposedCopyNs,
                    step.bubbleNs};
        row.preparingNs = step.preparingNs ? step.preparingNs : row.preparingNs;
        row.recorded = true;
    }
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
    of.add("computing_ns", Words::tr("Compute"), Unit::Duration, ofTime(&DeviceTime::computingNs));
    of.add("exposed_communication_ns", Words::tr("Exposed comm."), Unit::Duration,
           ofTime(&DeviceTime::exposedCommunicationNs));
    of.add("free_ns", "", Unit::Duration, ofTime(&DeviceTime::freeNs));
    of.add("exposed_copy_ns", Words::tr("Copies"), Unit::Duration, ofTime(&DeviceTime::exposedCopyNs));
    of.add("idle_ns", Words::tr("Idle in span"), Unit::Duration, ofTime([](const DeviceTime& time) {
               return std::max<model::Nanos>(0, time.freeNs - time.exposedCopyNs);
           }));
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
    for (Breakdown& row : rows) {
        if (row.step && row.step->onHost && row.time)
            row.preparingNs = row.time->span.startNs - row.step->time.startNs;
    }
    useRecordedSteps(rank, rows);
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
           [](Row row) { return row.step && row.step->onHost ? Cell{row.step->time.durationNs()} : Cell{}; });
    of.add("preparing_ns", Words::tr("Preparing"), Unit::Duration, &Breakdown::preparingNs);
    addDeviceTime(of);
    of.add("bubble_ns", Words::tr("Bubble"), Unit::Duration, ofTime(&DeviceTime::bubbleNs));
    of.add("source", "", Unit::Text, [](Row row) { return row.recorded ? "profiler" : "computed"; });
    return std::move(of.table);
}

model::Table totalsTable(std::vector<Breakdown> rows) {
    model::TableOf<Breakdown> of = breakdownTable("totals", std::move(rows));
    addDeviceTime(of);
    return std::move(of.table);
}

} // namespace analysis
