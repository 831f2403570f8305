// The titles of profilers' columns, whose spelling and units change between versions.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace importers {

struct ColumnTitle {
    std::string_view name; // "Start Time"
    std::string_view unit; // "us"
};

// Full-width letters, digits and signs, which a Chinese keyboard types, become their ASCII twins.
std::string halfWidth(std::string_view text);
// Whether the cells under this title are text, even if they look like numbers, as the shape 32,100 does.
bool holdsNames(std::string_view title);
ColumnTitle splitTitle(std::string_view title);
// Lower-case letters and digits only, for comparing.
std::string looseText(std::string_view name);
// "Read(MB/s)" gives "read_mb_s", and "deviceId" gives "device_id".
std::string snakeCase(std::string_view title);

// The power of ten that turns the unit into nanoseconds.
std::optional<int> timeScaleOf(std::string_view unit);
// How many bytes the unit is. Profilers' KB and MB are multiples of 1024.
std::optional<double> byteScaleOf(std::string_view unit);

} // namespace importers
