// A slice's shapes, type and the like, packed into one text so that they are part of its label's key.
#pragma once

#include "model/label.h"

namespace importers {

enum class Detail : char {
    Type = 'T',
    Core = 'C',
    Shapes = 'S', // as any profiler writes them
    Dtypes = 'D',
    Formats = 'F',
    OutputShapes = 'O',
    Group = 'G',
    Elements = 'N',
    ElementType = 'E',
    OccupancyPercent = 'P',
};

constexpr char detailEnd = '\x1F';

inline void addDetail(std::string& packed, Detail detail, std::string_view value) {
    if (value.empty())
        return;
    packed.push_back(static_cast<char>(detail));
    packed.append(value).push_back(detailEnd);
}

// Of a type as any profiler names it.
std::optional<std::int64_t> elementBytes(std::string_view type);

// Adds the details to what the label has, and works out what it means.
model::Label describeLabel(model::Label label, std::string_view details, model::StringPool& strings);

} // namespace importers
