#include "analysis/compare_sheets/call_texts.h"

#include "analysis/compare/program_calls.h"
#include "analysis/compare_sheets/sheet.h"

namespace analysis::sheets {
namespace {

std::optional<CallTexts::Key> callTextKey(std::string_view name) {
    constexpr std::pair<std::string_view, CallTexts::Key> keys[] = {
        {"Input Dims", CallTexts::Shapes},  {"Input dims", CallTexts::Shapes},
        {"Input type", CallTexts::Types},   {"Call stack", CallTexts::Stack},
        {"Task Id", CallTexts::TaskId},     {"taskId", CallTexts::TaskId},
        {"Task Type", CallTexts::TaskType}, {"taskType", CallTexts::TaskType}};
    for (const auto& [known, key] : keys) {
        if (known == name)
            return key;
    }
    return std::nullopt;
}

// A JSON list is written as Python prints it, so that ast.literal_eval reads it.
std::string asPythonPrints(std::string_view value) {
    const bool isList = value.starts_with('[');
    std::string text;
    bool quoted = false;
    for (const char c : value) {
        quoted = quoted != (c == '"');
        if (c == '\r' || (isList && !quoted && c <= ' '))
            continue;
        text += isList && c == '"' ? '\'' : c;
        if (isList && !quoted && c == ',')
            text += ' ';
    }
    return text;
}

} // namespace

std::string clockInUs(model::Nanos timeNs) {
    return (timeNs < 0 ? "-" : "") + std::to_string(std::abs(timeNs / 1000)) + '.' +
           std::to_string(1000 + std::abs(timeNs % 1000)).substr(1);
}

std::string quotedShapes(const model::Rank& rank, const model::Label& kernel) {
    if (kernel.shapes == 0 && kernel.dtypes == 0)
        return {};
    // A label drops the scalars at the end, but has their types.
    std::string shapes(rank.strings[kernel.shapes]);
    const auto lacking =
        std::ranges::count(rank.strings[kernel.dtypes], ';') - std::ranges::count(shapes, ';');
    return '"' + shapes.append(lacking > 0 ? static_cast<std::size_t>(lacking) : 0, ';') + '"';
}

void forEachArgument(const model::Rank& rank, std::vector<model::SliceId> ids,
                     model::Diagnostics& diagnostics,
                     const std::function<void(model::SliceId, const model::Argument&)>& visit) {
    const model::Slices& slices = rank.slices;
    std::erase_if(ids, [&](model::SliceId id) { return slices.source[id] == model::noArguments; });
    if (!rank.arguments)
        return;
    std::ranges::sort(ids, {}, [&](model::SliceId id) { return slices.source[id]; });
    std::vector<std::uint64_t> sources(ids.size());
    std::ranges::transform(ids, sources.begin(), [&](model::SliceId id) { return slices.source[id]; });
    const std::string error =
        rank.arguments->read(sources, [&](std::size_t index, const model::Arguments& arguments) {
            for (const model::Argument& argument : arguments)
                visit(ids[index], argument);
            return true;
        });
    if (!error.empty())
        diagnostics.push_back({model::Severity::Warning, rank.path, {}, error});
}

CallTexts::CallTexts(model::RankPtr rank, std::vector<model::SliceId> ids, model::Diagnostics& diagnostics)
    : m_rank(std::move(rank)) {
    m_texts.intern(unknown);
    forEachArgument(*m_rank, std::move(ids), diagnostics,
                    [this](model::SliceId id, const model::Argument& argument) {
                        if (const std::optional<Key> key = callTextKey(argument.key))
                            m_arguments[id][*key] = m_texts.intern(asPythonPrints(argument.value));
                    });
}

std::string CallTexts::of(model::SliceId id, Key key) const {
    const auto found = m_arguments.find(id);
    return std::string(m_texts[found != m_arguments.end() ? found->second[key] : 0]);
}

void CallTexts::listKernels(std::string& list, std::span<const model::SliceId> kernels) const {
    for (std::size_t at = 0; at < kernels.size() && list.size() < longestListBytes; ++at) {
        const model::SliceId id = kernels[at];
        list += m_rank->name(id);
        if (m_rank->category(id).empty()) { // only Ascend's tasks have none
            const bool isTask = m_arguments.contains(id);
            list += isTask ? ", " + of(id, TaskId) + ", " + of(id, TaskType) : ", None, None";
            const model::Label& label = m_rank->labelOf(id);
            if (const std::string shapes = quotedShapes(*m_rank, label);
                isTask && (!shapes.empty() || (label.type != 0 && label.type != label.name)))
                list += ", [input shapes: " + (shapes.empty() ? "N/A" : shapes) + ']';
        }
        list += " [duration: " + floatText(inUs(m_rank->slices.durationNs[id])) + "]\n";
    }
}

std::vector<model::SliceId> quotedKernels(const HostTree& tree) {
    return compare::deviceFamilyOf(*tree.rank) == compare::DeviceFamily::Npu ? tree.kernels.all()
                                                                             : std::vector<model::SliceId>();
}

model::Nanos lifetimeNs(const model::Allocation& block) {
    return block.releasedNs == model::Allocation::never
               ? 0
               : std::max<model::Nanos>(0, block.releasedNs - block.allocatedNs);
}

void listBlocks(std::string& list, const HostTree& tree, std::uint32_t node) {
    for (const auto& [block, ofCann] : tree.blocks[node]) {
        if (list.size() >= longestListBytes)
            return;
        list += (ofCann ? "cann::" + std::string(tree.rank->strings[block->name])
                        : std::string(tree.name(node))) +
                ", (" + clockInUs(block->allocatedNs) + ", " +
                (block->releasedNs == model::Allocation::never ? "0" : clockInUs(block->releasedNs)) +
                "), [duration: " + floatText(inUs(lifetimeNs(*block))) +
                "], [size: " + floatText(static_cast<double>(block->bytes) / 1024) + "]\n";
    }
}

} // namespace analysis::sheets
