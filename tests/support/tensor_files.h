// Writes .npy and .pt files for tests, and holds tensors in memory.
#pragma once

#include "model/tensor.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace tests {

using Extents = std::vector<std::int64_t>;

inline std::int64_t elementsIn(const Extents& shape) {
    return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies{});
}

template <typename Number>
std::string bytesOfNumbers(const std::vector<Number>& numbers) {
    const auto* bytes = reinterpret_cast<const char*>(numbers.data());
    return {bytes, bytes + numbers.size() * sizeof(Number)};
}

inline std::string littleEndian(std::uint64_t number, int width) {
    std::string bytes;
    for (int i = 0; i < width; ++i, number >>= 8)
        bytes += static_cast<char>(number);
    return bytes;
}

inline std::string npyFile(const std::string& descr, const Extents& shape, const std::string& elements,
                           bool fortran = false, int version = 1) {
    std::string header =
        "{'descr': '" + descr + "', 'fortran_order': " + (fortran ? "True" : "False") + ", 'shape': (";
    for (const std::int64_t length : shape)
        header += std::to_string(length) + ", ";
    header += "), }";
    const int lengthBytes = version == 1 ? 2 : 4;
    header.append(63 - (8 + lengthBytes + header.size()) % 64, ' ') += '\n';
    return "\x93NUMPY" + littleEndian(version, 2) + littleEndian(header.size(), lengthBytes) + header +
           elements;
}

// As torch.save writes it: no sizes in the local headers, padding after them, and a ZIP64 end. `wide` moves
// all sizes and positions to ZIP64 fields. There are no checksums.
inline std::string torchZip(const std::vector<std::pair<std::string, std::string>>& members,
                            bool wide = false, int method = 0) {
    const auto field = [wide](std::size_t number) { return littleEndian(wide ? 0xFFFFFFFF : number, 4); };
    const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
    std::string file;
    std::string directory;
    for (const auto& [name, content] : members) {
        const std::string common =
            littleEndian(20, 2) + littleEndian(8, 2) + littleEndian(method, 2) + zeros(8);
        const std::string size = littleEndian(content.size(), 8);
        std::string extra;
        for (const std::string& part :
             {littleEndian(1, 2), littleEndian(24, 2), size, size, littleEndian(file.size(), 8)})
            extra += wide ? part : "";
        for (const std::string& part :
             {std::string("PK\1\2"), zeros(2), common, field(content.size()), field(content.size()),
              littleEndian(name.size(), 2), littleEndian(extra.size(), 2), zeros(10), field(file.size()),
              name, extra})
            directory += part;
        for (const std::string& part :
             {std::string("PK\3\4"), common, zeros(8), littleEndian(name.size(), 2), littleEndian(9, 2), name,
              "FB" + littleEndian(5, 2), zeros(5), content})
            file += part;
    }
    const auto count = [&](int width) { return littleEndian(members.size(), width); };
    return file + directory + "PK\6\6" + littleEndian(44, 8) + zeros(12) + count(8) + count(8) +
           littleEndian(directory.size(), 8) + littleEndian(file.size(), 8) + "PK\6\7" + zeros(4) +
           littleEndian(file.size() + directory.size(), 8) + littleEndian(1, 4) + "PK\5\6" + zeros(4) +
           count(2) + count(2) + field(directory.size()) + field(file.size()) + zeros(2);
}

inline std::string pickledInteger(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    if (bits < 0x10000)
        return bits < 0x100 ? 'K' + littleEndian(bits, 1) : 'M' + littleEndian(bits, 2);
    return number == static_cast<std::int32_t>(number) ? 'J' + littleEndian(bits, 4)
                                                       : "\x8A\x08" + littleEndian(bits, 8);
}

inline std::string pickledText(const std::string& text) {
    return 'X' + littleEndian(text.size(), 4) + text;
}

struct TorchTensor {
    std::string type = "FloatStorage"; // or a dtype without a class of storage, such as "uint16"
    Extents shape;
    Extents strides;
    std::int64_t offset = 0;
    std::string elements;

    // Without the pickle's start and end. `function` is "module\nname", and `more` its further arguments.
    std::string pickled(std::string function = {}, std::string more = {}) const {
        const bool typed = type.ends_with("Storage");
        if (function.empty())
            function = typed ? "torch._utils\n_rebuild_tensor_v2" : "torch._utils\n_rebuild_tensor_v3";
        if (!typed)
            more = "ctorch\n" + type + '\n';
        std::string text = 'c' + function + "\nq\1((" + pickledText("storage") +
                           (typed ? "ctorch\n" + type : "ctorch.storage\nUntypedStorage") + '\n' +
                           pickledText("0") + pickledText("npu:0") + pickledInteger(0) + "tQ" +
                           pickledInteger(offset);
        for (const Extents& numbers : {shape, strides}) {
            text += numbers.size() > 3 ? "(" : "";
            for (const std::int64_t number : numbers)
                text += pickledInteger(number);
            text += ")\x85\x86\x87t"[std::min<std::size_t>(numbers.size(), 4)];
        }
        return text + "\x89" + "ccollections\nOrderedDict\n)R" + more + "tR";
    }

    std::string fileWith(const std::string& pickle, bool wide = false, int method = 0,
                         const std::string& order = "little") const {
        return torchZip({{"t/data.pkl", "\x80\2" + pickle + '.'},
                         {"t/byteorder", order},
                         {"t/data/0", elements},
                         {"t/version", "3\n"}},
                        wide, method);
    }
    std::string file(bool wide = false) const { return fileWith(pickled(), wide); }
};

class MemoryTensor : public model::Tensor {
public:
    MemoryTensor(Extents extents, std::vector<double> numbers, std::string type = "float64")
        : values(std::move(numbers)) {
        shape = std::move(extents);
        size = elementsIn(shape);
        dtype = std::move(type);
    }

    std::string read(std::int64_t first, std::span<double> out) const override {
        if (first + std::ssize(out) > std::ssize(values))
            return "no more values";
        std::copy_n(values.begin() + first, out.size(), out.begin());
        return {};
    }

    std::vector<double> values;
};

// Also true of two NaNs.
inline bool sameNumber(double a, double b) {
    return a == b || (std::isnan(a) && std::isnan(b));
}

} // namespace tests
