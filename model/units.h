// Numbers as people read and type them.
#pragma once

#include "model/table.h"

namespace model {

// Four significant digits: "293.1 ms".
std::string formatDuration(Nanos durationNs);
// With as many decimals as it takes to tell apart times that lie resolutionNs apart: "1.204 5 s".
std::string formatTime(Nanos timeNs, Nanos resolutionNs = 1);
// "1,234,567"
std::string formatCount(std::int64_t count);
// In multiples of 1024, as the profilers count: "1.160 GB".
std::string formatBytes(std::int64_t bytes);
std::string formatNumber(double value);
// "25%", or "3.1e-07" for what is too small for that.
std::string formatError(double error);

// "by_api" as "By API".
std::string titleOfId(std::string id);

std::string humanText(const Cell& cell, Unit unit);
// A change, which always has its sign: "+1.200 ms".
inline std::string signedText(const Cell& cell, Unit unit) {
    const auto* integer = std::get_if<std::int64_t>(&cell);
    const auto* number = std::get_if<double>(&cell);
    return ((integer && *integer > 0) || (number && *number > 0) ? "+" : "") + humanText(cell, unit);
}
// A column whose id starts with diff_ holds changes, of which more is worse.
inline bool holdsChanges(const Column& column) {
    return column.id.starts_with("diff_");
}
// Such a column holds ids like "warning". Scripts and exports get them as they are, and readers a
// translation.
inline bool holdsIds(const Column& column) {
    static constexpr std::array<std::string_view, 15> ids{"verdict",       "acc_check_verdict",
                                                          "older_verdict", "forward",
                                                          "backward",      "result",
                                                          "impact",        "blame",
                                                          "pass",          "side",
                                                          "state",         "arrival",
                                                          "scope",         "topic",
                                                          "msprobe"};
    // A table that is titled by its ids, as a query's result is, shows what is stored.
    return column.unit == Unit::Text && column.title != column.id && std::ranges::count(ids, column.id) > 0;
}
inline std::string shownText(const Column& column, std::size_t row) {
    return (holdsChanges(column) ? signedText : humanText)(column.value(row), column.unit);
}
// Every digit, with no unit and no grouping. Unknown is empty.
std::string exactText(const Cell& cell);

// Reads "1.5 ms", "-20us", "3 µs", "2s" or "40ns". A number without a unit is in microseconds, as in traces.
std::optional<Nanos> parseDuration(std::string_view text);

// Converts decimal text, in any JSON notation, times 10^scale to an integer without floating point. Further
// digits round to the nearest, halves away from zero. Nothing when it is no number or exceeds maxTimeNs.
std::optional<std::int64_t> parseScaledDecimal(std::string_view text, int scale);

} // namespace model
