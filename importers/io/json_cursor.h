// Moves through a JSON file of any size, holding only the stretch that is being read.
#pragma once

#include "importers/io/lenient_json.h"
#include "importers/io/text_file.h"

namespace importers {

class JsonCursor {
public:
    explicit JsonCursor(const QString& path) : m_file(path), m_stream(m_file.open()) {
        refill();
        m_at = m_text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    }

    // Runs `read` where the last one ended, and again with more text for as long as it runs out. It moves on
    // only if `read` returns true.
    template <typename Read>
    bool advance(const Read& read) {
        constexpr std::size_t longestPieceBytes = 1U << 30;
        for (;;) {
            LenientJson json(std::string_view(m_text).substr(m_at));
            const bool done = read(json);
            m_ranOut = json.ranOut();
            if (m_ranOut && m_text.size() - m_at < longestPieceBytes && refill())
                continue;
            m_at += done ? json.position() : 0;
            return done;
        }
    }

    // Moves over a brace that opens an object, if one stands here.
    bool enterObject() {
        return advance([](LenientJson& json) { return json.enter('{'); });
    }

    std::uint64_t position() const { return m_offset + m_at; }
    // Whether the last read met the end of the file.
    bool ranOut() const { return m_ranOut; }
    QString damage() const { return m_stream->damage(); }

private:
    bool refill() {
        constexpr std::size_t stretchBytes = 256 << 10;
        m_offset += m_at;
        m_text.erase(0, std::exchange(m_at, 0));
        const std::size_t kept = m_text.size();
        m_text.resize(kept + std::max(kept, stretchBytes));
        m_text.resize(kept + m_stream->read(m_text.data() + kept, m_text.size() - kept));
        return m_text.size() > kept;
    }

    TextFile m_file;
    std::unique_ptr<ByteStream> m_stream;
    std::string m_text;
    std::size_t m_at = 0;
    std::uint64_t m_offset = 0;
    bool m_ranOut = false;
};

} // namespace importers
