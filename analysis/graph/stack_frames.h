// The frames of a call's stack, taken apart.
#pragma once

#include "model/dump.h"

namespace analysis {

// Of "File <path>, line <n>, in <function>, \n <code>". Any other text has no file.
struct StackFrame {
    std::string_view file, line, function, code;

    explicit StackFrame(std::string_view text);

    std::string_view fileName() const { return file.substr(file.find_last_of("/\\") + 1); }
    // The model's or the training script's, wherever it is installed: not Python's, a framework's or
    // msprobe's.
    bool isOwnCode() const;
};

// Whether activation checkpointing made the call, to compute a forward pass again.
bool showsRecomputation(const model::Dump& dump, std::span<const model::StringId> stack);

// Asks that once for each stack.
class RecomputedCalls {
public:
    explicit RecomputedCalls(const model::Dump& dump) : m_dump(dump), m_known(dump.stacks.size()) {}

    // `call` may be noIndex.
    bool contains(std::uint32_t call) {
        const std::uint32_t stack = call != model::noIndex ? m_dump.calls[call].stack : model::noIndex;
        if (stack == model::noIndex)
            return false;
        std::optional<bool>& known = m_known[stack];
        if (!known)
            known = showsRecomputation(m_dump, m_dump.stacks[stack]);
        return *known;
    }

private:
    const model::Dump& m_dump;
    std::vector<std::optional<bool>> m_known;
};

} // namespace analysis
