#include "importers/msprobe/call_names.h"

#include "importers/text_tests.h"

#include <charconv>

namespace importers::msprobe {
namespace {

using model::CallKind;
using model::Pass;

CallKind kindOfStem(std::string_view stem) {
    using enum model::CallKind;
    if (startsWithAnyOf(stem, {"Module.", "Cell."}))
        return Module;
    if (startsWithAnyOf(stem, {"Distributed.", "MintDistributed."}))
        return Collective;
    std::string_view api = stem.substr(stem.rfind('.') + 1);
    api.remove_prefix(std::min(api.find_first_not_of('_'), api.size()));
    api = api.substr(0, api.find_last_not_of('_') + 1);
    if (startsWithAnyOf(api, {"empty", "new_empty"}) || api == "resize")
        return Uninitialised;
    if (isAnyOf(api, {"setitem", "index_put", "index_copy", "scatter", "fill_diagonal"}))
        return PartialWrite;
    return isAnyOf(api, {"neg", "negative", "abs", "mul", "rmul", "imul", "sub", "rsub", "isub", "div",
                         "truediv", "itruediv", "pow", "square"})
               ? SignChange
               : Operation;
}

Pass passNamed(std::string_view word) {
    return word == "forward"           ? Pass::Forward
           : word == "backward"        ? Pass::Backward
           : word == "parameters_grad" ? Pass::Gradients
                                       : Pass::Other;
}

} // namespace

bool isCallName(std::string_view key) {
    return containsAnyOf(key, {".forward", ".backward", ".parameters_grad"}) &&
           key.find_first_of("{}\n") == std::string_view::npos;
}

// An API's number stands before its pass, and a module's after it. Older gradients have none.
model::DumpCall& addCall(model::Dump& dump, std::string_view name) {
    const auto first = static_cast<std::uint32_t>(dump.values.size());
    model::DumpCall call{.firstValue = first, .endValue = first, .pass = Pass::Other};
    std::string_view stem = name;
    bool numbered = false;
    for (std::size_t dot = stem.rfind('.'); dot != std::string_view::npos; dot = stem.rfind('.')) {
        const std::string_view last = stem.substr(dot + 1);
        const char* end = last.data() + last.size();
        if (call.pass == Pass::Other && passNamed(last) != Pass::Other)
            call.pass = passNamed(last);
        else if (!numbered && !last.empty() && std::from_chars(last.data(), end, call.number).ptr == end)
            numbered = true;
        else
            break;
        stem = stem.substr(0, dot);
    }
    call.name = dump.strings.intern(name);
    call.stem = dump.strings.intern(stem);
    call.kind = kindOfStem(stem);
    return dump.calls.emplace_back(call);
}

void linkPasses(model::Dump& dump) {
    // The forward calls, grouped by stem. Within a stem they nearly always come in the order of their
    // numbers.
    std::vector<std::uint32_t> starts(dump.strings.size() + 2);
    for (const model::DumpCall& call : dump.calls)
        starts[call.stem + 2] += call.pass == Pass::Forward ? 1 : 0;
    for (std::size_t stem = 1; stem < starts.size(); ++stem)
        starts[stem] += starts[stem - 1];
    std::vector<std::pair<std::uint32_t, std::uint32_t>> forwards(starts.back());
    for (std::uint32_t index = 0; index < dump.calls.size(); ++index) {
        if (const model::DumpCall& call = dump.calls[index]; call.pass == Pass::Forward)
            forwards[starts[call.stem + 1]++] = {call.number, index};
    }
    for (std::size_t stem = 0; stem < dump.strings.size(); ++stem) {
        if (!std::is_sorted(forwards.begin() + starts[stem], forwards.begin() + starts[stem + 1]))
            std::sort(forwards.begin() + starts[stem], forwards.begin() + starts[stem + 1]);
    }
    for (model::DumpCall& call : dump.calls) {
        if (call.pass != Pass::Backward && call.pass != Pass::Gradients)
            continue;
        const std::uint32_t number = call.pass == Pass::Backward ? call.number : 0;
        const auto end = forwards.begin() + starts[call.stem + 1];
        const auto found = std::lower_bound(forwards.begin() + starts[call.stem], end, std::pair(number, 0U));
        if (found != end && (found->first == number || call.pass == Pass::Gradients))
            call.forward = found->second;
    }
}

} // namespace importers::msprobe
