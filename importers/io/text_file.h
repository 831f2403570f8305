// A text file, however it was saved: plain or gzip, UTF-8 or UTF-16, each recognised by content.
//
// No handle or memory map outlives a stream, so a file that changes or vanishes later gives a message.
#pragma once

#include "importers/io/byte_stream.h"
#include "importers/io/file_stamp.h"

#include <string>

namespace importers {

class TextFile {
public:
    explicit TextFile(const QString& path) : m_stamp(path) {}

    const FileStamp& stamp() const { return m_stamp; }

    // For the first pass. It remembers what reopen() needs, so the stream must not outlive this object.
    // A file that cannot be opened gives a stream with no data and the cause as its damage.
    std::unique_ptr<ByteStream> open();
    // For later reads at any offset, from any thread.
    std::unique_ptr<ByteStream> reopen() const;
    void archive(auto& stream) { stream(m_gzipPoints, m_utf16Points); }

    // The first bytes of the text, without a byte-order mark.
    static std::string head(const QString& path, std::size_t size, QString* damage = nullptr);

private:
    std::unique_ptr<ByteStream> decoded(SeekPoints gzip, SeekPoints utf16) const;

    FileStamp m_stamp;
    std::vector<SeekPoint> m_gzipPoints;
    std::vector<SeekPoint> m_utf16Points;
};

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

} // namespace importers
