// What an importer repaired, dropped or could not read. The window and the command line both show these.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace model {

enum class Severity { Note, Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Note;
    std::string file;
    std::optional<std::uint64_t> position; // byte of the first occurrence, in the decompressed text
    std::string message;
    std::int64_t count = 1;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

} // namespace model
