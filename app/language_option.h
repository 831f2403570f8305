// --language, which every command takes, and the output that stays English whatever it says.
#pragma once

#include "app/command.h"

namespace app {

// The advisor has the option already, as msprof-analyze's -l.
Command withLanguageOption(Command command);

// For the whole process. What a script reads is made from the same tables as what is printed, so a command
// that writes JSON or another tool's files is English throughout.
void useLanguageOption(const Command& command, const QCommandLineParser& parser);

} // namespace app
