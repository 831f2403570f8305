// The types of a tensor's elements, and how their bytes become numbers.
#pragma once

#include <span>
#include <string_view>

namespace importers {

struct ElementType {
    std::string_view name;    // as plainDtype() spells it
    std::string_view numpy;   // without the byte order; or empty
    std::string_view storage; // PyTorch's class; or empty
    int bytes;
    int realBytes; // half of them for a complex number
    // In place: the real parts lie packed at the end of the span's memory. Only the first is there for every
    // type; the second needs realBytes <= 4.
    void (*toDoubles)(std::span<double>);
    void (*toFloats)(std::span<float>);
};

// Null if there is none. `key` is one of the three names.
const ElementType* elementTypeBy(std::string_view ElementType::*key, std::string_view text);

} // namespace importers
