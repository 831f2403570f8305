// Starts Qt for the window, for drawing out of sight, or for neither.
#include "app/command.h"

#include <QApplication>
#include <QIcon>

namespace app {
namespace {

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

// Qt aborts when the display that the environment names cannot be opened.
std::unique_ptr<QCoreApplication> makeWindowApplication(int& argc, char** argv) {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        printError(type != QtFatalMsg ? message
                                      : Cli::tr("error: The display cannot be opened. The commands of "
                                                "\"stepscope --help\" need none."));
        if (type == QtFatalMsg)
            std::_Exit(Failed);
    });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    // Our icons are drawn. Qt would search the desktop's themes for each field and dock, which doubles the
    // start.
    QIcon::setThemeSearchPaths({":/icons"});
    return application;
}

std::unique_ptr<QCoreApplication> makeOffScreenApplication(int& argc, char** argv) {
#ifdef Q_OS_WIN
    // The off-screen platform does not know the system's fonts there.
    qputenv("QT_QPA_PLATFORM", "windows");
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // about features that a real screen would have
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

std::unique_ptr<QCoreApplication> makeApplication(Drawing drawing, int& argc, char** argv) {
    if (drawing == Drawing::OffScreen)
        return makeOffScreenApplication(argc, argv);
    if (drawing == Drawing::Window && hasDisplay())
        return makeWindowApplication(argc, argv);
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace app
