// Standard output and standard error, which carry UTF-8 on every system.
#pragma once

#include <QIODevice>

#include <functional>

namespace app {

void printError(const QString& line);
// False when standard output could not take it.
bool printOutput(const std::function<void(QIODevice&)>& write);

} // namespace app
