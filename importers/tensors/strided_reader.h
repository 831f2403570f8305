// Brings a range of a tensor's elements from its file into row-major order, in few reads.
#pragma once

#include "importers/tensors/tensor_layout.h"

namespace importers {

class StridedReader {
public:
    // The layout must lie within its storage.
    explicit StridedReader(const TensorLayout& layout);

    // Whether the file's order is another than row-major.
    bool scattered() const;
    // The bytes of the real parts, packed. False if the file does not yield them.
    bool read(QFile& file, std::int64_t first, std::int64_t count, char* out) const;

    // Steps are in bytes.
    struct Axis {
        std::int64_t count;
        std::int64_t fileStep;
        std::int64_t outStep;
    };

private:
    std::int64_t m_start;
    std::int64_t m_width;
    std::vector<Axis> m_axes; // outermost first; at least one
};

} // namespace importers
