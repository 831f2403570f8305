#include "analysis/compare/program_calls.h"

#include "analysis/compare/call_pairs.h"
#include "model/relations.h"
#include "model/text_tests.h"

namespace analysis::compare {

ProgramCalls::ProgramCalls(const model::Rank& rank) : m_rank(rank), m_frameworks(rank.labels.size()) {
    // Ascend records a named range as it does an operator, so "model::forward" must not pass for one.
    for (std::size_t i = 0; i < rank.labels.size(); ++i) {
        const model::Label& label = rank.labels[i];
        m_hasShapes = m_hasShapes || (label.dispatched && label.shapes != 0);
        m_frameworks[i] =
            label.activity == model::Activity::Backward ||
            (label.dispatched && model::startsWithAnyOf(rank.strings[label.name],
                                                        {"aten::", "npu::", "atb::", "c10d::", "_c10d",
                                                         "prims::", "torch", "quantized::", "fbgemm::"}));
    }
}

model::SliceId ProgramCalls::outermostAround(model::SliceId id) const {
    model::SliceId outermost = model::noSlice;
    for (; id != model::noSlice; id = m_rank.slices.parent[id])
        outermost = isFrameworks(id) ? id : outermost;
    return outermost;
}

model::SliceId ProgramCalls::callOf(const model::Launch& launch) const {
    if (const model::SliceId outermost = outermostAround(launch.op); outermost != model::noSlice)
        return outermost;
    const model::SliceId around =
        launch.op != model::noSlice ? m_rank.slices.parent[launch.op] : model::noSlice;
    // On Ascend the innermost slice is the library's entry point, and the custom operator lies around it.
    const bool isEntryPoint = around != model::noSlice && m_rank.labelOf(around).dispatched &&
                              m_rank.name(launch.op).starts_with("aclnn");
    return isEntryPoint ? around
           : launch.op != model::noSlice && m_rank.slices.kind[launch.op] == model::SliceKind::Step
               ? model::noSlice
               : launch.op;
}

model::StringId ProgramCalls::shapesOf(model::SliceId call, int depth) const {
    constexpr int mostLookedAt = 4;
    const model::Label& label = m_rank.labelOf(call);
    if (label.shapes != 0 || label.activity != model::Activity::Backward || !m_hasShapes)
        return label.shapes;
    model::StringId found = 0;
    const model::SliceId first = model::firstChild(m_rank, call);
    for (model::SliceId id = first; first != model::noSlice && id < first + mostLookedAt &&
                                    id < m_rank.slices.size() && m_rank.slices.parent[id] == call;
         ++id) {
        const model::StringId shapes = depth > 0 ? shapesOf(id, depth - 1) : 0;
        // A product says more than the view of its weights that comes before it.
        if (shapes != 0 && m_rank.labelOf(id).computeClass < model::ComputeClass::Vector)
            return shapes;
        found = found != 0 ? found : shapes;
    }
    return found;
}

DeviceFamily deviceFamilyOf(const model::Rank& rank) {
    const bool onGpu = std::ranges::any_of(rank.labels, [&](const model::Label& label) {
        return model::isAnyOf(rank.strings[label.category], {"kernel", "Kernel"});
    });
    return onGpu                                      ? DeviceFamily::Gpu
           : rank.hasTrack(model::TrackRole::Compute) ? DeviceFamily::Npu
                                                      : DeviceFamily::None;
}

std::string_view shortOperatorName(std::string_view name) {
    constexpr std::string_view engine = "autograd::engine::evaluate_function: ";
    return name.substr(name.starts_with(engine) ? engine.size() : 0);
}

std::string_view pairingName(std::string_view name) {
    name = shortOperatorName(name);
    name.remove_suffix(name.ends_with("Backward0") ? 1 : 0);
    for (const std::string_view library : {"Cudnn", "Miopen", "Native"})
        name.remove_prefix(name.starts_with(library) && name.ends_with("Backward") ? library.size() : 0);
    return name;
}

std::string pairingShapes(std::string_view shapes) {
    std::string plain;
    for (const char c : shapes) {
        const bool inTensor = !plain.empty() && plain.back() != ';';
        if (c == ';' || c == ']')
            plain += inTensor ? ";" : "";
        else if (c != '[' && (c != ',' || inTensor))
            plain += c;
    }
    return plain.substr(0, plain.size() - (plain.ends_with(';') ? 1 : 0));
}

std::string pairingModule(std::string_view path) {
    std::string plain;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (path.empty() ||
            !model::isAnyOf(part.substr(0, part.rfind('_')),
                            {"DistributedDataParallel", "DataParallel", "FullyShardedDataParallel",
                             "DeepSpeedEngine", "OptimizedModule", "Float16Module", "CheckpointWrapper"}))
            plain.append(plain.empty() ? "" : "/").append(part);
    }
    return plain;
}

} // namespace analysis::compare
