// What the server build has in place of everything that draws.
#include "app/command.h"

namespace app {

Command reportCommand() {
    return {"report", Cli::tr("Needs the desktop program, as it draws.")};
}

Command screenshotCommand() {
    return {"screenshot", Cli::tr("Needs the desktop program, as it draws.")};
}

std::unique_ptr<QCoreApplication> makeApplication(Drawing, int& argc, char** argv) {
    return std::make_unique<QCoreApplication>(argc, argv);
}

int openWindow(const QStringList& paths) {
    return summarise(paths,
                     Cli::tr("\nThis build for servers needs no display and has no window, so this is a "
                             "summary. \"stepscope --help\" lists the commands.\n"));
}

} // namespace app
