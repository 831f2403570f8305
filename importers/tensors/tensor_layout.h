// Where a tensor's elements lie in its file, and the readers of the headers that tell.
#pragma once

#include "importers/tensors/element_types.h"

#include <QFile>

#include <vector>

namespace importers {

// As the file claims it: openTensor() checks it.
struct TensorLayout {
    const ElementType* type = nullptr;
    bool bigEndian = false;
    std::int64_t start = 0;     // of the storage, in bytes
    std::int64_t available = 0; // bytes from there on, all within the file
    std::int64_t offset = 0;    // in elements, as are the strides
    std::vector<std::int64_t> shape;
    std::vector<std::int64_t> strides;
};

// Thrown by the readers, and caught in tensor_file.cpp.
struct TensorRefusal {
    std::int64_t position = 0;
    QString cause;
};

constexpr std::size_t maxTensorAxes = 64;

// All of them, or a refusal.
std::string bytesOfTensorFile(QFile& file, std::int64_t position, std::int64_t count);
// Of `width` bytes; those that are not there count as 0.
std::uint64_t littleEndianAt(std::string_view bytes, std::size_t at, std::size_t width);
// Of two numbers that are not negative, and at most 2^61, which no file reaches.
std::int64_t cappedProduct(std::int64_t a, std::int64_t b);

TensorLayout readNpyLayout(QFile& file, std::string_view dumpDtype);
TensorLayout readTorchLayout(QFile& file);
// Of a ZIP file.
bool isTorchArchive(QFile& file);

} // namespace importers
