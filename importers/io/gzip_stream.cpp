// gzip with seek points: every few megabytes, the 32 KB window that inflating needs to go on from there.
#include "importers/io/byte_stream.h"
#include "importers/messages.h"

#include <zlib.h>

#include <new>

namespace importers {
namespace {

class GzipStream final : public ByteStream {
public:
    GzipStream(std::unique_ptr<ByteStream> compressed, SeekPoints points)
        : m_compressed(std::move(compressed)), m_points(points) {
        if (inflateInit2(&m_zlib, gzipFormat) != Z_OK)
            throw std::bad_alloc();
    }
    ~GzipStream() override { inflateEnd(&m_zlib); }
    Q_DISABLE_COPY_MOVE(GzipStream)

    std::size_t read(char* buffer, std::size_t size) override {
        std::size_t done = 0;
        while (done < size && !m_ended) {
            const bool hasInput = refill();
            const auto room = static_cast<uInt>(std::min<std::size_t>(size - done, 1 << 30));
            m_zlib.next_out = reinterpret_cast<Bytef*>(buffer + done);
            m_zlib.avail_out = room;
            const int status = inflate(&m_zlib, Z_BLOCK);
            done += room - m_zlib.avail_out;
            m_decoded += room - m_zlib.avail_out;
            if (status == Z_STREAM_END)
                startNextMember();
            else if (status == Z_BUF_ERROR && !hasInput)
                stop(Messages::tr("The gzip data ends early, as after an interrupted copy."));
            else if (status != Z_OK && status != Z_BUF_ERROR)
                stop(Messages::tr("The gzip data is damaged (%1). Nothing after this place could be read.")
                         .arg(QString::fromLatin1(m_zlib.msg)));
            else
                recordPoint();
        }
        return done;
    }

    void seek(std::uint64_t offset) override {
        const SeekPoint* point = m_points.before(offset);
        if (offset < m_decoded || (point && point->decodedOffset > m_decoded))
            restartAt(point);
        skip(offset - m_decoded);
    }

    std::uint64_t filePosition() const override { return m_compressed->filePosition(); }
    QString damage() const override {
        return m_compressed->damage().isEmpty() ? m_damage : m_compressed->damage();
    }

private:
    static constexpr int gzipFormat = MAX_WBITS + 16;
    static constexpr int rawFormat = -MAX_WBITS;
    static constexpr std::uint64_t pointSpacing = 4 << 20;

    bool refill() {
        if (m_zlib.avail_in == 0) {
            m_zlib.next_in = m_input.data();
            m_zlib.avail_in = static_cast<uInt>(
                m_compressed->read(reinterpret_cast<char*>(m_input.data()), m_input.size()));
            m_encoded += m_zlib.avail_in;
        }
        return m_zlib.avail_in > 0;
    }

    int takeByte() {
        if (!refill())
            return 0;
        --m_zlib.avail_in;
        return *m_zlib.next_in++;
    }

    void stop(QString damage) {
        m_ended = true;
        m_damage = std::move(damage);
    }

    void startNextMember() {
        for (int trailer = m_raw ? 8 : 0; trailer > 0; --trailer)
            takeByte();
        while (refill() && *m_zlib.next_in == 0) // padding, as on tapes and some file systems
            takeByte();
        m_ended = !refill();
        m_raw = false;
        inflateReset2(&m_zlib, gzipFormat);
    }

    void recordPoint() {
        const bool betweenBlocks = (m_zlib.data_type & 128) != 0 && (m_zlib.data_type & 64) == 0;
        if (!betweenBlocks || !m_points.due(m_decoded, pointSpacing))
            return;
        SeekPoint point{m_decoded, m_encoded - m_zlib.avail_in, m_zlib.data_type & 7,
                        std::vector<unsigned char>(std::size_t{1} << MAX_WBITS)};
        uInt length = 0;
        inflateGetDictionary(&m_zlib, point.window.data(), &length);
        point.window.resize(length);
        m_points.record->push_back(std::move(point));
    }

    void restartAt(const SeekPoint* point) {
        m_ended = false;
        m_raw = point != nullptr;
        m_decoded = point ? point->decodedOffset : 0;
        m_encoded = point ? point->encodedOffset - (point->bits != 0 ? 1 : 0) : 0;
        m_compressed->seek(m_encoded);
        m_zlib.avail_in = 0;
        inflateReset2(&m_zlib, m_raw ? rawFormat : gzipFormat);
        if (!point)
            return;
        if (point->bits != 0)
            inflatePrime(&m_zlib, point->bits, takeByte() >> (8 - point->bits));
        inflateSetDictionary(&m_zlib, point->window.data(), static_cast<uInt>(point->window.size()));
    }

    std::unique_ptr<ByteStream> m_compressed;
    SeekPoints m_points;
    z_stream m_zlib{};
    std::vector<Bytef> m_input = std::vector<Bytef>(64 << 10);
    std::uint64_t m_encoded = 0;
    std::uint64_t m_decoded = 0;
    bool m_raw = false; // resumed inside a member, so zlib does not know about its trailer
    bool m_ended = false;
    QString m_damage;
};

} // namespace

std::unique_ptr<ByteStream> decodeGzip(std::unique_ptr<ByteStream> compressed, SeekPoints points) {
    return std::make_unique<GzipStream>(std::move(compressed), points);
}

} // namespace importers
