// See json_text.h.
#include "tests/simulator/dumps/json_text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <fstream>
#include <stdexcept>

namespace simulator::dumps {

std::string jsonNumber(double value) {
    if (!std::isfinite(value))
        return std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
    const bool fixed = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e16);
    const auto format = fixed ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 32> buffer{};
    std::string text(buffer.data(),
                     std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr);
    if (fixed && text.find('.') == std::string::npos)
        text += ".0";
    return text;
}

void writeJson(const std::filesystem::path& path, std::string_view compact) {
    std::string text;
    text.reserve(compact.size() * 2);
    std::size_t depth = 0, copied = 0;
    const auto closes = [&](std::size_t at) { return compact[at] == '}' || compact[at] == ']'; };
    const auto copyUpTo = [&](std::size_t end) -> std::string& {
        text.append(compact, copied, end - copied);
        copied = end;
        return text;
    };
    for (std::size_t at = 0; at < compact.size(); ++at) {
        const char c = compact[at];
        if (c == '"') {
            at = compact.find('"', at + 1);
        } else if (c == ':') {
            copyUpTo(at + 1) += ' ';
        } else if (c == '{' || c == '[') {
            if (closes(at + 1))
                ++at;
            else
                (copyUpTo(at + 1) += '\n').append(++depth, ' ');
        } else if (c == ',' && closes(at + 1)) {
            copyUpTo(at);
            ++copied;
        } else if (c == ',') {
            (copyUpTo(at + 1) += '\n').append(depth, ' ');
        } else if (closes(at)) {
            (copyUpTo(at) += '\n').append(--depth, ' ');
        }
    }
    writeBytes(path, copyUpTo(compact.size()));
}

void writeBytes(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    if (!file) {
        const std::u8string name = path.u8string();
        throw std::runtime_error("cannot write " + std::string(name.begin(), name.end()));
    }
}

} // namespace simulator::dumps
