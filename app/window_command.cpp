#include "app/command.h"
#include "app/head_start.h"
#include "model/parallel.h"
#include "translations/language.h"
#include "ui/projects/project_document.h"
#include "ui/projects/session.h"
#include "ui/window/translated_window.h"

#include <QApplication>
#include <QThreadPool>

namespace app {

int openWindow(const QStringList& paths) {
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return summarise(
            paths,
            Cli::tr("\nThere is no display, so this is a summary. For the window, run the same command "
                    "on a desktop, or over \"ssh -X\".\n"
                    "For a picture of it: stepscope screenshot PATH --view timeline -o timeline.png\n"));
    int status = Done;
    {
        ui::Storage storage(ui::Storage::userFolder());
        translations::useLanguage(storage.settings().language);
        widgets::prepareTheme(storage.settings().theme.value_or(widgets::systemThemeMode()));
        ui::Project project(storage, model::defaultThreadCount(), true);
        ui::Workspace workspace(project);
        ui::TranslatedWindow window(workspace);
        project.document().session().start(ui::Storage::userFolder() + "/sessions", paths);
        giveHeadStart(project);
        widgets::applyTheme(widgets::theme().mode);
        window->show();
        status = QApplication::exec();
        project.document().session().end();
    }
    QThreadPool::globalInstance()->waitForDone(); // its tasks have been told to stop
    return status;
}

} // namespace app
