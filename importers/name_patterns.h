// Reads what profilers put into the names of files and folders.
#pragma once

#include <QRegularExpression>

#include <map>
#include <optional>

namespace importers {

// Whatever the case. The pattern must be a literal, as it is compiled once for its address.
inline QRegularExpressionMatch matchName(const char* pattern, const QString& name) {
    thread_local std::map<const char*, QRegularExpression> compiled;
    auto found = compiled.find(pattern);
    if (found == compiled.end())
        found =
            compiled.emplace(pattern, QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption))
                .first;
    return found->second.match(name);
}

inline std::optional<int> numberInName(const char* pattern, const QString& name) {
    bool valid = false;
    const int number = matchName(pattern, name).captured(1).toInt(&valid);
    return valid ? std::optional(number) : std::nullopt;
}

} // namespace importers
