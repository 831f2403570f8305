// See tensor_files.h.
#include "tests/simulator/dumps/tensor_files.h"

#include <bit>

#include <zlib.h>

namespace simulator::dumps {
namespace {

std::string littleEndian(std::uint64_t number, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i, number >>= 8)
        text += static_cast<char>(number & 0xFF);
    return text;
}

std::string pickleOf(const Tensor& tensor, Dtype dtype) {
    const auto number = [](int n) { return n < 256 ? 'K' + littleEndian(n, 1) : 'M' + littleEndian(n, 2); };
    const auto text = [](const std::string& word) { return 'X' + littleEndian(word.size(), 4) + word; };
    const std::string storage = tensor.element == Element::Index  ? "Long"
                                : tensor.element == Element::Flag ? "Bool"
                                : dtype == Dtype::Float32         ? "Float"
                                : dtype == Dtype::Float16         ? "Half"
                                                                  : "BFloat16";
    std::string shape, strides;
    int stride = tensor.size();
    for (const int extent : tensor.shape) {
        shape += number(extent);
        strides += number(stride /= extent);
    }
    return "\x80\x02" + std::string("ctorch._utils\n_rebuild_tensor_v2\n((") + text("storage") + "ctorch\n" +
           storage + "Storage\n" + text("0") + text("cpu") + number(tensor.size()) + "tQ" + number(0) + '(' +
           shape + "t(" + strides + "t\x89" + "ccollections\nOrderedDict\n)RtR.";
}

// As torch.save lays one out: stored members that start at multiples of 64, with their sizes behind them.
class TorchArchive {
public:
    void add(const std::string& name, const std::string& content) {
        const std::string start = littleEndian(0, 2) + littleEndian(0x0808, 2) + littleEndian(0, 6);
        const std::string size = littleEndian(content.size(), 4);
        const std::string sizes = littleEndian(checksumOf(content), 4) + size + size;
        const std::size_t padding = (64 - (m_members.size() + 34 + name.size()) % 64) % 64;
        m_directory += "PK\1\2" + littleEndian(0, 2) + start + sizes + littleEndian(name.size(), 2) +
                       littleEndian(0, 12) + littleEndian(m_members.size(), 4) + name;
        m_members += "PK\3\4" + start + littleEndian(0, 12) + littleEndian(name.size(), 2) +
                     littleEndian(padding + 4, 2) + name + "FB" + littleEndian(padding, 2) +
                     std::string(padding, 'Z') + content + "PK\7\10" + sizes;
        ++m_count;
    }

    std::string bytes() const {
        return m_members + m_directory + "PK\5\6" + littleEndian(0, 4) + littleEndian(m_count, 2) +
               littleEndian(m_count, 2) + littleEndian(m_directory.size(), 4) +
               littleEndian(m_members.size(), 4) + littleEndian(0, 2);
    }

private:
    std::string m_members;
    std::string m_directory;
    int m_count = 0;
};

} // namespace

std::string elementBytes(const Tensor& tensor, Dtype dtype) {
    std::string bytes;
    for (const float value : tensor.data) {
        const auto word = std::bit_cast<std::uint32_t>(value);
        if (tensor.element != Element::Real)
            bytes +=
                littleEndian(static_cast<std::uint64_t>(value), tensor.element == Element::Index ? 8 : 1);
        else if (dtype == Dtype::Float32)
            bytes += littleEndian(word, 4);
        else
            bytes += littleEndian(dtype == Dtype::Float16 ? halfBits(value) : word >> 16, 2);
    }
    return bytes;
}

std::uint32_t checksumOf(std::string_view bytes) {
    return crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
}

std::string ptFile(const Tensor& tensor, Dtype dtype, const std::string& stem) {
    TorchArchive archive;
    archive.add(stem + "/data.pkl", pickleOf(tensor, dtype));
    archive.add(stem + "/byteorder", "little");
    archive.add(stem + "/data/0", elementBytes(tensor, dtype));
    archive.add(stem + "/version", "3\n");
    return archive.bytes();
}

std::string npyFile(const Tensor& tensor, Dtype dtype) {
    const Dtype saved = dtype == Dtype::BFloat16 ? Dtype::Float32 : dtype; // NumPy has no bfloat16
    std::string header = "{'descr': '";
    header += tensor.element == Element::Index  ? "<i8"
              : tensor.element == Element::Flag ? "|b1"
              : saved == Dtype::Float32         ? "<f4"
                                                : "<f2";
    header += "', 'fortran_order': False, 'shape': (";
    for (std::size_t i = 0; i < tensor.shape.size(); ++i)
        header.append(i > 0 ? ", " : "").append(std::to_string(tensor.shape[i]));
    header += tensor.shape.size() == 1 ? ",), }" : "), }";
    header.append(63 - (10 + header.size()) % 64, ' ') += '\n';
    return "\x93NUMPY" + littleEndian(1, 2) + littleEndian(header.size(), 2) + header +
           elementBytes(tensor, saved);
}

} // namespace simulator::dumps
