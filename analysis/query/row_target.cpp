#include "analysis/query/row_target.h"

#include "analysis/query/result_rows.h"

namespace analysis::query {
namespace {

bool holdsSliceIds(const model::Column& column) {
    return bareName(column.id).ends_with("slice_id");
}

bool holdsMoments(const model::Column& column) {
    return column.unit == model::Unit::ClockTime || column.unit == model::Unit::AxisTime;
}

std::optional<std::int64_t> resultInteger(const model::Column* column, std::size_t row) {
    const model::Cell cell = column ? column->value(row) : model::Cell{};
    const auto* integer = std::get_if<std::int64_t>(&cell);
    return integer ? std::optional(*integer) : std::nullopt;
}

struct RowTime {
    model::TimeRange time;
    bool onAxis = false;
};

// From the first time to the next of its kind, or for the duration.
std::optional<RowTime> timeOfResultRow(const model::Table& result, std::size_t row) {
    const auto timeIn = [row](const model::Column* column) {
        const std::optional<std::int64_t> time = resultInteger(column, row);
        return time && *time >= -model::maxTimeNs && *time <= model::maxTimeNs ? time : std::nullopt;
    };
    // The critical path's start_ns is on another rank's clock.
    const model::Column* first =
        result.column("own_start_ns") ? result.column("own_start_ns") : result.column("start_ns");
    const model::Column* second = nullptr;
    for (const model::Column& column : result.columns) {
        if (!holdsMoments(column) || !timeIn(&column) || &column == first)
            continue;
        if (!first)
            first = &column;
        else if (!second && column.unit == first->unit)
            second = &column;
    }
    const std::optional<model::Nanos> startNs = timeIn(first);
    if (!startNs)
        return std::nullopt;
    const auto lengthNs = timeIn(result.column(result.column("duration_ns") ? "duration_ns" : "wall_ns"));
    const model::Nanos endNs =
        lengthNs ? *startNs + std::min(*lengthNs, model::maxDurationNs) : timeIn(second).value_or(*startNs);
    return RowTime{{std::min(*startNs, endNs), std::max(*startNs, endNs)},
                   first->unit == model::Unit::AxisTime};
}

// Without a length, any that starts there.
model::SliceId sliceCalledAt(const model::Rank& rank, const std::string& name, model::TimeRange time) {
    for (const model::Track& track : rank.tracks) {
        for (std::size_t depth = 0; depth < track.rowCount(); ++depth) {
            const model::SliceRange row = track.row(depth);
            for (model::SliceId id = rank.slices.firstStartingFrom(row, time.startNs);
                 id < row.end && rank.slices.startNs[id] == time.startNs; ++id) {
                if (rank.name(id) == name && (time.durationNs() == 0 || rank.slices.time(id) == time))
                    return id;
            }
        }
    }
    return model::noSlice;
}

} // namespace

bool leadsToTimeline(const model::Table& result) {
    return std::ranges::any_of(result.columns, holdsSliceIds) ||
           std::ranges::any_of(result.columns, holdsMoments);
}

RowTarget targetOf(const model::Table& result, std::size_t row, const SliceIds& ids,
                   const std::vector<model::RankOnAxis>& ranks) {
    for (const model::Column& column : result.columns) {
        const std::optional<std::int64_t> id =
            holdsSliceIds(column) ? resultInteger(&column, row) : std::nullopt;
        if (const model::SliceRef slice = ids.sliceOf(id.value_or(-1)))
            return {slice};
    }
    const std::optional<RowTime> when = timeOfResultRow(result, row);
    const std::optional<std::int64_t> number = resultInteger(result.column("rank"), row);
    const model::Cell name = result.column("name") ? result.column("name")->value(row) : model::Cell{};
    RowTarget target;
    for (const model::RankOnAxis& on : ranks) {
        if (!when || (number && on.rank->number != number))
            continue;
        const model::TimeRange whole = when->onAxis ? on.toAxis(on.rank->wholeTime) : on.rank->wholeTime;
        if (when->time.endNs < whole.startNs || when->time.startNs > whole.endNs)
            continue;
        const model::TimeRange inside = when->time.clippedTo(whole);
        const model::TimeRange raw = when->onAxis ? on.toRaw(inside) : inside;
        const auto* text = std::get_if<std::string>(&name);
        if (const model::SliceRef slice{on.rank, text ? sliceCalledAt(*on.rank, *text, raw) : model::noSlice})
            return {slice};
        target.time = target.time.value_or(on.toAxis(raw));
    }
    return target;
}

} // namespace analysis::query
