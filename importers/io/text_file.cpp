#include "importers/io/text_file.h"

#include "importers/messages.h"

#include <QFile>

namespace importers {
namespace {

class FileStream final : public ByteStream {
public:
    explicit FileStream(const QString& path) : m_file(path) {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            fail();
    }

    std::size_t read(char* buffer, std::size_t size) override {
        std::size_t done = 0;
        while (done < size && m_damage.isEmpty()) {
            const qint64 got = m_file.read(buffer + done, static_cast<qint64>(size - done));
            if (got < 0)
                fail();
            if (got <= 0)
                break;
            done += static_cast<std::size_t>(got);
        }
        m_position += done;
        return done;
    }

    void seek(std::uint64_t offset) override {
        m_position = offset;
        if (m_damage.isEmpty() && !m_file.seek(static_cast<qint64>(offset)))
            fail();
    }

    std::uint64_t filePosition() const override { return m_position; }
    QString damage() const override { return m_damage; }

private:
    void fail() { m_damage = Messages::tr("The file cannot be read: %1.").arg(m_file.errorString()); }

    QFile m_file;
    std::uint64_t m_position = 0;
    QString m_damage;
};

std::string peekTwoBytes(ByteStream& stream) {
    std::string bytes(2, '\0');
    bytes.resize(stream.read(bytes.data(), bytes.size()));
    stream.seek(0);
    return bytes;
}

} // namespace

std::unique_ptr<ByteStream> TextFile::decoded(SeekPoints gzip, SeekPoints utf16) const {
    std::unique_ptr<ByteStream> stream = std::make_unique<FileStream>(m_stamp.path());
    if (peekTwoBytes(*stream) == "\x1f\x8b")
        stream = decodeGzip(std::move(stream), gzip);
    const std::string first = peekTwoBytes(*stream);
    // Without a byte-order mark, a first character of plain ASCII gives it away.
    const auto isAscii = [&](std::size_t low) {
        return first.size() == 2 && first[1 - low] == '\0' && first[low] >= '"' && first[low] <= '{';
    };
    const bool littleEndian = first == "\xFF\xFE" || isAscii(0);
    const bool bigEndian = first == "\xFE\xFF" || isAscii(1);
    if (littleEndian || bigEndian)
        stream = decodeUtf16(std::move(stream), bigEndian, utf16);
    return stream;
}

std::unique_ptr<ByteStream> TextFile::open() {
    m_gzipPoints.clear();
    m_utf16Points.clear();
    return decoded({.record = &m_gzipPoints}, {.record = &m_utf16Points});
}

std::unique_ptr<ByteStream> TextFile::reopen() const {
    // Without a first pass, the stream does not refer to this object, which may then be a temporary.
    return decoded({.use = m_gzipPoints.empty() ? nullptr : &m_gzipPoints},
                   {.use = m_utf16Points.empty() ? nullptr : &m_utf16Points});
}

std::string TextFile::head(const QString& path, std::size_t size, QString* damage) {
    const std::unique_ptr<ByteStream> stream = TextFile(path).decoded({}, {});
    std::string text(size, '\0');
    text.resize(stream->read(text.data(), size));
    if (damage)
        *damage = stream->damage();
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    return text;
}

} // namespace importers
