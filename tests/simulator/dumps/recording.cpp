// See recording.h.
#include "tests/simulator/dumps/recording.h"

#include "tests/simulator/dumps/json_text.h"
#include "tests/simulator/dumps/tensor_files.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace simulator::dumps {
namespace {

class RecordingWriter {
public:
    RecordingWriter(const Options& options, std::filesystem::path folder)
        : m_options(options), m_folder(std::move(folder)), m_torch(options.framework == Framework::PyTorch) {}

    void writeDump(const Recording& recording) {
        const bool tensors = m_options.mode == Mode::Tensors;
        std::filesystem::create_directories(tensors ? m_folder / "dump_tensor_data" : m_folder);
        const Level level = m_options.level;
        m_text = R"({"task":)" + jsonString(tensors ? "tensor" : "statistics") + R"(,"level":)" +
                 jsonString(level == Level::Mix  ? "mix"
                            : level == Level::L0 ? "L0"
                                                 : "L1") +
                 R"(,"framework":)" + jsonString(m_torch ? "pytorch" : "mindspore") + R"(,"dump_data_dir":)" +
                 (tensors ? R"("/home/user/simulated/dump_tensor_data")" : "null") + R"(,"data":{)";
        for (const Entry& entry : recording.entries)
            if (records(entry.module))
                addEntry(entry);
        writeJson(m_folder / "dump.json", m_text += "}}");
    }

    void writeStructure(const Recording& recording) const {
        std::string text = "{";
        for (const Link& link : recording.structure)
            if (m_options.level != Level::L1 && records(link.module))
                text += jsonString(link.name) + ':' +
                        (link.parent.empty() ? "null" : jsonString(link.parent)) + ',';
        writeJson(m_folder / "construct.json", text + '}');
    }

    void writeStacks(const Recording& recording) const {
        std::vector<std::pair<std::string, std::vector<std::string>>> groups;
        for (const Entry& entry : recording.entries) {
            if (!records(entry.module) || entry.stack.empty())
                continue;
            std::string frames = framesOf(entry);
            auto group = std::ranges::find_if(groups, [&](const auto& g) { return g.first == frames; });
            if (group == groups.end())
                group = groups.emplace(group, std::move(frames), std::vector<std::string>());
            group->second.push_back(entry.name);
        }
        std::string text = "{";
        for (std::size_t i = 0; i < groups.size(); ++i)
            text += jsonString(std::to_string(i)) + ":[" + jsonList(groups[i].second, jsonString) + ",[" +
                    groups[i].first + "]],";
        writeJson(m_folder / "stack.json", text + '}');
    }

private:
    bool records(bool module) const { return m_options.level != (module ? Level::L1 : Level::L0); }

    std::string framesOf(const Entry& entry) const {
        std::string text;
        const auto add = [&](const std::string& file, int line, const char* function, std::string_view code) {
            text.append("\"File /home/user/").append(file).append(", line ").append(std::to_string(line));
            text.append(", in ").append(function).append(", \\n ").append(code).append("\",");
        };
        const std::string packages = "venv/lib/python3.11/site-packages/";
        const std::string library = packages + (m_torch ? "torch/nn/modules/" : "mindspore/nn/");
        const char* const forward = m_torch ? "forward" : "construct";
        for (const Site& site : entry.stack) {
            if (entry.module || &site != &entry.stack.front())
                add(library + (m_torch ? "module.py" : "cell.py"), 1778, "__call__",
                    "return self._call_impl(*args, **kwargs)");
            if (!site.layerFile.empty())
                add(library + std::string(site.layerFile), site.line, forward, site.code);
            else if (site.inScript)
                add("project/simulated_train.py", site.line, "train_step", site.code);
            else
                add("project/simulated_model.py", site.line, forward, site.code);
        }
        add("project/simulated_train.py", 58, "<module>", "train_step(model, tokens, labels)");
        return text;
    }

    void addEntry(const Entry& entry) {
        m_text.append(jsonString(entry.name)).append(":{");
        if (entry.kind == EntryKind::Gradients) {
            for (const Value& value : entry.parameters) {
                m_text.append(jsonString(value.key)).append(":[");
                addValue(value, entry, "", value.key);
                m_text += "],";
            }
        } else if (entry.kind == EntryKind::Backward) {
            addList("input", entry.inputs, entry, "input.");
            addList("output", entry.outputs, entry, "output.");
        } else {
            addList("input_args", entry.inputs, entry, "input.");
            addKeyed("input_kwargs", entry.inputs, entry, "kwargs.");
            addList("output", entry.outputs, entry, "output.");
            if (entry.module)
                addKeyed("parameters", entry.parameters, entry, "parameters.");
        }
        m_text += "},";
    }

    void addList(const char* key, const std::vector<Value>& values, const Entry& entry, const char* role) {
        m_text.append(jsonString(key)).append(":[");
        for (std::size_t i = 0; i < values.size() && values[i].key.empty(); ++i)
            addValue(values[i], entry, role, std::to_string(i));
        m_text += "],";
    }

    void addKeyed(const char* key, const std::vector<Value>& values, const Entry& entry, const char* role) {
        m_text.append(jsonString(key)).append(":{");
        for (const Value& value : values) {
            if (value.key.empty())
                continue;
            m_text.append(jsonString(value.key)) += ':';
            addValue(value, entry, role, value.key);
        }
        m_text += "},";
    }

    void addValue(const Value& value, const Entry& entry, const char* role, const std::string& place) {
        if (!value.tensor) {
            m_text.append(value.json) += ',';
            return;
        }
        const Tensor& tensor = *value.tensor;
        std::string& summary = m_summaries[&tensor];
        if (summary.empty())
            summary = summaryOf(tensor);
        m_text += summary;
        if (m_torch)
            m_text += value.needsGradient ? R"("requires_grad":true,)" : R"("requires_grad":false,)";
        if (m_options.mode == Mode::Checksums) {
            const std::uint32_t checksum = checksumOf(elementBytes(tensor, m_options.dtype));
            m_text += R"("md5":")";
            for (int shift = 28; shift >= 0; shift -= 4)
                m_text += "0123456789abcdef"[(checksum >> shift) & 15];
            m_text += '"';
        } else if (m_options.mode == Mode::Tensors) {
            const std::string stem = entry.name + '.' + role + place;
            const std::string name = stem + (m_torch ? ".pt" : ".npy");
            writeBytes(m_folder / "dump_tensor_data" / name,
                       m_torch ? ptFile(tensor, m_options.dtype, stem) : npyFile(tensor, m_options.dtype));
            m_text.append(R"("data_name":)").append(jsonString(name));
        }
        m_text += "},";
    }

    std::string summaryOf(const Tensor& tensor) const {
        static constexpr std::array torchNames{"torch.float32", "torch.bfloat16", "torch.float16",
                                               "torch.int64", "torch.bool"};
        static constexpr std::array mindSporeNames{"Float32", "BFloat16", "Float16", "Int64", "Bool"};
        const int type = tensor.element == Element::Real    ? static_cast<int>(m_options.dtype)
                         : tensor.element == Element::Index ? 3
                                                            : 4;
        const std::array<std::string, 4> numbers = statisticsOf(tensor);
        return R"({"type":)" + jsonString(m_torch ? "torch.Tensor" : "mindspore.Tensor") + R"(,"dtype":)" +
               jsonString(m_torch ? torchNames[type] : mindSporeNames[type]) + R"(,"shape":)" +
               jsonList(tensor.shape, [](int extent) { return std::to_string(extent); }) + R"(,"Max":)" +
               numbers[0] + R"(,"Min":)" + numbers[1] + R"(,"Mean":)" + numbers[2] + R"(,"Norm":)" +
               numbers[3] + ',';
    }

    std::array<std::string, 4> statisticsOf(const Tensor& tensor) const {
        double sum = 0, squares = 0;
        float high = tensor.data[0], low = high;
        for (const float value : tensor.data) {
            sum += value;
            squares += double{value} * value;
            high = std::max(high, value);
            low = std::min(low, value);
        }
        if (std::isnan(squares))
            return {"NaN", "NaN", "NaN", "NaN"};
        if (tensor.element == Element::Flag)
            return {high > 0 ? "true" : "false", low > 0 ? "true" : "false", "null", "null"};
        if (tensor.element == Element::Index && m_torch)
            return {std::to_string(std::lround(high)), std::to_string(std::lround(low)), "null", "null"};
        const Dtype dtype = tensor.element == Element::Real ? m_options.dtype : Dtype::Float32;
        const auto text = [&](double value) { return jsonNumber(rounded(static_cast<float>(value), dtype)); };
        return {text(high), text(low), text(sum / tensor.size()),
                text(tensor.shape.empty() ? sum : std::sqrt(squares))};
    }

    const Options& m_options;
    std::filesystem::path m_folder;
    bool m_torch;
    std::string m_text;
    std::unordered_map<const Tensor*, std::string> m_summaries; // most tensors are in several entries
};

} // namespace

void writeRecording(const Recording& recording, const Options& options, const std::filesystem::path& folder) {
    RecordingWriter writer(options, folder);
    writer.writeDump(recording);
    writer.writeStructure(recording);
    writer.writeStacks(recording);
}

} // namespace simulator::dumps
