#include "importers/msprobe/lone_tensor.h"

#include "importers/messages.h"
#include "importers/msprobe/call_names.h"
#include "importers/tensors/tensor_file.h"

#include <cmath>

namespace importers::msprobe {
namespace {

// As the dumper would have written them.
std::string addStatistics(const model::Tensor& tensor, model::DumpValue& value) {
    std::vector<double> block(static_cast<std::size_t>(std::min<std::int64_t>(tensor.size, 1 << 16)));
    double max = -INFINITY;
    double min = INFINITY;
    double sum = 0;
    double squares = 0;
    for (std::int64_t first = 0; first < tensor.size; first += std::ssize(block)) {
        block.resize(static_cast<std::size_t>(std::min(std::ssize(block), tensor.size - first)));
        if (std::string error = tensor.read(first, block); !error.empty())
            return error;
        for (const double element : block) {
            max = std::max(max, element);
            min = std::min(min, element);
            sum += element;
            squares += element * element;
        }
    }
    const std::array statistics{max, min, sum / static_cast<double>(tensor.size), std::sqrt(squares)};
    for (std::size_t stat = 0; stat < statistics.size() && tensor.size > 0; ++stat)
        value.set(model::allStats[stat], model::Statistic::of(std::isnan(squares) ? NAN : statistics[stat]));
    return {};
}

} // namespace

void useTensorFolder(model::Dump& dump, const QString& folder) {
    dump.openTensor = [folder](const model::Dump& own, const model::DumpValue& value) {
        return openTensor(folder + '/' + QString::fromStdString(std::string(own.strings[value.file])),
                          own.strings[value.dtype]);
    };
}

std::shared_ptr<model::Dump> readLoneTensor(const QString& path, model::Diagnostics& diagnostics) {
    model::DumpValue value{.role = model::ValueRole::Output, .kind = model::ValueKind::Tensor};
    const model::OpenedTensor opened = openTensor(path);
    if (const std::string error = opened.tensor ? addStatistics(*opened.tensor, value) : opened.error;
        !error.empty()) {
        // The diagnostic names the file already.
        const QString cause =
            QString::fromStdString(error).replace(QDir::toNativeSeparators(path), Messages::tr("The file"));
        diagnostics.push_back(diagnostic(model::Severity::Error, path, cause));
        return nullptr;
    }
    auto dump = std::make_shared<model::Dump>();
    dump->path = QDir::toNativeSeparators(path).toStdString();
    dump->mode = model::DumpMode::Tensors;
    std::string shape;
    for (const std::int64_t length : opened.tensor->shape)
        shape.append(shape.empty() ? "" : ", ").append(std::to_string(length));
    value.path = dump->strings.intern("output.0");
    value.dtype = dump->strings.intern(opened.tensor->dtype);
    value.shape = dump->strings.intern('[' + shape + ']');
    value.file = dump->strings.intern(QFileInfo(path).fileName().toStdString());
    // Two files are paired whatever they are called.
    addCall(*dump, "Tensor.file.0.forward").endValue = 1;
    dump->calls.back().name = value.file;
    dump->values.push_back(value);
    useTensorFolder(*dump, QFileInfo(path).path());
    return dump;
}

} // namespace importers::msprobe
