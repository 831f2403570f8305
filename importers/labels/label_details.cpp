#include "importers/labels/label_details.h"

#include "importers/labels/label_meaning.h"
#include "importers/text_tests.h"
#include "model/memory.h"
#include "model/units.h"

namespace importers {
namespace {

// Kineto's [[32,1000],[],[32]] and Ascend's "32,1000;\r\n;\r\n32" both become 32,1000;;32. The text may still
// have its JSON escapes.
std::string tidyList(std::string_view text) {
    std::string tidy;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool outer = c == '[' ? ++depth <= 2 : c == ']' && depth-- <= 2;
        if (c == '\\')
            ++i;
        else if (c == ',' && depth == 1)
            tidy += ';';
        else if (c == ' ' ? !tidy.empty() && tidy.back() >= 'A' && tidy.back() != ']'
                          : !outer && c > ' ' && c != '"')
            tidy += c;
    }
    return tidy.substr(0, tidy.find_last_not_of("; ") + 1);
}

} // namespace

std::optional<std::int64_t> elementBytes(std::string_view type) {
    const std::string name = lowerAscii(type);
    if (containsAnyOf(name, {"float8", "fp8", "int8", "byte", "char", "bool"}))
        return 1;
    if (containsAnyOf(name, {"16", "half", "short"}))
        return 2;
    if (containsAnyOf(name, {"complexdouble", "128"}))
        return 16;
    if (containsAnyOf(name, {"64", "long", "double", "complexfloat"}))
        return 8;
    return containsAnyOf(name, {"32", "float", "int"}) ? std::optional(4) : std::nullopt;
}

model::Label describeLabel(model::Label label, std::string_view details, model::StringPool& strings) {
    std::optional<std::int64_t> elements;
    std::string_view elementType;
    for (std::size_t end = 0; (end = details.find(detailEnd)) != std::string_view::npos;
         details.remove_prefix(end + 1)) {
        const std::string_view value = end > 0 ? details.substr(1, end - 1) : "";
        const auto detail = static_cast<Detail>(details.front());
        if (value == "N/A") { // as at Ascend's Level0
            label.type = detail == Detail::Type ? label.name : label.type;
            continue;
        }
        switch (detail) {
        case Detail::Type: label.type = strings.intern(value); break;
        case Detail::Core: label.core = strings.intern(value == "COMMUNICATION" ? "HCCL" : value); break;
        case Detail::Shapes: label.shapes = strings.intern(tidyList(value)); break;
        case Detail::Dtypes: label.dtypes = strings.intern(tidyList(value)); break;
        case Detail::Formats: label.formats = strings.intern(tidyList(value)); break;
        case Detail::OutputShapes: label.outputShapes = strings.intern(tidyList(value)); break;
        case Detail::Group: label.group = strings.intern(value); break;
        case Detail::Elements: elements = model::parseScaledDecimal(value, 0); break;
        case Detail::ElementType: elementType = value; break;
        case Detail::OccupancyPercent:
            if (const std::optional<std::int64_t> share = model::parseScaledDecimal(value, 2);
                share >= 0 && share <= 10'000)
                label.occupancy = static_cast<float>(*share) / 10'000;
        }
    }
    if (elements >= 0 && elements <= model::maxBytes) {
        label.shapes = strings.intern(std::to_string(*elements));
        label.dtypes = strings.intern(elementType);
        if (const std::optional<std::int64_t> size = elementBytes(elementType))
            label.bytes = *elements * *size;
    }
    interpretLabel(label, strings);
    return label;
}

} // namespace importers
