// `compare` on two profiles.
#pragma once

#include "app/command.h"

namespace app {

// Those that only profiles take.
QList<QCommandLineOption> profileCompareOptions();
bool asksAboutProfiles(const QCommandLineParser& parser);
int compareProfiles(const QCommandLineParser& parser);

} // namespace app
