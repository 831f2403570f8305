// The language of every tr() in the process, Qt's own texts included. Needs only Qt Core.
#pragma once

#include <QStringList>

#include <functional>

namespace translations {

// "en" and "zh_CN".
QStringList languages();
// In that language itself, so that it can be found from any other.
QString languageName(const QString& language);

// The first of a user's preferences, such as "zh-Hans-SG" or "en_GB", that there is a translation for; or
// "en".
QString languageAmong(const QStringList& preferences);
QString systemLanguage();

// An empty or unknown language stands for the system's. A change sends QEvent::LanguageChange to the
// application; texts that were made before stay as they are.
void useLanguage(const QString& language);
QString currentLanguage();

// Runs the work with every tr() of this thread giving English.
void inEnglish(const std::function<void()>& work);

} // namespace translations
