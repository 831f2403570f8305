#include "app/command.h"
#include "app/head_start.h"
#include "exporters/exporters.h"
#include "model/commit_whole.h"
#include "ui/window/dump_area.h"
#include "ui/window/main_window.h"
#include "ui/window/profile_area.h"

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

QStringList viewNames() {
    return {"timeline",    "overview", "operators", "memory",        "flame", "idle",
            "allocations", "accuracy", "tensor",    "overflow",      "calls", "causes",
            "graph",       "nodes",    "cluster",   "communication", "ranks", "links",
            "advice",      "path",     "compare",   "changes",       "twin",  "monitor",
            "config",      "precheck", "migration", "start",         "query", "dispatch"};
}

Shot shotFrom(const QCommandLineParser& parser) {
    const QStringList views = viewNames();
    const QRegularExpressionMatch size =
        QRegularExpression(R"(^(\d{3,4})[xX](\d{3,4})$)").match(parser.value("size"));
    if (!size.hasMatch())
        throw UsageError{Cli::tr("--size needs a width and a height of 100 to 9999, such as 1366x768.")};
    if (parser.value("o").isEmpty())
        throw UsageError{Cli::tr("Name the picture with -o FILE.png.")};
    return {views.value(choiceOption(parser, "view", views).value_or(-1)),
            parser.value("o"),
            {size.captured(1).toInt(), size.captured(2).toInt()},
            static_cast<widgets::ThemeMode>(choiceOption(parser, "theme", {"light", "dark"}).value_or(0))};
}

int savePicture(const QPixmap& picture, const QString& path) {
    constexpr int quickCompression = 80;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG", quickCompression) &&
        model::commitWhole(file))
        return Done;
    printError(
        Cli::tr("error: %1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    return Failed;
}

// Both return whether there is anything to show.
bool narrowProfile(ui::Workspace& workspace, const Narrowing& narrowing) {
    workspace.narrow(nullptr, narrowing.step);
    if (const analysis::ClusterPtr cluster = workspace.job() ? workspace.job()->cluster : nullptr;
        cluster && (!narrowing.step || std::ranges::count(cluster->steps, narrowing.step) > 0))
        return true;
    return std::ranges::any_of(workspace.aligned().ranks, [&](const model::RankOnAxis& on) {
        return !narrowing.step || on.rank->stepNumbered(*narrowing.step);
    });
}

bool narrowDumps(ui::DumpState& state, const Narrowing& narrowing) {
    for (std::size_t unit = 0; state.run() && unit < state.run()->health.size(); ++unit) {
        const analysis::DumpHealth& dump = state.run()->health[unit];
        if ((narrowing.step && dump.step != narrowing.step) ||
            (!narrowing.ranks.isEmpty() && !narrowing.ranks.contains(dump.rank)))
            continue;
        if (narrowing.step || !narrowing.ranks.isEmpty())
            state.chooseIn(unit);
        return true;
    }
    return false;
}

// The paths may hold several kinds of data.
void showJobWithView(ui::MainWindow& window, ui::Workspace& workspace, const QString& view) {
    for (const ui::JobPtr& job : workspace.project().jobs()) {
        if (job->started && !window.areaOf(workspace.job()->kind()).view(view) &&
            window.areaOf(job->kind()).view(view))
            workspace.showJob(job);
    }
    if (workspace.job())
        window.showJob(workspace.job());
    widgets::LatestTask::settle();
}

int runScreenshot(const QCommandLineParser& parser) {
    const Narrowing narrowing = Narrowing::from(parser);
    const Shot shot = shotFrom(parser);
    ui::Storage storage; // the same picture for everyone, and no trace left in the user's settings
    widgets::prepareTheme(shot.theme);
    ui::Project project(storage, narrowing.threads, !parser.isSet("no-cache"));
    ui::Workspace workspace(project);
    ui::MainWindow window(workspace);
    window.setWindowState(Qt::WindowNoState);
    window.setFixedSize(shot.size);
#ifdef Q_OS_WIN
    window.setAttribute(Qt::WA_DontShowOnScreen);
#endif
    window.docks().setFirstPage(window.docks().isPage(shot.view) ? shot.view : "timeline");
    project.open(narrowing.paths, narrowing.ranks, parser.value("baseline"));
    giveHeadStart(project);
    widgets::applyTheme(shot.theme);
    window.show();
    widgets::LatestTask::settle();
    showJobWithView(window, workspace, shot.view);

    for (const model::Diagnostic& diagnostic : workspace.diagnostics())
        printError(QString::fromStdString(exporters::diagnosticLine(diagnostic)));
    if (std::ranges::any_of(project.jobs(), [&](const ui::JobPtr& job) { return job->hasSource(shot.path); }))
        throw UsageError{Cli::tr("-o names one of the input files, which is never overwritten.")};
    const bool dumps = workspace.job() && workspace.job()->dumps;
    const bool stage = workspace.job() && workspace.job()->stage;
    if (!stage &&
        !(dumps ? narrowDumps(window.dumpDocks().state(), narrowing) : narrowProfile(workspace, narrowing))) {
        if (narrowing.step || !narrowing.ranks.isEmpty())
            printError(Cli::tr("error: No rank here matches --rank and --step."));
        return Failed;
    }
    ui::DockArea& area = *window.shownArea();
    if (shot.view == "start") {
        window.showStart();
    } else if (!shot.view.isEmpty() && !area.view(shot.view)) {
        printError(Cli::tr("error: The view %1 is for another kind of data.").arg(shot.view));
        return Failed;
    } else if (!shot.view.isEmpty()) {
        area.feature(shot.view);
    }
    widgets::LatestTask::settle();
    return savePicture(window.grab(), shot.path);
}

} // namespace

Command screenshotCommand() {
    const QList<QCommandLineOption> own{
        {"view", Cli::tr("The view in front: %1.").arg(viewNames().join(", ")), "VIEW"},
        {"baseline", Cli::tr("The golden dump, or the job to compare with."), "PATH"},
        {{"o", "output"}, Cli::tr("The PNG file to write."), "FILE"},
        {"size", Cli::tr("The window's size. The default is 1366x768."), "WxH", "1366x768"},
        {"theme", Cli::tr("light (the default) or dark."), "THEME"}};
    return {"screenshot", Cli::tr("Draw the window off screen, once loading is done."),
            own + Narrowing::options(), runScreenshot};
}

} // namespace app
