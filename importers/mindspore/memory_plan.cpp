#include "importers/mindspore/memory_plan.h"

#include "importers/messages.h"
#include "model/memory.h"

#include <protozero/pbf_reader.hpp>

#include <unordered_map>

namespace importers::mindspore {
namespace {

using protozero::pbf_reader;

constexpr std::uint32_t numberField(std::uint32_t tag) {
    return protozero::tag_and_type(tag, protozero::pbf_wire_type::varint);
}

constexpr std::uint32_t bytesField(std::uint32_t tag) {
    return protozero::tag_and_type(tag, protozero::pbf_wire_type::length_delimited);
}

struct WrittenTensor {
    PlannedTensor tensor;
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::string lifelong;
};

using Producers = std::unordered_map<std::int64_t, std::size_t>; // by tensor

WrittenTensor decodeTensor(pbf_reader message) {
    WrittenTensor written;
    while (message.next()) {
        switch (message.tag_and_type()) {
        case numberField(1): written.tensor.id = message.get_int64(); break;
        case numberField(2): written.tensor.bytes = message.get_int64(); break;
        case bytesField(3):
            written.tensor.type = QString::fromStdString(message.get_string()).toStdString();
            break;
        case numberField(4): written.start = message.get_int64(); break;
        case numberField(5): written.end = message.get_int64(); break;
        case bytesField(6): written.lifelong = message.get_string(); break;
        default: message.skip();
        }
    }
    return written;
}

// Fields 4 and 5 are its outputs and its workspaces.
std::string decodeOperator(pbf_reader message, std::size_t index, Producers& producers) {
    std::string name;
    while (message.next()) {
        switch (message.tag_and_type()) {
        case bytesField(1): name = QString::fromStdString(message.get_string()).toStdString(); break;
        case numberField(4):
        case numberField(5): producers.emplace(message.get_int64(), index); break;
        case bytesField(4):
        case bytesField(5):
            for (const std::int64_t id : message.get_packed_int64())
                producers.emplace(id, index);
            break;
        default: message.skip();
        }
    }
    return name;
}

PlannedGraph decodeGraph(pbf_reader message, std::int64_t& impossible) {
    PlannedGraph graph;
    Producers producers;
    std::vector<WrittenTensor> tensors;
    while (message.next()) {
        switch (message.tag_and_type()) {
        case numberField(1): graph.id = message.get_int64(); break;
        case numberField(2): graph.staticBytes = message.get_int64(); break;
        case bytesField(3):
            graph.operators.push_back(
                decodeOperator(message.get_message(), graph.operators.size(), producers));
            break;
        case bytesField(4): tensors.push_back(decodeTensor(message.get_message())); break;
        default: message.skip();
        }
    }
    if (graph.staticBytes < 0 || graph.staticBytes > model::maxBytes) {
        graph.staticBytes = 0;
        ++impossible;
    }
    const std::int64_t lastOperator = std::ssize(graph.operators) - 1;
    for (auto& [tensor, start, end, lifelong] : tensors) {
        const bool always = lifelong == "LifeLongGraphAll";
        const std::int64_t first = always || lifelong == "LifeLongGraphStart" ? 0 : start;
        const std::int64_t last =
            always || lifelong == "LifeLongGraphEnd" ? lastOperator : std::min(end, lastOperator);
        if (first < 0 || first > last || tensor.bytes < 0 || tensor.bytes > model::maxBytes) {
            ++impossible;
            continue;
        }
        tensor.first = static_cast<std::size_t>(first);
        tensor.last = static_cast<std::size_t>(last);
        // MindSpore lists an operator's outputs a second time in place of its workspaces, so those are known
        // only by where they begin.
        const auto producer = producers.find(tensor.id);
        tensor.producer = producer != producers.end()
                              ? producer->second
                              : static_cast<std::size_t>(std::clamp(start, first, last));
        graph.tensors.push_back(std::move(tensor));
    }
    return graph;
}

} // namespace

std::int64_t PlannedGraph::peakBytes() const {
    std::vector<double> changes(operators.size() + 1);
    for (const PlannedTensor& tensor : tensors) {
        changes[tensor.first] += static_cast<double>(tensor.bytes);
        changes[tensor.last + 1] -= static_cast<double>(tensor.bytes);
    }
    double level = 0, peak = 0;
    for (const double change : changes)
        peak = std::max(peak, level += change);
    return staticBytes + static_cast<std::int64_t>(std::min(peak, 1e18));
}

std::vector<PlannedGraph> readMemoryPlan(const QString& path, model::Diagnostics& diagnostics) {
    const auto warn = [&](const QString& message, std::optional<std::uint64_t> position = {},
                          std::int64_t count = 1) {
        diagnostics.push_back(diagnostic(model::Severity::Warning, path, message, position, count));
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        warn(Messages::tr("The file cannot be opened: %1.").arg(file.errorString()));
        return {};
    }
    constexpr qint64 mostBytes = std::numeric_limits<std::int32_t>::max(); // of any protocol buffer
    const QByteArray bytes = file.read(std::min(file.size(), mostBytes));
    std::vector<PlannedGraph> graphs;
    std::int64_t impossible = 0;
    std::uint64_t position = 0;
    try {
        pbf_reader message(bytes.constData(), static_cast<std::size_t>(bytes.size()));
        for (; message.next(); position = static_cast<std::uint64_t>(bytes.size()) - message.length()) {
            if (message.tag_and_type() == bytesField(1))
                graphs.push_back(decodeGraph(message.get_message(), impossible));
            else
                message.skip();
        }
        if (graphs.empty())
            warn(Messages::tr("The file holds no graph. The profiler may not have finished writing it."));
    } catch (const protozero::exception&) {
        warn(Messages::tr("The file is cut short or is no memory plan, and was read only up to here."),
             position);
    }
    if (impossible > 0)
        warn(Messages::tr("A tensor was left out, because its size or its lifetime is impossible."), {},
             impossible);
    return graphs;
}

} // namespace importers::mindspore
