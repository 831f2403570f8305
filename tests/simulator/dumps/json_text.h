// JSON as Python writes it, which no library does: bare NaN and Infinity, "2.0", an indent of one space.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace simulator::dumps {

std::string jsonNumber(double value);

// "[a,b]", where `text` gives each item's JSON.
template <typename Items, typename Text>
std::string jsonList(const Items& items, Text text) {
    std::string list = "[";
    for (const auto& item : items)
        list.append(list.size() > 1 ? "," : "").append(text(item));
    return list + ']';
}

// For text that needs no escapes.
inline std::string jsonString(const std::string& text) {
    return '"' + text + '"';
}

// Lays out JSON that has no spaces, and no escaped quotes. A comma before a closing bracket is dropped.
void writeJson(const std::filesystem::path& path, std::string_view compact);
// Throws std::runtime_error. The folder must exist.
void writeBytes(const std::filesystem::path& path, std::string_view bytes);

} // namespace simulator::dumps
