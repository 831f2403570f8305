#include "app/command.h"
#include "exporters/exporters.h"
#include "ui/window/dock_area.h"
#include "ui/window/main_window.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace app {
namespace {

struct Shot {
    QString view;
    QString path;
    QSize size;
    widgets::ThemeMode theme;
};

Shot shotFrom(const QCommandLineParser& parser) {
    const QStringList views{"timeline", "overview", "operators", "memory", "flame", "idle", "allocations"};
    const QRegularExpressionMatch size =
        QRegularExpression(R"(^(\d{3,4})[xX](\d{3,4})$)").match(parser.value("size"));
    if (!size.hasMatch())
        throw UsageError{Cli::tr("--size needs a width and a height of 100 to 9999, such as 1366x768.")};
    if (parser.value("o").isEmpty())
        throw UsageError{Cli::tr("Name the picture with -o FILE.png.")};
    choiceOption(parser, "language", {"en"});
    return {views[choiceOption(parser, "view", views).value_or(0)],
            parser.value("o"),
            {size.captured(1).toInt(), size.captured(2).toInt()},
            static_cast<widgets::ThemeMode>(choiceOption(parser, "theme", {"light", "dark"}).value_or(0))};
}

int savePicture(const QPixmap& picture, const QString& path) {
    constexpr int quickCompression = 80;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG", quickCompression) && file.commit())
        return Done;
    printError(
        Cli::tr("error: %1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    return Failed;
}

int runScreenshot(const QCommandLineParser& parser) {
    const Narrowing narrowing = Narrowing::from(parser);
    const Shot shot = shotFrom(parser);
    ui::Storage storage; // the same picture for everyone, and no trace left in the user's settings
    widgets::prepareTheme(shot.theme);
    ui::Project project(storage, narrowing.threads);
    ui::Workspace workspace(project);
    ui::MainWindow window(workspace);
    widgets::applyTheme(shot.theme);
    window.setWindowState(Qt::WindowNoState);
    window.setFixedSize(shot.size);
    window.docks().setFirstPage(QStringList{"overview", "memory", "flame"}.contains(shot.view) ? shot.view
                                                                                               : "timeline");
    project.open(narrowing.paths, narrowing.ranks);
    window.show();
    widgets::LatestTask::settle();

    for (const model::Diagnostic& diagnostic : workspace.diagnostics())
        printError(QString::fromStdString(exporters::diagnosticLine(diagnostic)));
    if (std::ranges::any_of(project.jobs(), [&](const ui::JobPtr& job) {
            return importers::isSourceOf(job->sources, shot.path);
        }))
        throw UsageError{Cli::tr("-o names one of the input files, which is never overwritten.")};
    if (std::ranges::none_of(workspace.aligned().ranks, [&](const model::RankOnAxis& on) {
            return !narrowing.step || on.rank->stepNumbered(*narrowing.step);
        })) {
        if (narrowing.step || !narrowing.ranks.isEmpty())
            printError(Cli::tr("error: No rank here matches --rank and --step."));
        return Failed;
    }
    workspace.narrow(nullptr, narrowing.step);
    window.docks().feature(shot.view);
    widgets::LatestTask::settle();
    return savePicture(window.grab(), shot.path);
}

} // namespace

Command screenshotCommand() {
    const QList<QCommandLineOption> own{
        {"view",
         Cli::tr("The view in front: timeline (the default), overview, operators, memory, flame, idle or "
                 "allocations."),
         "VIEW"},
        {{"o", "output"}, Cli::tr("The PNG file to write."), "FILE"},
        {"size", Cli::tr("The window's size. The default is 1366x768."), "WxH", "1366x768"},
        {"theme", Cli::tr("light (the default) or dark."), "THEME"},
        {"language", Cli::tr("The window's language: en."), "LANGUAGE"}};
    return {"screenshot", Cli::tr("Draw the window off screen, once loading is done."),
            own + Narrowing::options(), runScreenshot};
}

} // namespace app
