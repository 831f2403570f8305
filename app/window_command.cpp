#include "app/table_command.h"
#include "model/parallel.h"
#include "ui/window/translated_window.h"

#include <QApplication>
#include <QThreadPool>

namespace app {
namespace {

int summariseWithoutDisplay(const QStringList& paths) {
    constexpr int rowsShown = 10;
    if (paths.isEmpty())
        printOutput(
            [](QIODevice& out) { out.write(Cli::tr("The bundled sample, a simulated job:\n\n").toUtf8()); });
    const Narrowing everything{
        paths.isEmpty() ? QStringList{ui::samplePath()} : paths, {}, {}, model::defaultThreadCount()};
    const int status = printTables(everything, {}, [](const Question& question) {
        model::Table operators = listOperators(question).front();
        operators.rowCount = std::min<std::size_t>(operators.rowCount, rowsShown);
        return std::vector{describeRanks(question).front(), operators};
    });
    printOutput([](QIODevice& out) {
        out.write(Cli::tr("\nThere is no display, so this is a summary. For the window, run the same command "
                          "on a desktop, or over \"ssh -X\".\n"
                          "For a picture of it: stepscope screenshot PATH --view timeline -o timeline.png\n")
                      .toUtf8());
    });
    return status;
}

} // namespace

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

int openWindow(const QStringList& paths) {
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return summariseWithoutDisplay(paths);
    int status = Done;
    {
        ui::Storage storage(ui::Storage::userFolder());
        widgets::prepareTheme(storage.settings().theme.value_or(widgets::systemThemeMode()));
        ui::Project project(storage, model::defaultThreadCount(), true);
        ui::Workspace workspace(project);
        ui::TranslatedWindow window(workspace);
        widgets::applyTheme(widgets::theme().mode);
        if (!paths.isEmpty())
            project.open(paths);
        window->show();
        status = QApplication::exec();
    }
    QThreadPool::globalInstance()->waitForDone(); // its tasks have been told to stop
    return status;
}

} // namespace app
