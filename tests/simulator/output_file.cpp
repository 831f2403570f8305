// See output_file.h.
#include "tests/simulator/output_file.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include <zlib.h>

namespace simulator {

class OutputFile::Compressor {
public:
    Compressor() {
        constexpr int level = 4, gzipWindowBits = MAX_WBITS + 16, memoryLevel = 8;
        if (deflateInit2(&m_stream, level, Z_DEFLATED, gzipWindowBits, memoryLevel, Z_DEFAULT_STRATEGY) !=
            Z_OK)
            throw std::runtime_error("cannot start gzip compression");
        m_header.os = 255; // "unknown": the default would differ between platforms
        deflateSetHeader(&m_stream, &m_header);
    }
    Compressor(const Compressor&) = delete;
    Compressor& operator=(const Compressor&) = delete;
    ~Compressor() { deflateEnd(&m_stream); }

    void write(char* data, std::size_t size, bool last, std::ostream& file) {
        m_stream.next_in = reinterpret_cast<Bytef*>(data);
        m_stream.avail_in = static_cast<uInt>(size);
        do {
            m_stream.next_out = reinterpret_cast<Bytef*>(m_chunk.data());
            m_stream.avail_out = static_cast<uInt>(m_chunk.size());
            deflate(&m_stream, last ? Z_FINISH : Z_NO_FLUSH);
            file.write(m_chunk.data(), std::ssize(m_chunk) - m_stream.avail_out);
        } while (m_stream.avail_out == 0);
    }

private:
    z_stream m_stream{};
    gz_header m_header{};
    std::array<char, 65'536> m_chunk{};
};

OutputFile::OutputFile(std::filesystem::path path) : m_path(std::move(path)), m_buffer(262'144) {
    std::error_code ignored; // opening the file fails too, and that is reported
    std::filesystem::create_directories(m_path.parent_path(), ignored);
    m_file.open(m_path, std::ios::binary);
    check();
    if (m_path.extension() == ".gz")
        m_compressor = std::make_unique<Compressor>();
}

OutputFile::~OutputFile() = default;

OutputFile& OutputFile::operator<<(std::int64_t number) {
    constexpr std::size_t longest = 20;
    if (longest > m_buffer.size() - m_used)
        makeRoom(longest);
    char* const start = m_buffer.data() + m_used;
    m_used += std::to_chars(start, start + longest, number).ptr - start;
    return *this;
}

OutputFile& OutputFile::operator<<(Thousandths number) {
    const auto digit = [&](int unit) { return static_cast<char>('0' + number.value / unit % 10); };
    const std::array<char, 4> fraction{'.', digit(100), digit(10), digit(1)};
    return *this << number.value / 1000 << std::string_view(fraction.data(), fraction.size());
}

OutputFile& OutputFile::operator<<(Decimal number) {
    if (number.value == 0)
        return *this << "0";
    std::string text = std::to_string(number.value);
    text.insert(0, std::max<std::ptrdiff_t>(0, number.places + 1 - std::ssize(text)), '0');
    text.insert(text.size() - number.places, 1, '.');
    text.resize(std::max(text.find_last_not_of('0') + 1, text.find('.') + 2));
    return *this << text;
}

void OutputFile::close() {
    flush(true);
    m_file.close();
    check();
}

void OutputFile::makeRoom(std::size_t bytes) {
    flush(false);
    if (bytes > m_buffer.size())
        m_buffer.resize(bytes);
}

void OutputFile::flush(bool last) {
    if (m_compressor)
        m_compressor->write(m_buffer.data(), m_used, last, m_file);
    else
        m_file.write(m_buffer.data(), static_cast<std::streamsize>(m_used));
    m_used = 0;
    check();
}

void OutputFile::check() const {
    if (m_file)
        return;
    const std::u8string name = m_path.u8string();
    throw std::runtime_error("cannot write " + std::string(name.begin(), name.end()));
}

} // namespace simulator
