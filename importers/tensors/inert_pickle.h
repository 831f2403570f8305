// Reads a Python pickle as plain values. Nothing that it names is looked up or called.
#pragma once

#include "importers/tensors/tensor_layout.h"

namespace importers {

struct PickleValue {
    enum class Kind : std::uint8_t {
        None,
        Integer, // or a boolean
        Text,
        Name,      // "module.name"
        Tuple,     // of the items
        Call,      // the name in `text`, the arguments in `items`
        Reference, // to something outside the pickle, which the items describe
    };
    Kind kind = Kind::None;
    std::int64_t integer = 0;
    std::string text;
    std::vector<const PickleValue*> items;
};

struct InertPickle {
    std::vector<std::unique_ptr<PickleValue>> values;
    const PickleValue* result = nullptr;
};

// Knows what a single tensor needs, and throws a TensorRefusal at anything else. `position` is that of the
// bytes in their file.
InertPickle readInertPickle(std::string_view bytes, std::int64_t position);
// For a state dict, a list or a model.
QString notOneTensor();

} // namespace importers
