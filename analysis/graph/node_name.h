// What the name of a node says, also where no call of the dump stands behind it.
#pragma once

#include "model/dump.h"

namespace analysis {

constexpr std::string_view rootNodeName = "DefaultModel";
// Of the groups that we make: "Pass.forward.0", "Code.block@models.py:78.forward.1".
constexpr std::string_view passGroupStem = "Pass";
constexpr std::string_view codeGroupPrefix = "Code.";

struct NodeName {
    std::string_view stem; // as a call's
    std::uint32_t number = 0;
    bool numbered = false;
    model::Pass pass = model::Pass::Other;

    explicit NodeName(std::string_view name);

    // Also true of a module's gradients.
    bool ofModule() const { return stem.starts_with("Module.") || stem.starts_with("Cell."); }
    std::string_view withoutPrefix() const { return stem.substr(stem.find('.') + 1); }
    // A module's class, or an API without its prefix.
    std::string_view lastPart() const { return stem.substr(stem.rfind('.') + 1); }
    // Of a module: "layer1.0.conv2".
    std::string_view path() const { return outerPath(withoutPrefix()); }

    // That, less the path of a module around it.
    std::string_view pathWithin(const NodeName& outer) const;

    static std::string_view outerPath(std::string_view path) {
        const std::size_t dot = path.rfind('.');
        return path.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
};

} // namespace analysis
