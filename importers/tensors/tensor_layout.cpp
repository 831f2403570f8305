#include "importers/tensors/tensor_layout.h"

#include "importers/messages.h"

namespace importers {

std::string bytesOfTensorFile(QFile& file, std::int64_t position, std::int64_t count) {
    const std::int64_t size = file.size();
    if (position < 0 || count < 0 || count > size - position)
        throw TensorRefusal{size, Messages::tr("the file ends early")};
    std::string bytes(static_cast<std::size_t>(count), '\0');
    if (!file.seek(position) || file.read(bytes.data(), count) != count)
        throw TensorRefusal{position, file.errorString()};
    return bytes;
}

std::uint64_t littleEndianAt(std::string_view bytes, std::size_t at, std::size_t width) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < width && at + i < bytes.size(); ++i)
        number |= std::uint64_t{static_cast<unsigned char>(bytes[at + i])} << (8 * i);
    return number;
}

std::int64_t cappedProduct(std::int64_t a, std::int64_t b) {
    constexpr std::int64_t cap = std::int64_t{1} << 61;
    return b != 0 && a > cap / b ? cap : a * b;
}

} // namespace importers
