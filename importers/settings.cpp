#include "importers/settings.h"

#include "importers/io/lenient_json.h"

#include <set>

#include <QString>

namespace importers {
namespace {

// A list reads the same however the file is indented.
std::string settingText(const JsonToken& value) {
    if (value.type != JsonType::Array)
        return value.text();
    std::string list;
    for (const JsonMember& item : LenientJson::membersOf(value.raw)) {
        const char* quote = item.value.type == JsonType::String ? "\"" : "";
        list.append(list.empty() ? "" : ", ")
            .append(quote)
            .append(item.value ? settingText(item.value) : "null")
            .append(quote);
    }
    return '[' + list + ']';
}

void flattenSettings(model::Arguments& settings, const std::string& key, std::string_view text,
                     bool isObject) {
    if (!isObject) {
        settings.push_back(
            {key, QString::fromUtf8(text.data(), std::ssize(text)).simplified().toStdString()});
        return;
    }
    for (const JsonMember& member : LenientJson::membersOf(text)) {
        const bool nested = member.value.type == JsonType::Object;
        flattenSettings(settings, (key.empty() ? "" : key + '.') + member.key.text(),
                        nested ? std::string(member.value.raw) : settingText(member.value), nested);
    }
}

} // namespace

void addSettings(model::Arguments& settings, const std::string& key, std::string_view text) {
    flattenSettings(settings, key, text, LenientJson(text).peek() == '{');
    std::set<std::string> seen;
    std::erase_if(settings, [&](const model::Argument& setting) {
        return setting.key.empty() || !seen.insert(setting.key).second;
    });
}

void applySettings(const model::Arguments& settings, model::Rank& rank) {
    for (const model::Argument& setting : settings) {
        if (setting.key.ends_with("profiler_level"))
            rank.level = setting.value.substr(setting.value.rfind('.') + 1);
        else if (!rank.worldSize &&
                 (setting.key == "distributed_args.world_size" || setting.key == "rank_size"))
            rank.worldSize = indexIn({setting.value, JsonType::Number});
    }
}

} // namespace importers
