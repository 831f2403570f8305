#include "model/dump.h"

#include <charconv>
#include <cmath>

namespace model {

std::string Dump::rowName(const DumpValue& value) const {
    if (const std::string_view file = strings[value.file]; !file.empty())
        return std::string(file.substr(0, file.rfind('.')));
    return std::string(strings[calls[value.call].name]).append(1, '.').append(strings[value.path]);
}

std::span<const StringId> Dump::stackOf(const DumpCall& call) const {
    const std::uint32_t stack =
        call.stack == noIndex && call.forward != noIndex ? calls[call.forward].stack : call.stack;
    return stack != noIndex ? std::span<const StringId>(stacks[stack]) : std::span<const StringId>();
}

std::string plainDtype(std::string_view dtype) {
    std::string plain(dtype.substr(dtype.rfind('.') + 1));
    for (char& c : plain)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return plain;
}

std::string pythonText(double value) {
    if (!std::isfinite(value))
        return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
    std::array<char, 40> buffer{};
    const bool fixed = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e16);
    std::string text(buffer.data(),
                     std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                   fixed ? std::chars_format::fixed : std::chars_format::scientific)
                         .ptr);
    return fixed && text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string pythonText(Statistic value, const StringPool& strings) {
    switch (value.kind) {
    case Statistic::Kind::Float: return pythonText(*value.number());
    case Statistic::Kind::Integer: return std::to_string(value.bits);
    case Statistic::Kind::Bool: return value.bits != 0 ? "True" : "False";
    case Statistic::Kind::Text: return std::string(strings[static_cast<StringId>(value.bits)]);
    case Statistic::Kind::None: break;
    }
    return "None";
}

} // namespace model
