#include "importers/io/json_file.h"

#include "importers/io/foreign_file.h"
#include "importers/io/lenient_json.h"
#include "importers/io/text_file.h"

namespace importers {

std::string readJsonObject(const QString& path, model::Diagnostics& diagnostics) {
    constexpr std::size_t mostBytes = std::size_t{1} << 31;
    TextFile file(path);
    const std::unique_ptr<ByteStream> stream = file.open();
    std::string text;
    for (std::size_t kept = 0; kept == text.size() && kept < mostBytes;) {
        text.resize(std::max<std::size_t>(2 * kept, 16 << 10));
        kept += stream->read(text.data() + kept, text.size() - kept);
        if (kept < text.size()) {
            text.resize(kept);
            break;
        }
    }
    if (text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    LenientJson json(text);
    if (!stream->damage().isEmpty())
        diagnostics.push_back(diagnostic(model::Severity::Warning, path, stream->damage()));
    else if (json.afterSpace(0) == text.size())
        diagnostics.push_back(diagnostic(model::Severity::Warning, path, whyUnusable(path)));
    else if (json.peek() != '{')
        diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            Messages::tr("The file was left out because it does not start with {, as a JSON object does.")));
    else if (!json.value(0))
        diagnostics.push_back(diagnostic(model::Severity::Warning, path,
                                         Messages::tr("The JSON is cut short or damaged. The entry with the "
                                                      "damage and all later ones are missing."),
                                         json.position()));
    return text;
}

} // namespace importers
