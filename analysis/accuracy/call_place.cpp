#include "analysis/accuracy/call_place.h"

#include <QRegularExpression>

namespace analysis {
namespace {

// From a module's stem or name, of which `suffixes` parts follow the path.
std::string_view pathInModuleName(std::string_view name, int suffixes) {
    for (; suffixes > 0; --suffixes)
        name = name.substr(0, name.rfind('.'));
    return name.substr(std::min(name.find('.'), name.size() - 1) + 1);
}

std::string_view pathAround(const model::Dump& dump, const model::DumpCall& call) {
    if (call.kind == model::CallKind::Module)
        return pathInModuleName(dump.strings[call.stem], 1);
    const model::StringId parent =
        call.forward != model::noIndex ? dump.calls[call.forward].parent : call.parent;
    return parent != 0 ? pathInModuleName(dump.strings[parent], 3) : "";
}

// Up to the first number that follows a name, such as "model.layers.3"; failing that, the whole.
std::string_view layerInPath(std::string_view path) {
    for (std::size_t dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.', dot + 1)) {
        if (dot + 1 < path.size() && path[dot + 1] >= '0' && path[dot + 1] <= '9')
            return path.substr(0, path.find('.', dot + 1));
    }
    return path;
}

} // namespace

std::string modulePathOf(const model::Dump& dump, const model::DumpCall& call) {
    return std::string(pathAround(dump, call));
}

std::pair<bool, std::string_view> layerOf(const model::Dump& dump, const model::DumpCall& call) {
    const std::string_view path = layerInPath(pathAround(dump, call));
    return {call.pass == model::Pass::Backward || call.pass == model::Pass::Gradients,
            path.empty() ? dump.strings[call.stem] : path};
}

std::string ownLineOf(const model::Dump& dump, const model::DumpCall& call) {
    static const QRegularExpression frame(R"(^File (.*), line (\d+), in [^,]*,\s*(.*)$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    for (const model::StringId id : dump.stackOf(call)) {
        const QString text = QString::fromStdString(std::string(dump.strings[id]));
        if (text.contains("-packages") || text.contains("/msprobe/"))
            continue;
        const QRegularExpressionMatch match = frame.match(text);
        return (match.hasMatch() ? match.captured(1) + ':' + match.captured(2) + ": " + match.captured(3)
                                 : text)
            .simplified()
            .toStdString();
    }
    return {};
}

} // namespace analysis
