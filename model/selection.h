// Ways to point at a part of a profile: a slice, an area, a marker, the hits of a search.
#pragma once

#include "model/rank.h"

#include <bit>
#include <map>

namespace model {

struct SliceRef {
    RankPtr rank;
    SliceId id = noSlice;

    explicit operator bool() const { return rank && id != noSlice; }
    bool operator==(const SliceRef&) const = default;
};

// Puts ranks on one time axis: axis time = the rank's own time - its shift.
struct RankOnAxis {
    RankPtr rank;
    Nanos shiftNs = 0;

    TimeRange toAxis(TimeRange raw) const { return raw.shifted(-shiftNs); }
    TimeRange toRaw(TimeRange axis) const { return axis.shifted(shiftNs); }
    bool operator==(const RankOnAxis&) const = default;
};

// The rows and counters of one rank that an area covers.
struct AreaPart {
    RankOnAxis on;
    std::vector<SliceRange> rows;
    std::vector<std::uint32_t> counters;

    bool operator==(const AreaPart&) const = default;
};

struct Area {
    TimeRange time; // on the axis
    std::vector<AreaPart> parts;

    bool operator==(const Area&) const = default;
};

// A flag when its time has no length.
struct Marker {
    TimeRange time; // on the axis
    std::string name;
    std::uint32_t rgb = 0;
    std::string rankPath; // it moves with this rank when the alignment changes

    bool operator==(const Marker&) const = default;
};

// A slice of one of several ranks, small enough to list by the million.
struct Hit {
    std::uint32_t rank = 0;
    SliceId id = noSlice;
};

struct SliceList {
    std::vector<RankOnAxis> ranks;
    std::vector<Hit> hits;

    SliceRef operator[](std::size_t index) const { return {ranks[hits[index].rank].rank, hits[index].id}; }
    Nanos axisStartNs(Hit hit) const {
        return ranks[hit.rank].rank->slices.startNs[hit.id] - ranks[hit.rank].shiftNs;
    }
    // For a list in order of time.
    std::size_t firstFrom(Nanos axisNs) const {
        return static_cast<std::size_t>(
            std::ranges::lower_bound(hits, axisNs, {}, [this](Hit hit) { return axisStartNs(hit); }) -
            hits.begin());
    }
};

// One bit for each slice of a rank.
class SliceSet {
public:
    explicit SliceSet(std::size_t size = 0) : m_words(size / 64 + 1) {}

    void insert(SliceId id) { m_words[id / 64] |= std::uint64_t{1} << (id % 64); }
    bool contains(SliceId id) const { return (m_words[id / 64] >> (id % 64) & 1) != 0; }
    // The first member in the range, or noSlice.
    SliceId firstIn(SliceRange range) const {
        for (std::size_t id = range.begin; id < range.end; id = (id / 64 + 1) * 64) {
            if (const std::uint64_t rest = m_words[id / 64] >> (id % 64); rest != 0) {
                id += static_cast<std::size_t>(std::countr_zero(rest));
                return id < range.end ? static_cast<SliceId>(id) : noSlice;
            }
        }
        return noSlice;
    }
    std::size_t countIn(SliceRange range) const {
        std::size_t count = 0;
        for (std::size_t id = range.begin; id < range.end; id = (id / 64 + 1) * 64) {
            const std::uint64_t wanted =
                range.end - id >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << (range.end - id)) - 1;
            count += static_cast<std::size_t>(std::popcount(m_words[id / 64] >> (id % 64) & wanted));
        }
        return count;
    }

private:
    std::vector<std::uint64_t> m_words;
};

struct SearchQuery {
    std::string text;
    bool matchCase = false;
    bool wholeWord = false;
    bool regex = false;

    bool operator==(const SearchQuery&) const = default;
};

struct SearchResult {
    SliceList list;                       // by start on the axis
    std::map<const Rank*, SliceSet> sets; // the same hits, for drawing
    std::string error;                    // why the search could not run, or not run to its end
};

} // namespace model
