// Counts what was repaired or dropped while a trace was read, and where each kind first happened.
#pragma once

#include "importers/io/lenient_json.h"
#include "model/diagnostic.h"

#include <QStringList>

#include <map>

namespace importers::trace {

// A place in a rank's files: the file's index above the byte offset. Slices::source holds these.
using Place = std::uint64_t;
constexpr int offsetBits = 44;

constexpr Place placeOf(std::size_t file, std::uint64_t offset) {
    return std::uint64_t{file} << offsetBits | offset;
}
constexpr std::size_t fileOf(Place place) {
    return place >> offsetBits;
}
constexpr std::uint64_t offsetOf(Place place) {
    return place & ((std::uint64_t{1} << offsetBits) - 1);
}

// Continues the numbers of JsonRepair.
enum class Problem : std::uint8_t {
    EndsEarly = 32,
    Unreadable,
    TextAfterEnd,
    BadTime,
    NeverTimed,
    UnknownPhase,
    UnshownPhase,
    CounterWithoutValue,
    EndWithoutBegin,
    BeginWithoutEnd,
    UnboundFlow,
    BadBaseTime,
};

class Problems {
public:
    void add(Problem problem, Place place) { add(static_cast<int>(problem), {1, place}); }
    void add(JsonRepair repair, Place place) { add(static_cast<int>(repair), {1, place}); }
    void add(const Problems& other);
    void clear() { m_tallies.clear(); }
    bool has(Problem problem) const {
        return std::ranges::any_of(m_tallies, [problem](const auto& entry) {
            return entry.first.second == static_cast<int>(problem);
        });
    }

    model::Diagnostics describe(const QStringList& files) const;
    void archive(auto& stream) { stream(m_tallies); }

private:
    struct Tally {
        std::int64_t count = 0;
        Place first = 0;
    };
    void add(int kind, Tally tally);

    std::map<std::pair<std::size_t, int>, Tally> m_tallies; // by file and kind
};

} // namespace importers::trace
