#include "analysis/overview/step_walls.h"

#include "analysis/attribution/attribution.h"
#include "analysis/median.h"
#include "analysis/steps/device_work.h"
#include "analysis/words.h"
#include "model/intervals.h"

namespace analysis {
namespace {

using model::WallPart;

std::vector<model::SliceId> hostWorkOf(const model::Rank& rank) {
    std::vector<model::SliceId> ids = hostSlices(rank, {}, rank.wholeTime, [&](model::SliceId id) {
        return rank.slices.kind[id] == model::SliceKind::HostCollective || isCalledOperator(rank, id);
    });
    std::ranges::stable_sort(ids, {}, [&](model::SliceId id) { return rank.slices.startNs[id]; });
    return ids;
}

void findWallTimes(model::StepWalls& walls) {
    const model::Rank& rank = *walls.rank;
    if (rank.steps.empty()) {
        model::TimeRange whole = rank.slices.time(walls.work.front());
        for (const model::SliceId id : walls.work)
            whole = whole.united(rank.slices.time(id));
        for (const model::Launch& launch : rank.launches)
            whole.startNs = std::min(whole.startNs, rank.slices.startNs[launch.origin()]);
        walls.steps.push_back({{}, whole});
        return;
    }
    for (const model::Step& step : rank.steps)
        walls.steps.push_back({.number = step.number,
                               .time = step.time,
                               .hostNs = step.onHost ? std::optional(step.time.durationNs()) : std::nullopt});
    for (const model::SliceId id : walls.work) {
        // Work of unknown origin may be a later step's, and must not stretch the one in which it starts.
        if (const model::Launch* launch = walls.onHost ? nullptr : rank.launchOf(id)) {
            if (const model::Step* step = rank.stepAt(rank.slices.startNs[launch->origin()])) {
                model::Nanos& endNs =
                    walls.steps[static_cast<std::size_t>(step - rank.steps.data())].time.endNs;
                endNs = std::max(endNs, rank.slices.endNs(id));
            }
        }
    }
    for (std::size_t i = 1; i < walls.steps.size(); ++i) {
        model::TimeRange& time = walls.steps[i].time;
        time.startNs = std::max(time.startNs, walls.steps[i - 1].time.endNs);
        time.endNs = std::max(time.endNs, time.startNs);
    }
}

void splitWallTimes(model::StepWalls& walls) {
    std::array<model::Intervals, 3> busy; // by part
    for (const model::SliceId id : walls.work)
        busy[static_cast<std::size_t>(partOfWork(walls.rank->slices.kind[id]))].push_back(
            walls.rank->slices.time(id));
    const model::Intervals compute = model::merged(std::move(busy[0]));
    const model::Intervals communication = model::merged(std::move(busy[1]));
    const model::Intervals exposed = model::without(communication, compute);
    const model::Intervals copies =
        model::without(model::without(model::merged(std::move(busy[2])), compute), communication);
    for (model::StepWall& step : walls.steps) {
        step.partsNs = {lengthWithin(compute, step.time), lengthWithin(exposed, step.time),
                        lengthWithin(copies, step.time), 0};
        step.partsNs.back() = step.time.durationNs() - step.partsNs[0] - step.partsNs[1] - step.partsNs[2];
        step.overlappedNs = lengthWithin(communication, step.time) - step[WallPart::Communication];
    }
}

// An outlier lies more than three deviations, as the median estimates them, from the median. That limit is
// kept between a tenth and a quarter of the median. Of two steps, only the first can be one, as warm-up.
void markOutliers(model::StepWalls& walls) {
    std::vector<model::Nanos> values;
    values.reserve(walls.steps.size());
    for (const model::StepWall& step : walls.steps)
        values.push_back(step.time.durationNs());
    walls.medianNs = medianOf(values);
    const auto distanceNs = [&](const model::StepWall& step) {
        return std::abs(step.time.durationNs() - walls.medianNs);
    };
    std::ranges::transform(walls.steps, values.begin(), distanceNs);
    const auto medianNs = static_cast<double>(walls.medianNs);
    const double limitNs = std::clamp(3 * deviationOf(values), 0.1 * medianNs, 0.25 * medianNs);
    for (std::size_t i = 0; i < walls.steps.size(); ++i) {
        walls.steps[i].outlier =
            (walls.steps.size() > 2 || (i == 0 && walls.steps[i].time.durationNs() > walls.medianNs)) &&
            static_cast<double>(distanceNs(walls.steps[i])) > limitNs;
        // Of two that are as near, the first may be warm-up.
        if (distanceNs(walls.steps[i]) <=
            distanceNs(walls.steps[walls.typical]) + (walls.typical == 0 ? 1 : -1))
            walls.typical = i;
    }
}

} // namespace

std::vector<model::StepWalls> measureStepWalls(const model::RankPtr& rank) {
    std::vector<model::StepWalls> devices;
    for (auto& [device, work] : deviceWorkOf(*rank)) {
        model::StepWalls walls{rank, device, work.empty()};
        walls.work = walls.onHost ? hostWorkOf(*rank) : std::move(work);
        if (walls.work.empty())
            continue;
        findWallTimes(walls);
        splitWallTimes(walls);
        markOutliers(walls);
        devices.push_back(std::move(walls));
    }
    return devices;
}

const model::StepWall& chosenStep(const model::StepWalls& walls, std::optional<int> number) {
    const auto found = std::ranges::find(walls.steps, number, &model::StepWall::number);
    return found != walls.steps.end() ? *found : walls.steps[walls.typical];
}

std::span<const model::SliceId> workAround(const model::StepWalls& walls, model::TimeRange time) {
    const model::Slices& slices = walls.rank->slices;
    const auto end = std::ranges::upper_bound(walls.work, time.endNs, {},
                                              [&](model::SliceId id) { return slices.startNs[id]; });
    return {std::find_if(walls.work.begin(), end,
                         [&](model::SliceId id) { return slices.endNs(id) >= time.startNs; }),
            end};
}

WallPart partOfWork(model::SliceKind kind) {
    if (kind == model::SliceKind::Collective || kind == model::SliceKind::HostCollective)
        return WallPart::Communication;
    return kind == model::SliceKind::Copy ? WallPart::Copies : WallPart::Compute;
}

std::string partName(WallPart part, bool onHost) {
    switch (part) {
    case WallPart::Compute: return Words::tr("Compute");
    case WallPart::Communication: return Words::tr("Exposed communication");
    case WallPart::Copies: return Words::tr("Copies");
    case WallPart::Idle: break;
    }
    return onHost ? Words::tr("Outside operators") : Words::tr("Idle");
}

model::Table wallTable(const std::vector<const model::StepWalls*>& devices, std::optional<int> onlyStep) {
    using model::Unit;
    struct Row : model::StepWall {
        std::optional<int> rank, device;
    };
    std::vector<Row> rows;
    for (const model::StepWalls* walls : devices) {
        for (const model::StepWall& step : walls->steps) {
            if (!onlyStep || step.number == onlyStep)
                rows.push_back({step, walls->rank->number, walls->device});
        }
    }
    model::TableOf<Row> of("wall_time", std::move(rows));
    of.add("rank", Words::tr("Rank"), Unit::Id, &Row::rank);
    of.add("device", "", Unit::Id, &Row::device);
    of.add("step", Words::tr("Step"), Unit::Id, &Row::number);
    of.add("start_ns", "", Unit::ClockTime, [](const Row& row) { return row.time.startNs; });
    of.add("wall_ns", Words::tr("Wall time"), Unit::Duration,
           [](const Row& row) { return row.time.durationNs(); });
    constexpr const char* ids[] = {"compute_ns", "exposed_communication_ns", "copies_ns", "idle_ns"};
    for (std::size_t part = 0; part < model::wallPartCount; ++part)
        of.add(ids[part], partName(static_cast<WallPart>(part), false), Unit::Duration,
               [part](const Row& row) { return row.partsNs[part]; });
    of.add("idle_share", Words::tr("Idle %"), Unit::Share,
           [](const Row& row) { return model::shareOf(row[WallPart::Idle], row.time.durationNs()); });
    of.add("overlapped_ns", Words::tr("Overlapped"), Unit::Duration, &Row::overlappedNs);
    of.add("outlier", Words::tr("Outlier"), Unit::Id, &Row::outlier);
    return std::move(of.table);
}

} // namespace analysis
