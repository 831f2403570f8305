#include "analysis/graph/stack_frames.h"

#include "analysis/msprobe/name_parts.h"

namespace analysis {
namespace {

std::string withForwardSlashes(std::string_view path) {
    std::string plain(path);
    std::ranges::replace(plain, '\\', '/');
    return plain;
}

} // namespace

StackFrame::StackFrame(std::string_view text) {
    const auto takeUpTo = [&text](std::string_view mark) {
        const std::string_view taken = text.substr(0, text.find(mark));
        text.remove_prefix(std::min(taken.size() + mark.size(), text.size()));
        return taken;
    };
    if (!text.starts_with("File ") || text.find(", line ") == std::string_view::npos)
        return;
    takeUpTo("File ");
    file = takeUpTo(", line ");
    line = takeUpTo(", in ");
    function = takeUpTo(",");
    code = text.substr(std::min(text.find_first_not_of(" \r\n"), text.size()));
}

bool StackFrame::isOwnCode() const {
    const std::string path = withForwardSlashes(file);
    if (path.empty() || path.starts_with("<frozen") || nameHolds(path, {"/msprobe/"}))
        return false;
    if (!nameHolds(path, {"-packages/"}))
        return !nameHolds(path, {"/lib/python3", "/lib64/python3", "/Lib/"});
    return !nameHolds(path, {"-packages/torch/", "-packages/torch_npu/", "-packages/mindspore/",
                             "-packages/mindtorch/", "-packages/msadapter/"});
}

bool showsRecomputation(const model::Dump& dump, std::span<const model::StringId> stack) {
    std::size_t sinceBackward = stack.size() + 2;
    for (const model::StringId id : stack) {
        const StackFrame frame(dump.strings[id]);
        if (frame.function == "recompute_fn" &&
            withForwardSlashes(frame.file).ends_with("torch/utils/checkpoint.py"))
            return true;
        // A decorator may stand between the two.
        if (++sinceBackward <= 2 && withForwardSlashes(frame.file).ends_with("torch/autograd/function.py"))
            return true;
        if (frame.function == "backward" || frame.function == "checkpoint_function_backward")
            sinceBackward = 0;
    }
    return false;
}

} // namespace analysis
