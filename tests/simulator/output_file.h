// A buffered text file, optionally gzipped. It compresses into a std::ofstream because gzopen() cannot take
// every path on Windows. Failures throw std::runtime_error.
#pragma once

#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string_view>
#include <vector>

namespace simulator {

// Written with three decimals: nanoseconds come out as microseconds.
struct Thousandths {
    std::int64_t value; // not negative
};

// `value` over ten to the `places`, with no needless zero, as Python prints it.
struct Decimal {
    std::int64_t value; // not negative
    int places;
};

class OutputFile {
public:
    // Creates the folders above `path`. The name decides on compression: *.gz.
    explicit OutputFile(std::filesystem::path path);
    ~OutputFile();

    OutputFile& operator<<(std::string_view text) {
        if (text.size() > m_buffer.size() - m_used)
            makeRoom(text.size());
        text.copy(m_buffer.data() + m_used, text.size());
        m_used += text.size();
        return *this;
    }
    OutputFile& operator<<(std::int64_t number);
    OutputFile& operator<<(Thousandths number);
    OutputFile& operator<<(Decimal number);

    // The file is incomplete without this call.
    void close();

private:
    class Compressor;

    void makeRoom(std::size_t bytes);
    void flush(bool last);
    void check() const;

    std::filesystem::path m_path;
    std::ofstream m_file;
    std::unique_ptr<Compressor> m_compressor;
    std::vector<char> m_buffer;
    std::size_t m_used = 0;
};

} // namespace simulator
