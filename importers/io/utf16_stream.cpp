// UTF-16, as Notepad and PowerShell save text, read as UTF-8.
#include "importers/io/byte_stream.h"

#include <cstring>

namespace importers {
namespace {

class Utf16Stream final : public ByteStream {
public:
    Utf16Stream(std::unique_ptr<ByteStream> encoded, bool bigEndian, SeekPoints points)
        : m_source(std::move(encoded)), m_bigEndian(bigEndian), m_points(points) {}

    std::size_t read(char* buffer, std::size_t size) override {
        std::size_t done = 0;
        while (done < size && (m_used < static_cast<std::size_t>(m_chunk.size()) || decodeChunk())) {
            const std::size_t count =
                std::min(size - done, static_cast<std::size_t>(m_chunk.size()) - m_used);
            std::memcpy(buffer + done, m_chunk.constData() + m_used, count);
            done += count;
            m_used += count;
            m_decoded += count;
        }
        return done;
    }

    void seek(std::uint64_t offset) override {
        const SeekPoint* point = m_points.before(offset);
        m_decoded = point ? point->decodedOffset : 0;
        m_encoded = point ? point->encodedOffset : 0;
        m_source->seek(m_encoded);
        m_chunk.clear();
        m_used = 0;
        skip(offset - m_decoded);
    }

    std::uint64_t filePosition() const override { return m_source->filePosition(); }
    QString damage() const override { return m_source->damage(); }

private:
    static constexpr std::size_t chunkUnits = 64 << 10;

    void readUnits(QString& text, std::size_t count) {
        std::vector<unsigned char> bytes(count * 2);
        bytes.resize(m_source->read(reinterpret_cast<char*>(bytes.data()), bytes.size()));
        m_encoded += bytes.size();
        for (std::size_t i = 0; i + 1 < bytes.size(); i += 2)
            text.append(m_bigEndian ? QChar(bytes[i + 1], bytes[i]) : QChar(bytes[i], bytes[i + 1]));
    }

    bool decodeChunk() {
        if (m_points.due(m_decoded, chunkUnits))
            m_points.record->push_back({m_decoded, m_encoded});
        QString text;
        readUnits(text, chunkUnits);
        if (!text.isEmpty() && text.back().isHighSurrogate())
            readUnits(text, 1);
        m_chunk = text.toUtf8();
        m_used = 0;
        return !m_chunk.isEmpty();
    }

    std::unique_ptr<ByteStream> m_source;
    bool m_bigEndian;
    SeekPoints m_points;
    QByteArray m_chunk;
    std::size_t m_used = 0;
    std::uint64_t m_encoded = 0;
    std::uint64_t m_decoded = 0;
};

} // namespace

std::unique_ptr<ByteStream> decodeUtf16(std::unique_ptr<ByteStream> encoded, bool bigEndian,
                                        SeekPoints points) {
    return std::make_unique<Utf16Stream>(std::move(encoded), bigEndian, points);
}

} // namespace importers
