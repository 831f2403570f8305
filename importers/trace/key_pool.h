// Interns tuples of N texts with one hash.
#pragma once

#include "model/hash.h"
#include "model/string_pool.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string>
#include <vector>

namespace importers::trace {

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
            parts[i] = key.substr(at, lengthOf(key.data(), i));
            at += parts[i].size();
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

    static std::uint32_t lengthOf(const char* key, std::size_t part) {
        return model::wordAt<std::uint32_t>(key + part * sizeof(std::uint32_t));
    }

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
            const std::string_view own(text, lengthOf(key, i));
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

} // namespace importers::trace
