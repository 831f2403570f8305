// The reports of the migration tool on one project or library.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace model::migration {

// The most urgent first.
enum class Topic : std::uint8_t {
    Unsupported,
    CudaOperator,
    Skipped,
    Unknown,
    Precision,
    Performance,
    Affinity,
    DynamicShape,
    Change,
};
inline constexpr std::array topicNames{"unsupported", "cuda_operator", "skipped",
                                       "unknown",     "precision",     "performance",
                                       "affinity",    "dynamic_shape", "change"};

// One file, with its cells as they are written.
struct Report {
    struct Column {
        std::string title;
        std::string id;
        bool isLine = false;
    };

    std::string name; // of the file, without ".csv"
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
};

// A stretch of a script around an item.
struct Excerpt {
    int firstLine = 1;
    std::vector<std::string> lines;
    std::size_t begin = 0; // the item's own among them
    std::size_t end = 0;
};

// What a report says of one place, in the same terms for all reports.
struct Item {
    Topic topic = Topic::Unsupported;
    std::string api;  // for a change, its kind
    std::string file; // within the project; empty for general advice
    std::optional<int> line;
    std::optional<int> endLine;
    std::string text; // the tool's tip, replacement or message, or the functions that it affects
    bool namesFunctions = false;
    std::optional<Excerpt> excerpt;
};

struct Reports {
    std::vector<Report> reports;
    std::vector<Item> items;  // by topic, file and line
    std::string sourceFolder; // where the excerpts are from
    bool fromRewritten = false;
    bool hasLog = false;
    bool incomplete = false;
};

} // namespace model::migration
