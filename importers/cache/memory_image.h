// Copies objects to a file and back as they lie in memory, which only the very same build can read.
//
// It takes plain values, strings, vectors, maps, and classes that list their state in archive(). What was
// read means nothing until finish() has agreed. No length counts beyond the bytes that the file still has.
#pragma once

#include "model/hash.h"

#include <QIODevice>

#include <memory>
#include <vector>

namespace importers {

template <bool Reads>
class MemoryImage {
public:
    static constexpr bool reads = Reads;

    explicit MemoryImage(QIODevice& device)
        : m_device(device), m_left(Reads ? device.size() - device.pos() : 0) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (copy(values), ...);
    }

    template <typename T>
    void array(std::unique_ptr<T[]>& values, std::size_t& size) {
        size = length(size, sizeof(T));
        if constexpr (Reads)
            values = std::make_unique_for_overwrite<T[]>(size);
        bytes(values.get(), size * sizeof(T));
    }

    // For items that have no archive(). Each must take at least eight bytes.
    template <typename T, typename Copy>
    void each(std::vector<T>& items, const Copy& copyItem) {
        const std::size_t size = length(items.size(), 8);
        for (std::size_t i = 0; i < size && m_good; ++i)
            copyItem(Reads ? items.emplace_back() : items[i]);
    }

    // Writes a count, or reads one.
    std::size_t length(std::uint64_t count, std::size_t leastBytesEach) {
        copy(count);
        m_good = m_good && (!Reads || count <= m_left / leastBytesEach);
        return m_good || !Reads ? count : 0;
    }

    bool good() const { return m_good; }

    // Writes the checksum, or compares it.
    bool finish() {
        const std::uint64_t expected = m_hash;
        std::uint64_t stored = expected;
        copy(stored);
        return m_good && stored == expected && m_left == 0;
    }

private:
    template <typename T>
    void copy(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes(&value, sizeof value);
        } else if constexpr (requires { value.archive(*this); }) {
            value.archive(*this);
        } else if constexpr (requires { value.second; }) {
            (*this)(value.first, value.second);
        } else if constexpr (requires { typename T::mapped_type; }) {
            using Entries = std::vector<std::pair<typename T::key_type, typename T::mapped_type>>;
            Entries entries(value.begin(), value.end());
            copy(entries);
            if constexpr (Reads)
                value = T(entries.begin(), entries.end());
        } else if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
            value.resize(length(value.size(), sizeof(typename T::value_type)));
            bytes(value.data(), value.size() * sizeof(typename T::value_type));
        } else {
            each(value, [this](auto& item) { this->copy(item); });
        }
    }

    void bytes(void* data, std::size_t size) {
        constexpr std::size_t pieceBytes = 256 << 10; // hashed while it is still in the processor's cache
        for (std::size_t at = 0; at < size && m_good; at += pieceBytes) {
            char* const piece = static_cast<char*>(data) + at;
            const auto count = static_cast<qint64>(std::min(pieceBytes, size - at));
            m_good = (Reads ? m_device.read(piece, count) : m_device.write(piece, count)) == count;
            m_left -= Reads && m_good ? count : 0;
            m_hash = model::hashOf({piece, static_cast<std::size_t>(m_good ? count : 0)}, m_hash);
        }
    }

    QIODevice& m_device;
    std::uint64_t m_left;
    std::uint64_t m_hash = 0;
    bool m_good = true;
};

using ImageReader = MemoryImage<true>;
using ImageWriter = MemoryImage<false>;

} // namespace importers
