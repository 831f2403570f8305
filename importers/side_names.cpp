#include "importers/side_names.h"

#include "importers/name_patterns.h"

namespace importers {
namespace {

int goldenness(const QString& path) {
    const auto says = [&](const char* pattern) { return matchName(pattern, path).hasMatch() ? 1 : 0; };
    return 2 * (says("golden|bench|baseline|(^|[^a-z])(ref|reference|base|good|old|before)([^a-z]|$)|标杆|"
                     "基准") -
                says("target|debug|(^|[^a-z])(bad|new|cmp|after)([^a-z]|$)")) +
           says("gpu|cpu|cuda") - says("npu|ascend");
}

} // namespace

bool looksLikeBaseline(const std::string& path, const std::string& other) {
    const auto parting = std::ranges::mismatch(path, other).in1 - path.begin();
    const std::size_t shared =
        path.rfind('/', static_cast<std::size_t>(std::max<std::ptrdiff_t>(parting, 1) - 1)) + 1;
    const auto ownPart = [shared](const std::string& whole) {
        return QString::fromStdString(whole.substr(std::min(shared, whole.size())));
    };
    return goldenness(ownPart(path)) > goldenness(ownPart(other));
}

} // namespace importers
