// What is kept of each event until the whole trace has been read.
#pragma once

#include "importers/trace/key_pool.h"
#include "importers/trace/problems.h"
#include "model/slice_layout.h"

#include <array>

namespace importers::trace {

// The third part of a lane's key. A thread's Python frames and a stream's annotations cross the edges of its
// other slices, so each gets a track of its own. An async lane has its category in place of a tid.
namespace sublane {
constexpr std::string_view main = "0";
constexpr std::string_view python = "1";
constexpr std::string_view annotations = "2";
constexpr std::string_view instants = "3";
constexpr std::string_view async = "4";
} // namespace sublane

// The text of Track::thread.
inline std::string threadKey(const KeyPool<3>::Parts& lane) {
    return std::string(lane[0]).append("/").append(lane[1]);
}

struct Keys {
    KeyPool<4> labels;    // name, category, Ascend's task type, packed details
    KeyPool<3> lanes;     // pid, tid, sublane
    KeyPool<4> series;    // pid, name, argument, instance
    KeyPool<3> pairs;     // what a begin and its end share
    KeyPool<1> flowKinds; // category
    KeyPool<2> flowIds;   // scope and text of the ids that are no decimal numbers

    void archive(auto& stream) { stream(labels, lanes, series, pairs, flowKinds, flowIds); }
};

struct Edge {
    model::Nanos timeNs = 0;
    Place place = 0;
    std::uint32_t pair = 0;
    std::uint32_t lane = 0;
    model::LabelId label = 0;
    std::uint32_t link = 0;
    bool begins = false;
};

struct FlowPoint {
    // An id of up to 28 digits is held exactly in idHigh and idLow. Any other is an index into Keys::flowIds.
    static constexpr std::uint32_t pooledId = 0xFFFF'FFFF;
    enum Phase : std::uint8_t { Start, Through, End, EndOnNext };

    model::Nanos timeNs;
    std::uint64_t idLow;
    std::uint32_t idHigh;
    std::uint32_t lane;
    Place place;
    Phase phase;
};

struct FlowPointCodec {
    using Record = FlowPoint;
    using Fields = std::array<std::int64_t, 5>;

    static Fields fieldsOf(const FlowPoint& point) {
        return {point.timeNs, static_cast<std::int64_t>(point.idLow), point.idHigh,
                std::int64_t{point.lane} << 2 | point.phase, static_cast<std::int64_t>(point.place)};
    }
    static FlowPoint recordOf(const Fields& fields) {
        return {fields[0],
                static_cast<std::uint64_t>(fields[1]),
                static_cast<std::uint32_t>(fields[2]),
                static_cast<std::uint32_t>(fields[3] >> 2),
                static_cast<Place>(fields[4]),
                static_cast<FlowPoint::Phase>(fields[3] & 3)};
    }
    // The points of a flow come together, as they were written.
    static bool before(const FlowPoint& a, const FlowPoint& b) {
        if (a.idHigh != b.idHigh)
            return a.idHigh < b.idHigh;
        return a.idLow != b.idLow ? a.idLow < b.idLow : a.place < b.place;
    }
};

using FlowPoints = model::PackedRecords<FlowPointCodec>;

// One of Kineto's allocations or frees.
struct MemoryEvent {
    model::Nanos timeNs = 0;
    std::int64_t bytes = 0;     // negative for a free
    std::int64_t address = 0;   // 0 in traces of 2021
    std::int64_t allocated = 0; // afterwards; -1 if it is not recorded, as for `reserved`
    std::int64_t reserved = 0;
    std::uint32_t lane = 0;
    std::int16_t deviceType = 0;
    std::int16_t device = 0;
};

// The link that a correlation id stands for.
constexpr std::uint32_t linkOf(std::uint64_t id) {
    return static_cast<std::uint32_t>(id + 1); // Ascend's "none", 4294967295, becomes ours
}

struct Metadata {
    std::string pid;
    std::string tid;
    std::string name;
    std::string value;

    void archive(auto& stream) { stream(pid, tid, name, value); }
};

struct HeaderField {
    std::string key;
    std::string json; // a string's text, or any other value as written
    Place place = 0;

    void archive(auto& stream) { stream(key, json, place); }
};

template <typename Record>
struct Keyed {
    std::uint32_t key;
    Record record;
};

} // namespace importers::trace
