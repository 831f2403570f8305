// The translation context of column titles and of what analyses say.
#pragma once

#include "model/units.h"

#include <QCoreApplication>

namespace analysis {

class Words {
public:
    static std::string tr(const char* text, const char* meaning = nullptr) {
        return QCoreApplication::translate("analysis::Words", text, meaning).toStdString();
    }
};

// Puts the texts in place of %1, %2 and so on.
template <typename... Texts>
std::string filled(const std::string& pattern, const Texts&... texts) {
    return QString::fromStdString(pattern).arg(QString::fromStdString(std::string(texts))...).toStdString();
}

// Chinese has no space after its full stop.
inline void addSentence(std::string& text, const std::string& more) {
    text.append(text.empty() || more.empty() || text.ends_with("。") ? "" : " ").append(more);
}

// Empty ones are left out.
template <typename... Texts>
std::string sentencesOf(std::string first, const Texts&... more) {
    (addSentence(first, more), ...);
    return first;
}

inline std::string withFullStop(const std::string& phrase) {
    return filled(Words::tr("%1."), phrase);
}

// "42%", or with a decimal below ten.
inline std::string percentText(double part, double whole) {
    const double percent = whole > 0 ? 100 * part / whole : 0;
    return QString::number(percent, 'f', percent < 9.95 && percent > 0 ? 1 : 0).toStdString() + '%';
}

} // namespace analysis
