// What is kept of each event until the whole trace has been read.
#pragma once

#include "importers/trace/problems.h"
#include "model/hash.h"
#include "model/slice_layout.h"

#include <array>
#include <cstring>

namespace importers::trace {

// Interns tuples of N texts with one hash.
template <std::size_t N>
class KeyPool {
public:
    using Parts = std::array<std::string_view, N>;

    // A few keys make up most of a trace. Those are recognised where they lie, without joining their parts.
    std::uint32_t intern(const Parts& parts) {
        std::uint32_t& recent = m_recent[glanceAt(parts)];
        if (recent >= size() || !holds(recent, parts))
            recent = internJoined(parts);
        return recent;
    }

    Parts operator[](std::uint32_t id) const {
        const std::string_view key = m_pool[id];
        Parts parts;
        std::size_t at = headerSize;
        for (std::size_t i = 0; i < N; ++i) {
            std::uint32_t length = 0;
            std::memcpy(&length, key.data() + i * sizeof length, sizeof length);
            parts[i] = key.substr(at, length);
            at += length;
        }
        return parts;
    }

    // Interns all of another pool's keys, and gives their ids here.
    std::vector<std::uint32_t> absorb(const KeyPool& other) {
        std::vector<std::uint32_t> ids(other.size());
        for (std::uint32_t id = 0; id < ids.size(); ++id)
            ids[id] = m_pool.intern(other.m_pool[id]);
        return ids;
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_pool.size()); }
    void clear() { m_pool.clear(); }
    void archive(auto& stream) { stream(m_pool); }

private:
    static constexpr std::size_t headerSize = N * sizeof(std::uint32_t);

    // The first eight bytes; or all of a shorter text, in a way that tells it from others of its length.
    static std::uint64_t headOf(std::string_view text) {
        const char* const first = text.data();
        const std::size_t size = text.size();
        if (size >= 8)
            return model::wordAt(first);
        if (size >= 4)
            return std::uint64_t{model::wordAt<std::uint32_t>(first + size - 4)} << 32 |
                   model::wordAt<std::uint32_t>(first);
        const auto byte = [first](std::size_t at) -> std::uint64_t {
            return static_cast<unsigned char>(first[at]);
        };
        return size == 0 ? 0 : byte(0) | byte(size / 2) << 8 | byte(size - 1) << 16;
    }

    static std::uint8_t glanceAt(const Parts& parts) {
        std::uint64_t mixed = 0;
#pragma GCC unroll 4
        for (const std::string_view part : parts) {
            const std::uint64_t tail = part.size() > 8 ? model::wordAt(&part.back() - 7) : 0;
            mixed = (std::rotl(mixed, 23) + headOf(part) + std::rotl(tail, 29) + part.size()) *
                    0x9E37'79B9'7F4A'7C15;
        }
        return static_cast<std::uint8_t>(mixed >> 56);
    }

    bool holds(std::uint32_t id, const Parts& parts) const {
        const char* const key = m_pool[id].data();
        const char* text = key + headerSize;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < N; ++i) {
            const std::string_view own(text, model::wordAt<std::uint32_t>(key + i * sizeof(std::uint32_t)));
            if (own.size() != parts[i].size() ||
                (own.size() > 8 ? own != parts[i] : headOf(own) != headOf(parts[i])))
                return false;
            text += own.size();
        }
        return true;
    }

    std::uint32_t internJoined(const Parts& parts) {
        std::size_t size = headerSize;
        for (const std::string_view part : parts)
            size += part.size();
        if (m_key.size() < size)
            m_key.resize(size);
        char* out = m_key.data() + headerSize;
        for (std::size_t i = 0; i < N; ++i) {
            const auto length = static_cast<std::uint32_t>(parts[i].size());
            std::memcpy(m_key.data() + i * sizeof length, &length, sizeof length);
            out = std::copy(parts[i].begin(), parts[i].end(), out);
        }
        return m_pool.intern({m_key.data(), size});
    }

    model::StringPool m_pool;
    std::string m_key;
    std::array<std::uint32_t, 256> m_recent{}; // guesses, which may have outlived their keys
};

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
