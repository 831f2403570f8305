// Reads the header of a .npy file: a Python dictionary as text.
#include "importers/messages.h"
#include "importers/tensors/tensor_layout.h"
#include "model/dump.h"

#include <charconv>

namespace importers {
namespace {

class NpyDictionary {
public:
    NpyDictionary(std::string text, std::int64_t position) : m_text(std::move(text)), m_position(position) {}

    // The text from the key's value on.
    std::string_view from(const std::string& key) const {
        const std::size_t name = std::min(m_text.find(key + '\''), m_text.find(key + '"'));
        const std::size_t value = m_text.find_first_not_of(": ", m_text.find(':', name));
        if (value == std::string::npos)
            throw damaged(key);
        return std::string_view(m_text).substr(value);
    }
    TensorRefusal refusal(const QString& cause) const { return {m_position, cause}; }
    TensorRefusal damaged(const std::string& key) const {
        return refusal(Messages::tr("the header has no valid '%1'").arg(key.c_str()));
    }

private:
    std::string m_text;
    std::int64_t m_position;
};

void readNpyType(const NpyDictionary& header, std::string_view dumpDtype, TensorLayout& layout) {
    std::string_view code = header.from("descr");
    if (code.starts_with('['))
        throw header.refusal(Messages::tr("it holds records with fields, not numbers"));
    const std::size_t end = code.find(code[0], 1);
    if ((code[0] != '\'' && code[0] != '"') || end == std::string_view::npos || end > 32)
        throw header.damaged("descr");
    code = code.substr(1, end - 1);
    const QString written = QString::fromLatin1(code.data(), static_cast<qsizetype>(code.size()));
    layout.bigEndian = code.starts_with('>');
    if (code.find_first_of("<>|=") == 0)
        code.remove_prefix(1);
    if (code.starts_with('O'))
        throw header.refusal(
            Messages::tr("it holds Python objects, which only running its code could restore"));
    if (code.starts_with('U') || code.starts_with('S'))
        throw header.refusal(Messages::tr("it holds strings, not numbers"));
    if (code == "V1" || code == "V2" || code == "f1") {
        std::string name = model::plainDtype(dumpDtype);
        if (name.starts_with("float8e")) // MindSpore's spelling
            name = "float8_" + name.substr(6);
        layout.type = elementTypeBy(&ElementType::name, name);
        if (!layout.type || layout.type->bytes != code[1] - '0')
            throw header.refusal(
                Messages::tr(
                    "its elements are raw bytes ('%1'), and no dump.json gives them a type of that size")
                    .arg(written));
    } else if (layout.type = elementTypeBy(&ElementType::numpy, code); !layout.type) {
        throw header.refusal(Messages::tr("the element type '%1' is not supported").arg(written));
    }
}

std::vector<std::int64_t> readNpyShape(const NpyDictionary& header) {
    const std::string_view text = header.from("shape");
    const std::size_t end = text.find(')');
    if (text[0] != '(' || end == std::string_view::npos)
        throw header.damaged("shape");
    std::vector<std::int64_t> shape;
    // Python 2 wrote an L after a number.
    for (std::size_t at = 1; (at = text.find_first_not_of(", L", at)) < end;) {
        const auto parsed = std::from_chars(text.data() + at, text.data() + end, shape.emplace_back());
        if (parsed.ec != std::errc{} || shape.back() < 0 || shape.size() > maxTensorAxes)
            throw header.damaged("shape");
        at = static_cast<std::size_t>(parsed.ptr - text.data());
    }
    return shape;
}

} // namespace

TensorLayout readNpyLayout(QFile& file, std::string_view dumpDtype) {
    const std::string lead = bytesOfTensorFile(file, 0, 12);
    const int version = static_cast<unsigned char>(lead[6]);
    if (version < 1 || version > 3)
        throw TensorRefusal{6, Messages::tr("version %1 of the .npy format is not supported").arg(version)};
    const std::int64_t textStart = version == 1 ? 10 : 12;
    const auto length = static_cast<std::int64_t>(littleEndianAt(lead, 8, version == 1 ? 2 : 4));
    if (length > 1 << 20)
        throw TensorRefusal{8, Messages::tr("the header claims a length of %1 bytes").arg(length)};
    const NpyDictionary header(bytesOfTensorFile(file, textStart, length), textStart);

    TensorLayout layout;
    readNpyType(header, dumpDtype, layout);
    layout.shape = readNpyShape(header);
    layout.start = textStart + length;
    layout.available = file.size() - layout.start;
    const std::string_view order = header.from("fortran_order");
    const bool fortran = order.starts_with("True");
    if (!fortran && !order.starts_with("False"))
        throw header.damaged("fortran_order");
    const std::size_t axes = layout.shape.size();
    layout.strides.resize(axes);
    std::int64_t size = 1;
    for (std::size_t i = 0; i < axes; ++i) {
        const std::size_t axis = fortran ? i : axes - 1 - i;
        layout.strides[axis] = size;
        size = cappedProduct(size, layout.shape[axis]);
    }
    if (const std::int64_t needed = cappedProduct(size, layout.type->bytes); needed > layout.available)
        throw TensorRefusal{file.size(), Messages::tr("the file ends early, after %1 of %2 bytes of elements")
                                             .arg(layout.available)
                                             .arg(needed)};
    return layout;
}

} // namespace importers
