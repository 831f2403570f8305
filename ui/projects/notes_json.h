// Notes and queries as JSON, alike in the user's storage and in a project file. The readers throw
// Json::exception. Its library is heavy, so keep this header out of other headers.
#pragma once

#include "ui/job.h"
#include "ui/project_queries.h"

#include <nlohmann/json.hpp>

namespace ui::stored {

using Json = nlohmann::json;

Json toJson(const JobNotes& notes);
JobNotes notesIn(const Json& json);
Json toJson(const QueryNotes& queries);
QueryNotes queriesIn(const Json& json);
Json toJson(const std::map<QString, QByteArray>& docks);
std::map<QString, QByteArray> docksIn(const Json& object, const std::string& key);

template <typename Strings>
Json jsonList(const Strings& strings) {
    Json list = Json::array();
    for (const QString& text : strings)
        list.push_back(text.toStdString());
    return list;
}

inline QString textIn(const Json& json) {
    return QString::fromStdString(json.get<std::string>());
}

inline QStringList listIn(const Json& object, const std::string& key) {
    QStringList list;
    for (const Json& text : object.value(key, Json::array()))
        list.append(textIn(text));
    return list;
}

template <typename Visit>
void forEachEntry(const Json& object, const std::string& key, const Visit& visit) {
    const Json entries = object.value(key, Json::object());
    for (const auto& entry : entries.items())
        visit(QString::fromStdString(entry.key()), entry.value());
}

inline QByteArray bytesOfJson(const Json& json) {
    return QByteArray::fromStdString(json.dump(1, ' ', false, Json::error_handler_t::replace));
}

} // namespace ui::stored
