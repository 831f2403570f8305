#include "analysis/msprobe/layer_mapping.h"

#include "analysis/msprobe/name_parts.h"

#include <charconv>
#include <unordered_map>

namespace analysis {
namespace {

struct LayerScope {
    std::string path; // a dot before each part; empty for a call that has no scope
    std::string_view type;
};

// The framework's function that the user's code called, if the API was reached through one. Only stacks that
// still hold the frames of msprobe's own wrapper tell.
std::string_view frameworkFunctionOf(const model::Dump& dump, const model::DumpCall& call) {
    if (call.stack == model::noIndex)
        return {};
    std::string_view outermost;
    bool started = false;
    bool inFramework = false;
    for (const model::StringId id : dump.stacks[call.stack]) {
        const std::string_view frame = dump.strings[id];
        if (nameHolds(frame, {"Template"})) {
            started = inFramework = true;
            outermost = {};
        } else if (started && (dump.framework == model::Framework::MindSpore
                                   ? nameHolds(frame, {"construct"})
                                   : nameHolds(frame, {"in forward,", "in backward,"}))) {
            break;
        } else {
            inFramework = inFramework && nameHolds(frame.substr(0, frame.find(',')),
                                                   {"site-packages/torch", "package/torch",
                                                    "site-packages/mindspore", "package/mindspore"});
            outermost = inFramework ? frame : outermost;
        }
    }
    const std::vector<std::string_view> fields = nameParts(outermost, ','); // file, line, " in <function>"
    if (fields.size() < 3 || nameHolds(fields[0], {"msprobe", "MindSpeed"}) ||
        nameHolds(fields[2], {"construct", "__call__"}))
        return {};
    return fields[2].substr(fields[2].rfind(' ') + 1);
}

// Without the first part and the last `dropped`.
std::string innerParts(const std::vector<std::string_view>& parts, std::size_t dropped) {
    std::string path;
    for (std::size_t index = 1; index + dropped < parts.size(); ++index)
        path.append(1, '.').append(parts[index]);
    return path;
}

LayerScope layerScopeOf(const model::Dump& dump, const model::DumpCall& call) {
    const std::vector<std::string_view> parts = nameParts(dump.strings[call.name]);
    const std::size_t count = parts.size();
    if (count < 4 || call.pass == model::Pass::Other)
        return {};
    if (parts.back() == "parameters_grad")
        return {innerParts(parts, 2), parts[count - 2]};
    if (call.kind == model::CallKind::Module) {
        // msprobe repeats the module's own name in the scope of numbered gradients.
        const std::size_t dropped = call.pass == model::Pass::Gradients ? 3 : 4;
        return {innerParts(parts, dropped).append(1, '.').append(parts[count - 4]), parts[count - 3]};
    }
    std::string path = innerParts(nameParts(dump.strings[call.parent]), 3);
    if (const std::string_view function = frameworkFunctionOf(dump, call);
        !function.empty() && parts[0] != "Primitive" && parts[0] != "Jit")
        path.append(1, '.').append(function);
    return {path.append(1, '.').append(parts[count - 3]), parts[count - 3]};
}

std::optional<std::uint32_t> lastNumberIn(std::string_view part) {
    constexpr std::string_view digits = "0123456789";
    part = part.substr(0, part.find_last_of(digits) + 1);
    part.remove_prefix(part.find_last_not_of(digits) + 1);
    std::uint32_t number = 0;
    const bool read = std::from_chars(part.data(), part.data() + part.size(), number).ec == std::errc();
    return read ? std::optional(number) : std::nullopt;
}

// A pipeline stage may number its layers from its place in the whole model.
void rebaseLayerNumbers(std::vector<LayerScope>& scopes) {
    constexpr std::string_view layers = ".layers.";
    std::map<std::string, std::uint32_t, std::less<>> lowest;
    for (const LayerScope& scope : scopes) {
        if (scope.type == "ParallelTransformer")
            lowest.emplace(scope.path, model::noIndex);
    }
    for (const bool rewrite : {false, true}) {
        for (LayerScope& scope : scopes) {
            std::string& path = scope.path;
            for (std::size_t at = path.find(layers); at != std::string::npos;
                 at = path.find(layers, at + 1)) {
                const auto stage = lowest.find(std::string_view(path).substr(0, at));
                const std::size_t start = at + layers.size();
                const std::string part = path.substr(start, path.find('.', start) - start);
                const std::optional<std::uint32_t> number = lastNumberIn(part);
                if (stage == lowest.end() || !number)
                    continue;
                stage->second = std::min(stage->second, *number);
                if (rewrite)
                    path.replace(start, part.size(), std::to_string(*number - stage->second));
            }
        }
    }
}

std::vector<LayerScope> layerScopesOf(const model::Dump& dump) {
    std::vector<LayerScope> scopes;
    scopes.reserve(dump.calls.size());
    for (const model::DumpCall& call : dump.calls) {
        const bool borrows = call.pass == model::Pass::Backward && call.forward != model::noIndex;
        scopes.push_back(layerScopeOf(dump, borrows ? dump.calls[call.forward] : call));
    }
    rebaseLayerNumbers(scopes);
    return scopes;
}

using ScopeTypes = std::unordered_map<std::string_view, std::string_view>;

std::string translatedScope(std::string_view path, const ScopeTypes& types,
                            const std::map<std::string, model::NamePairs>& layers) {
    std::string translated;
    std::string_view type = layers.contains("Cell") ? "Cell" : "TopLayer";
    for (std::size_t at = 0; at < path.size();) {
        const std::string_view rest = path.substr(at + 1);
        std::string_view from = rest.substr(0, rest.find('.'));
        std::string_view to = from;
        if (const auto children = layers.find(std::string(type)); children != layers.end()) {
            for (const auto& [child, goldenChild] : children->second) {
                if (child.size() >= from.size() && rest.starts_with(child) &&
                    (rest.size() == child.size() || rest[child.size()] == '.')) {
                    from = child;
                    to = std::string_view(goldenChild).substr(0, goldenChild.find('(')); // "name(Class)"
                }
            }
        }
        translated.append(1, '.').append(to);
        at += from.size() + 1;
        // A container that is never called, such as a list of layers, goes by its name.
        const auto known = types.find(path.substr(0, at));
        type = known != types.end() ? known->second : from.substr(from.rfind('.') + 1);
    }
    return translated;
}

} // namespace

std::vector<std::uint32_t> pairCallsByLayer(const model::Dump& target, const model::Dump& golden,
                                            const std::map<std::string, model::NamePairs>& layers) {
    const std::vector<LayerScope> ours = layerScopesOf(target);
    const std::vector<LayerScope> theirs = layerScopesOf(golden);
    std::unordered_map<std::string_view, std::array<std::vector<std::uint32_t>, 4>> goldenCalls; // by pass
    for (std::uint32_t call = 0; call < theirs.size(); ++call)
        goldenCalls[theirs[call].path][static_cast<std::size_t>(golden.calls[call].pass)].push_back(call);
    ScopeTypes types;
    for (const LayerScope& scope : ours)
        types[scope.path] = scope.type;

    struct Place {
        std::string goldenPath;
        std::array<std::size_t, 4> earlierCalls{};
    };
    std::unordered_map<std::string_view, Place> places;
    std::vector<std::uint32_t> partners(ours.size(), model::noIndex);
    for (std::uint32_t call = 0; call < ours.size(); ++call) {
        const auto [place, isNew] = places.try_emplace(ours[call].path);
        if (isNew)
            place->second.goldenPath = translatedScope(ours[call].path, types, layers);
        const auto pass = static_cast<std::size_t>(target.calls[call].pass);
        const std::size_t earlier = place->second.earlierCalls[pass]++;
        const auto found = goldenCalls.find(place->second.goldenPath);
        if (!ours[call].path.empty() && found != goldenCalls.end() && earlier < found->second[pass].size())
            partners[call] = found->second[pass][earlier];
    }
    return partners;
}

} // namespace analysis
