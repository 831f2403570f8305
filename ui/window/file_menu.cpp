// The part of MainWindow that is about the project: the File menu, the title, and the layout that is stored.
#include "importers/io/user_folders.h"
#include "ui/projects/preferences_dialog.h"
#include "ui/projects/project_dialogs.h"
#include "ui/projects/project_document.h"
#include "ui/projects/session.h"
#include "ui/views/exports.h"
#include "ui/window/dump_area.h"
#include "ui/window/main_window.h"
#include "ui/window/profile_area.h"
#include "widgets/text.h"

#include <QDir>
#include <QMenuBar>
#include <QStatusBar>

namespace ui {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const ProjectDialogs dialogs(m_project, this);
    menu->addAction(tr("&Import Data…"), QKeySequence::Open, this, [dialogs] { dialogs.addData(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    const auto fillRecent = [this, recent] {
        recent->clear();
        for (const QString& path : m_project.storage().settings().recentPaths) {
            // Queued, as saving the open project first fills this menu anew.
            connect(
                recent->addAction(widgets::menuText(QDir::toNativeSeparators(path))), &QAction::triggered,
                this, [this, path] { m_project.open({path}); },
                importers::isProjectPath(path) ? Qt::QueuedConnection : Qt::AutoConnection);
        }
        recent->setEnabled(!recent->isEmpty());
    };
    fillRecent();
    connect(&m_project, &Project::jobsChanged, recent, fillRecent);
    menu->addAction(tr("Open the Simulated &Sample"), this, [this] { m_project.open({samplePath()}); });
    menu->addAction(tr("Open the Simulated &Dumps"), this, [this] { m_project.open({sampleDumpsPath()}); });
    menu->addAction(tr("Open Every Stage, Simulated"), this, [this] { m_project.open(wholeSamplePaths()); });
    menu->addSeparator();
    menu->addAction(tr("&New Project"), Qt::CTRL | Qt::Key_N, &m_project.document(),
                    &ProjectDocument::startAnew);
    menu->addAction(tr("&Open Project…"), Qt::CTRL | Qt::ALT | Qt::Key_O, this,
                    [dialogs] { dialogs.open(); });
    menu->addAction(tr("Sa&ve Project"), Qt::CTRL | Qt::Key_S, this, [dialogs] { dialogs.save(); });
    menu->addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                    [dialogs] { dialogs.saveAs(); });
    QAction* locate = menu->addAction(tr("Locate &Missing Data…"), this, [dialogs] { dialogs.locate(0); });
    const auto offerLocating = [this, locate] {
        locate->setEnabled(!m_project.document().missing().empty());
    };
    offerLocating();
    connect(&m_project, &Project::jobsChanged, locate, offerLocating);
    menu->addSeparator();
    needingJob(menu->addAction(tr("&Export Report…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                               new Exports(m_workspace, this), &Exports::saveReport));
    menu->addSeparator();
    addJobCommands(*menu);
    menu->addSeparator();
    menu->addAction(tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, this, [this] {
        (new PreferencesDialog(m_project, importers::userCacheFolder(), this))->open();
    });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addJobCommands(QMenu& menu) {
    const ProjectDialogs dialogs(m_project, this);
    needingJob(
        menu.addAction(tr("Rename the &Job…"), this, [this, dialogs] { dialogs.rename(m_workspace.job()); }));
    QAction* reveal = menu.addAction(tr("Show in the File Manager"), this,
                                     [this, dialogs] { dialogs.reveal(m_workspace.job()->sources.path); });
    const auto offerRevealing = [this, reveal] {
        reveal->setEnabled(m_workspace.job() && !m_workspace.job()->sources.path.startsWith(":/"));
    };
    offerRevealing();
    connect(&m_workspace, &Workspace::jobChanged, reveal, offerRevealing);
    needingJob(menu.addAction(tr("Re&load the Job"), Qt::Key_F5, this,
                              [this] { m_project.reload(JobPtr(m_workspace.job())); }));
    needingJob(menu.addAction(tr("&Close the Job"), Qt::CTRL | Qt::Key_W, this,
                              [this] { m_project.close(m_workspace.job()); }));
    QAction* cancel =
        menu.addAction(tr("Cancel Loading"), Qt::CTRL | Qt::Key_Period, &m_project, &Project::cancel);
    cancel->setEnabled(false);
    connect(&m_project, &Project::progressed, cancel,
            [this, cancel] { cancel->setEnabled(m_project.isBusy()); });
}

void MainWindow::followDocument() {
    ProjectDocument* document = &m_project.document();
    connect(document, &ProjectDocument::changed, this, &MainWindow::showTitle);
    connect(document, &ProjectDocument::aboutToDiscard, this,
            [this](bool& allowed) { allowed = ProjectDialogs(m_project, this).saveOrDiscard(); });
    connect(document, &ProjectDocument::layoutWanted, this, &MainWindow::tellLayout);
    connect(document, &ProjectDocument::layoutReplaced, this, [this, document] {
        for (const auto& [key, area] : areasByKey()) {
            if (document->layout.docks.contains(key))
                area->restoreLayout(document->layout.docks[key]);
        }
    });
    connect(document, &ProjectDocument::opened, this, [this, document] {
        if (shownArea() && shownArea()->isPage(document->layout.page))
            shownArea()->view(document->layout.page)->bringToFront();
    });
    connect(&document->session(), &Session::restored, this, [this] {
        constexpr int shownMs = 15'000;
        connect(statusBar(), &QStatusBar::messageChanged, this,
                [this](const QString& message) { statusBar()->setVisible(!message.isEmpty()); });
        statusBar()->showMessage(tr("Stepscope ended unexpectedly last time. Your work is restored."),
                                 shownMs);
    });
}

void MainWindow::showTitle() {
    const ProjectDocument& document = m_project.document();
    QStringList names;
    if (m_workspace.job())
        names << m_workspace.job()->sources.name;
    if (!document.file().isEmpty())
        names << QFileInfo(document.file()).completeBaseName();
    const QString mark = document.isModified() ? "*" : "";
    setWindowTitle(names.isEmpty() ? tr("Stepscope") : tr("%1 - Stepscope").arg(names.join(" - ") + mark));
}

QString MainWindow::keyOf(const DockArea& area) const {
    return &area == m_docks ? "profile" : &area == m_dumpDocks ? "dump" : area.pages().front()->objectName();
}

std::map<QString, DockArea*> MainWindow::areasByKey() const {
    std::map<QString, DockArea*> areas;
    for (DockArea* area : findChildren<DockArea*>())
        areas[keyOf(*area)] = area;
    return areas;
}

// The project's, or else the one that the user had last.
QByteArray MainWindow::storedLayoutOf(const DockArea& area) const {
    const Settings& settings = m_project.storage().settings();
    std::map<QString, QByteArray> stored = m_project.document().layout.docks;
    stored.insert({{"profile", settings.docks}, {"dump", settings.dumpDocks}});
    stored.insert(settings.stageDocks.begin(), settings.stageDocks.end());
    return stored[keyOf(area)];
}

void MainWindow::tellLayout() {
    WindowLayout& layout = m_project.document().layout;
    for (const auto& [key, area] : areasByKey()) {
        if (const QByteArray state = area->layoutState(); !state.isEmpty())
            layout.docks[key] = state;
    }
    for (const View* page : shownArea() ? shownArea()->pages() : std::vector<View*>())
        layout.page = page->isInFront() ? page->objectName() : layout.page;
}

void MainWindow::rememberLayout() {
    tellLayout();
    m_project.storage().changeSettings([this](Settings& settings) {
        settings.geometry = saveGeometry();
        for (const auto& [key, area] : areasByKey())
            (area == m_docks       ? settings.docks
             : area == m_dumpDocks ? settings.dumpDocks
                                   : settings.stageDocks[key]) = area->layoutState();
    });
}

} // namespace ui
