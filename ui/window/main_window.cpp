#include "ui/window/main_window.h"

#include "ui/dumps/dump_commands.h"
#include "ui/projects/project_banners.h"
#include "ui/projects/project_dialogs.h"
#include "ui/projects/project_document.h"
#include "ui/views/timeline_view.h"
#include "ui/window/dump_area.h"
#include "ui/window/help_menu.h"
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
    layout->addWidget(sessionBanner(m_project));
    layout->addWidget(missingBanner(m_project));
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
    m_docks->restoreLayout(storedLayoutOf(*m_docks));
    showJobOrStart();
    followDocument();

    connect(m_start, &StartPage::importRequested, this,
            [this] { ProjectDialogs(m_project, this).addData(); });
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
        adopt(m_dumpDocks = new DumpArea(m_workspace));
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
        adopt(area);
    }
    return *area;
}

void MainWindow::adopt(DockArea* area) {
    m_pages->addWidget(area);
    area->restoreLayout(storedLayoutOf(*area));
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
    showTitle();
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
    const QStringList paths = localPathsIn(*event->mimeData());
    if (importers::isProjectPath(paths.value(0)) &&
        m_project.document().isModified()) // a question now would keep the file manager waiting
        QTimer::singleShot(0, this, [this, paths] { m_project.open(paths); });
    else
        m_project.open(paths);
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
    if (!m_project.document().mayLeave())
        return event->ignore();
    rememberLayout();
    m_project.cancel();
    QMainWindow::closeEvent(event);
}

} // namespace ui
