// Bytes read in order, from a file or through a decoder.
#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <vector>

namespace importers {

class ByteStream {
public:
    virtual ~ByteStream() = default;

    // Gives fewer bytes than asked only at the end, or where damage stops the reading.
    virtual std::size_t read(char* buffer, std::size_t size) = 0;
    virtual void seek(std::uint64_t offset) = 0;
    // How many bytes of the file on disk have been used.
    virtual std::uint64_t filePosition() const = 0;
    // Why the data stopped early or cannot be trusted; empty if all is well.
    virtual QString damage() const = 0;

protected:
    void skip(std::uint64_t count) {
        std::vector<char> scratch(64 << 10);
        while (count > 0) {
            const std::size_t got = read(scratch.data(), std::min<std::uint64_t>(count, scratch.size()));
            if (got == 0)
                return;
            count -= got;
        }
    }
};

// A place where a decoder can start afresh.
struct SeekPoint {
    std::uint64_t decodedOffset = 0;
    std::uint64_t encodedOffset = 0;
    int bits = 0; // gzip: how many bits of the byte before belong to the next block
    std::vector<unsigned char> window;

    void archive(auto& stream) { stream(decodedOffset, encodedOffset, bits, window); }
};

// The last point at or before the offset, or null.
inline const SeekPoint* seekPointBefore(const std::vector<SeekPoint>& points, std::uint64_t decodedOffset) {
    const auto after = std::ranges::upper_bound(points, decodedOffset, {}, &SeekPoint::decodedOffset);
    return after == points.begin() ? nullptr : &*std::prev(after);
}

// A decoder either records points while it reads from the start, or seeks by those recorded earlier.
struct SeekPoints {
    std::vector<SeekPoint>* record = nullptr;
    const std::vector<SeekPoint>* use = nullptr;

    const SeekPoint* before(std::uint64_t offset) const {
        return use ? seekPointBefore(*use, offset) : nullptr;
    }
    bool due(std::uint64_t offset, std::uint64_t spacing) const {
        return record && offset >= (record->empty() ? 0 : record->back().decodedOffset) + spacing;
    }
};

// Reads all members as one stream.
std::unique_ptr<ByteStream> decodeGzip(std::unique_ptr<ByteStream> compressed, SeekPoints points);
// Gives UTF-8.
std::unique_ptr<ByteStream> decodeUtf16(std::unique_ptr<ByteStream> encoded, bool bigEndian,
                                        SeekPoints points);

} // namespace importers
