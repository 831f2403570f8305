// Reads what torch.save wrote of one tensor: a ZIP file with a pickle that points at the elements.
#include "importers/messages.h"
#include "importers/tensors/inert_pickle.h"
#include "importers/tensors/zip_directory.h"
#include "model/dump.h"

namespace importers {
namespace {

bool isTorchPickleName(std::string_view name) {
    return name.ends_with("/data.pkl") && std::ranges::count(name, '/') == 1;
}

class TorchMembers {
public:
    explicit TorchMembers(QFile& file) : m_entries(readZipDirectory(file)) {
        if (const auto pickle = std::ranges::find_if(m_entries, isTorchPickleName, &ZipEntry::name);
            pickle != m_entries.end())
            m_folder = pickle->name.substr(0, pickle->name.find('/') + 1);
    }

    const ZipEntry* find(const std::string& name) const {
        const auto found = std::ranges::find(m_entries, m_folder + name, &ZipEntry::name);
        return m_folder.empty() || found == m_entries.end() ? nullptr : &*found;
    }
    const ZipEntry& require(const std::string& name) const {
        if (const ZipEntry* entry = find(name))
            return *entry;
        throw TensorRefusal{0, Messages::tr("it is a ZIP file without the member %1 that torch.save writes")
                                   .arg(QString::fromStdString(name))};
    }

private:
    std::vector<ZipEntry> m_entries;
    std::string m_folder;
};

// Fills in what the pickle knows, and returns the key of the storage.
std::string describeTorchTensor(const PickleValue* call, std::int64_t position, TensorLayout& layout) {
    using Kind = PickleValue::Kind;
    if (call->kind == Kind::Call && call->text == "torch._utils._rebuild_parameter" && !call->items.empty())
        call = call->items[0];
    if (call->kind != Kind::Call || call->text == "collections.OrderedDict")
        throw TensorRefusal{position, notOneTensor()};
    const bool namesType = call->text == "torch._utils._rebuild_tensor_v3";
    // torch_npu's has one more argument, the format to give the tensor on the device after loading.
    const bool npu = call->text.starts_with("torch_npu.") && call->text.ends_with("._rebuild_npu_tensor");
    if (!namesType && !npu && call->text != "torch._utils._rebuild_tensor_v2")
        throw TensorRefusal{position,
                            Messages::tr("its pickle asks for %1, which does not make a plain tensor")
                                .arg(QString::fromStdString(call->text))};

    const auto require = [&](bool sound) {
        if (!sound)
            throw TensorRefusal{position, Messages::tr("its pickle has no valid storage, shape and strides")};
    };
    const auto count = [&](const PickleValue* value) {
        require(value->kind == Kind::Integer && value->integer >= 0);
        return value->integer;
    };
    const std::vector<const PickleValue*>& arguments = call->items;
    require(arguments.size() >= (namesType ? 7U : 6U) && arguments[0]->kind == Kind::Reference &&
            arguments[0]->items.size() >= 5 && arguments[2]->kind == Kind::Tuple &&
            arguments[3]->kind == Kind::Tuple && arguments[2]->items.size() == arguments[3]->items.size());
    layout.offset = count(arguments[1]);
    std::ranges::transform(arguments[2]->items, std::back_inserter(layout.shape), count);
    std::ranges::transform(arguments[3]->items, std::back_inserter(layout.strides), count);

    std::string type = (namesType ? arguments[6] : arguments[0]->items[1])->text;
    if (type.starts_with("torch_npu."))
        type = std::string("torch").append(type, type.rfind('.'));
    layout.type = namesType ? elementTypeBy(&ElementType::name, model::plainDtype(type))
                            : elementTypeBy(&ElementType::storage, type);
    if (!layout.type)
        throw TensorRefusal{
            position,
            Messages::tr("the element type '%1' is not supported").arg(QString::fromStdString(type))};
    return arguments[0]->items[2]->text;
}

} // namespace

TensorLayout readTorchLayout(QFile& file) {
    const TorchMembers members(file);
    const ZipEntry& pickle = members.require("data.pkl");
    const std::int64_t position = startOfZipEntry(file, pickle);
    if (pickle.size > 1 << 14)
        throw TensorRefusal{position, notOneTensor()};
    TensorLayout layout;
    const InertPickle values = readInertPickle(bytesOfTensorFile(file, position, pickle.size), position);
    const ZipEntry& storage = members.require("data/" + describeTorchTensor(values.result, position, layout));
    layout.start = startOfZipEntry(file, storage);
    layout.available = storage.size;
    if (const ZipEntry* order = members.find("byteorder"); order && order->size == 3)
        layout.bigEndian = bytesOfTensorFile(file, startOfZipEntry(file, *order), 3) == "big";
    return layout;
}

bool isTorchArchive(QFile& file) {
    try {
        const TorchMembers members(file);
        return members.find("version") || members.find(".data/version");
    } catch (const TensorRefusal&) {
        return isTorchPickleName(firstZipName(file));
    }
}

} // namespace importers
