#include "importers/tensors/tensor_file.h"

#include "importers/io/file_stamp.h"
#include "importers/tensors/strided_reader.h"

#include <bit>

namespace importers {
namespace {

enum class TensorFormat { None, Npy, Zip, OldTorch };

TensorFormat tensorFormatOf(QFile& file) {
    const QByteArray lead = file.read(6);
    if (lead.startsWith("\x93NUMPY"))
        return TensorFormat::Npy;
    if (lead.startsWith("PK\3\4"))
        return TensorFormat::Zip;
    return lead == "\x80\x02\x8A\x0A\x6C\xFC" ? TensorFormat::OldTorch : TensorFormat::None;
}

std::string tensorProblem(const QString& path, const QString& cause) {
    return Messages::tr("%1 cannot be read: %2.").arg(QDir::toNativeSeparators(path), cause).toStdString();
}

// Returns the number of elements.
std::int64_t checkTensorLayout(const TensorLayout& layout) {
    if (std::ranges::count(layout.shape, 0) > 0)
        return 0;
    const std::int64_t stored = layout.available / layout.type->bytes;
    std::int64_t size = 1;
    std::int64_t last = layout.offset;
    for (std::size_t i = 0; i < layout.shape.size() && last < stored; ++i) {
        size = cappedProduct(size, layout.shape[i]);
        last += cappedProduct(layout.shape[i] - 1, layout.strides[i]);
    }
    if (last >= stored)
        throw TensorRefusal{
            layout.start,
            Messages::tr("its shape and strides reach past the %1 elements that it stores").arg(stored)};
    // Strides of 0 let a tiny file claim more elements than could ever be read.
    if (size > std::max(stored, std::int64_t{1} << 32))
        throw TensorRefusal{layout.start,
                            Messages::tr("it repeats %1 stored elements to more than 2^32").arg(stored)};
    return size;
}

class FileTensor : public model::Tensor {
public:
    FileTensor(FileStamp stamp, const TensorLayout& layout, std::int64_t elements)
        : m_stamp(std::move(stamp)), m_type(*layout.type), m_reader(layout),
          m_swapped(layout.bigEndian != (std::endian::native == std::endian::big)) {
        path = QDir::toNativeSeparators(m_stamp.path()).toStdString();
        dtype = m_type.name;
        shape = layout.shape;
        size = elements;
        scattered = m_reader.scattered();
    }

    std::string read(std::int64_t first, std::span<double> out) const override {
        return readAs(first, out, m_type.toDoubles);
    }
    std::string readFloats(std::int64_t first, std::span<float> out) const override {
        return m_type.toFloats ? readAs(first, out, m_type.toFloats) : Tensor::readFloats(first, out);
    }

private:
    template <typename Number>
    std::string readAs(std::int64_t first, std::span<Number> out, void (*widen)(std::span<Number>)) const {
        const auto count = static_cast<std::int64_t>(out.size());
        if (first < 0 || count > size - first)
            return tensorProblem(m_stamp.path(), Messages::tr("it has only %1 elements").arg(size));
        if (count == 0)
            return {};
        char* end = reinterpret_cast<char*>(out.data() + count);
        char* packed = end - count * m_type.realBytes;
        QFile file(m_stamp.path());
        const bool whole = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) &&
                           m_reader.read(file, first, count, packed);
        if (m_stamp.changed())
            return tensorProblem(m_stamp.path(),
                                 Messages::tr("it has changed or is gone since it was opened"));
        if (!whole)
            return tensorProblem(m_stamp.path(), file.errorString());
        for (char* element = packed; m_swapped && element < end; element += m_type.realBytes)
            std::reverse(element, element + m_type.realBytes);
        widen(out);
        return {};
    }

    FileStamp m_stamp;
    const ElementType& m_type;
    StridedReader m_reader;
    bool m_swapped;
};

TensorLayout readTensorLayout(QFile& file, std::string_view dumpDtype) {
    switch (tensorFormatOf(file)) {
    case TensorFormat::Npy: return readNpyLayout(file, dumpDtype);
    case TensorFormat::Zip: return readTorchLayout(file);
    case TensorFormat::OldTorch:
        throw TensorRefusal{
            0, Messages::tr("it has the format of PyTorch before 1.6. Load it in a newer PyTorch "
                            "and save it again")};
    case TensorFormat::None: break;
    }
    throw TensorRefusal{0, file.size() == 0
                               ? Messages::tr("the file is empty")
                               : Messages::tr("it is neither a .npy file nor one of torch.save")};
}

} // namespace

model::OpenedTensor openTensor(const QString& path, std::string_view dumpDtype) {
    const QFileInfo info(path);
    // Opening a pipe would wait for its writer.
    if (!info.isFile())
        return {nullptr, tensorProblem(path, info.exists() ? Messages::tr("it is not a file")
                                                           : Messages::tr("the file is missing"))};
    FileStamp stamp(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {nullptr, tensorProblem(path, file.errorString())};
    try {
        const TensorLayout layout = readTensorLayout(file, dumpDtype);
        return {std::make_shared<FileTensor>(std::move(stamp), layout, checkTensorLayout(layout))};
    } catch (const TensorRefusal& refusal) {
        return {nullptr,
                Messages::tr("%1 cannot be read at byte %2: %3.")
                    .arg(QDir::toNativeSeparators(path), QString::number(refusal.position), refusal.cause)
                    .toStdString()};
    }
}

bool isTensorFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    try {
        const TensorFormat format = tensorFormatOf(file);
        return format == TensorFormat::Zip ? isTorchArchive(file) : format != TensorFormat::None;
    } catch (const TensorRefusal&) {
        return false;
    }
}

} // namespace importers
