#include "ui/window/main_window.h"

#include "ui/dumps/dump_commands.h"
#include "ui/views/exports.h"
#include "ui/views/timeline_view.h"
#include "ui/window/dump_area.h"
#include "ui/window/help_menu.h"
#include "ui/window/import_dialog.h"
#include "ui/window/profile_area.h"
#include "ui/window/start_page.h"
#include "ui/window/status_widgets.h"
#include "ui/window/view_menu.h"
#include "widgets/focus.h"
#include "widgets/icons.h"
#include "widgets/text.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace ui {
namespace {

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_project(workspace.project()), m_pages(new QStackedWidget),
      m_start(new StartPage(workspace)), m_docks(new ProfileArea(workspace)) {
    QApplication::setWindowIcon(widgets::icon(widgets::Glyph::Application));
    QApplication::setDesktopFileName("stepscope"); // by which Wayland finds the icon
    setAcceptDrops(true);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_docks);
    auto* banner = new DamageBanner(workspace);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(banner);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new LoadingBar(m_project));
    for (QWidget* child : findChildren<QWidget*>()) // a text field would take a dropped file for text
        child->setAcceptDrops(false);

    addFileMenu();
    m_viewMenu = new ViewMenu(*this, workspace, *m_pages);
    m_viewMenu->addViewsOf(*m_docks);
    QMenu* timelineMenu = menuBar()->addMenu(tr("&Timeline"));
    m_docks->timeline().fillMenu(*timelineMenu);
    needingArea(timelineMenu->menuAction());
    m_dumpMenu = menuBar()->addMenu(tr("&Accuracy"));
    m_dumpMenu->menuAction()->setVisible(false);
    connect(m_pages, &QStackedWidget::currentChanged, this, [this, timelineMenu] {
        m_dumpMenu->menuAction()->setVisible(m_dumpDocks && shownArea() == m_dumpDocks);
        timelineMenu->menuAction()->setVisible(!shownArea() || shownArea() == m_docks);
    });
    addHelpMenu(*this, workspace);
    new widgets::FocusRing(this);

    const Settings& settings = m_project.storage().settings();
    if (!restoreGeometry(settings.geometry))
        resize(1600, 960);
    if (const QSize room = screen()->availableSize() - QSize(16, 48);
        size().boundedTo(room) != size()) { // with its frame
        setGeometry(QRect(screen()->availableGeometry().topLeft() + QPoint(8, 40), size().boundedTo(room)));
        setWindowState(Qt::WindowMaximized);
    }
    m_docks->restoreLayout(settings.docks);
    showJobOrStart();

    connect(m_start, &StartPage::importRequested, this, &MainWindow::askWhatToImport);
    connect(m_start, &StartPage::jobChosen, this, &MainWindow::showJob);
    connect(&m_project, &Project::stagesOpened, this, &MainWindow::showStart);
    connect(banner, &DamageBanner::listRequested, this, [this] {
        showJob(m_workspace.job());
        shownArea()->view("messages")->bringToFront();
    });
    connect(&workspace, &Workspace::jobChanged, this, &MainWindow::showJobOrStart);
    connect(&m_project, &Project::savingFailed, this,
            [this](const QString& why) { statusBar()->showMessage(why); });
}

DumpArea& MainWindow::dumpDocks() {
    if (!m_dumpDocks) {
        adopt(m_dumpDocks = new DumpArea(m_workspace), m_project.storage().settings().dumpDocks);
        m_dumpDocks->commands().fillMenu(*m_dumpMenu);
    }
    return *m_dumpDocks;
}

DockArea& MainWindow::areaOf(model::Stage stage) {
    if (stage == model::Stage::Speed)
        return *m_docks;
    if (stage == model::Stage::Accuracy)
        return dumpDocks();
    DockArea*& area = m_stageDocks[stage];
    if (!area) {
        area = partsOf(stage).makeArea(m_workspace);
        std::map<QString, QByteArray> stored = m_project.storage().settings().stageDocks;
        adopt(area, stored[area->pages().front()->objectName()]);
    }
    return *area;
}

void MainWindow::adopt(DockArea* area, const QByteArray& layout) {
    m_pages->addWidget(area);
    area->restoreLayout(layout);
    m_viewMenu->addViewsOf(*area);
    for (QWidget* child : area->findChildren<QWidget*>())
        child->setAcceptDrops(false);
}

DockArea* MainWindow::shownArea() const {
    return qobject_cast<DockArea*>(m_pages->currentWidget());
}

QAction* MainWindow::needingJob(QAction* action) {
    action->setEnabled(m_workspace.job() != nullptr);
    connect(&m_workspace, &Workspace::jobChanged, action,
            [this, action] { action->setEnabled(m_workspace.job() != nullptr); });
    return action;
}

QAction* MainWindow::needingArea(QAction* action) {
    action->setEnabled(shownArea() != nullptr);
    connect(m_pages, &QStackedWidget::currentChanged, action,
            [this, action] { action->setEnabled(shownArea() != nullptr); });
    return action;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Import Data…"), QKeySequence::Open, this, &MainWindow::askWhatToImport);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    const auto fillRecent = [this, recent] {
        recent->clear();
        for (const QString& path : m_project.storage().settings().recentPaths)
            recent->addAction(widgets::menuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_project.open({path}); });
        recent->setEnabled(!recent->isEmpty());
    };
    fillRecent();
    connect(&m_project, &Project::jobsChanged, recent, fillRecent);
    menu->addAction(tr("Open the Simulated &Sample"), this, [this] { m_project.open({samplePath()}); });
    menu->addAction(tr("Open the Simulated &Dumps"), this, [this] { m_project.open({sampleDumpsPath()}); });
    menu->addAction(tr("Open Every Stage, Simulated"), this, [this] { m_project.open(wholeSamplePaths()); });
    menu->addSeparator();
    needingJob(menu->addAction(tr("&Export Report…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                               new Exports(m_workspace, this), &Exports::saveReport));
    menu->addSeparator();
    needingJob(menu->addAction(tr("Re&load the Job"), Qt::Key_F5, this,
                               [this] { m_project.reload(JobPtr(m_workspace.job())); }));
    needingJob(menu->addAction(tr("&Close the Job"), Qt::CTRL | Qt::Key_W, this,
                               [this] { m_project.close(m_workspace.job()); }));
    QAction* cancel =
        menu->addAction(tr("Cancel Loading"), Qt::CTRL | Qt::Key_Period, &m_project, &Project::cancel);
    cancel->setEnabled(false);
    connect(&m_project, &Project::progressed, cancel,
            [this, cancel] { cancel->setEnabled(m_project.isBusy()); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::askWhatToImport() {
    const QString last = m_project.storage().settings().recentPaths.value(0);
    auto* dialog = new ImportDialog(last.isEmpty() ? QDir::homePath() : QFileInfo(last).path(), this);
    connect(dialog, &ImportDialog::chosen, this, [this](const QStringList& paths) { m_project.open(paths); });
    dialog->open();
}

void MainWindow::showJob(const JobPtr& job) {
    if (job != m_workspace.job())
        return m_workspace.showJob(job);
    m_pages->setCurrentWidget(&areaOf(job->kind()));
    for (View* page : shownArea()->pages()) {
        if (page->isInFront())
            page->bringToFront();
    }
}

void MainWindow::showStart() {
    m_pages->setCurrentWidget(m_start);
    m_start->setFocus();
}

void MainWindow::showJobOrStart() {
    const JobPtr& job = m_workspace.job();
    DockArea* area = job ? &areaOf(job->kind()) : nullptr;
    setWindowTitle(job ? tr("%1 - Stepscope").arg(job->sources.name) : tr("Stepscope"));
    m_pages->setCurrentWidget(area ? static_cast<QWidget*>(area) : m_start);
    area ? area->showFirstPage() : m_start->setFocus();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (localPathsIn(*event->mimeData()).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction); // never a move, after which the source would delete the files
    event->accept();
    m_start->setDropTarget(true);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent*) {
    m_start->setDropTarget(false);
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_start->setDropTarget(false);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_project.open(localPathsIn(*event->mimeData()));
}

bool MainWindow::focusNextPrevChild(bool next) {
    return widgets::moveFocusInReadingOrder(*this, next);
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton)
        m_workspace.goBack();
    else if (event->button() == Qt::ForwardButton)
        m_workspace.goForward();
    else
        QMainWindow::mousePressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_project.storage().changeSettings([this](Settings& settings) {
        settings.geometry = saveGeometry();
        settings.docks = m_docks->layoutState();
        if (m_dumpDocks)
            settings.dumpDocks = m_dumpDocks->layoutState();
        for (const auto& [stage, area] : m_stageDocks)
            settings.stageDocks[area->pages().front()->objectName()] = area->layoutState();
    });
    m_project.cancel();
    QMainWindow::closeEvent(event);
}

} // namespace ui
