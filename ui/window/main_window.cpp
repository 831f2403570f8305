#include "ui/window/main_window.h"

#include "ui/dumps/dump_commands.h"
#include "ui/projects/project_banners.h"
#include "ui/projects/project_dialogs.h"
#include "ui/projects/project_document.h"
#include "ui/views/timeline_view.h"
#include "ui/window/command_help.h"
#include "ui/window/dump_area.h"
#include "ui/window/profile_area.h"
#include "ui/window/start_page.h"
#include "ui/window/status_widgets.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>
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
    addViewMenu();
    QMenu* timelineMenu = menuBar()->addMenu(tr("&Timeline"));
    m_docks->timeline().fillMenu(*timelineMenu);
    needingArea(timelineMenu->menuAction());
    m_dumpMenu = menuBar()->addMenu(tr("&Accuracy"));
    m_dumpMenu->menuAction()->setVisible(false);
    connect(m_pages, &QStackedWidget::currentChanged, this, [this, timelineMenu] {
        m_dumpMenu->menuAction()->setVisible(m_dumpDocks && shownArea() == m_dumpDocks);
        timelineMenu->menuAction()->setVisible(!shownArea() || shownArea() == m_docks);
    });
    addHelpMenu();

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
    listViews(*area);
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

void MainWindow::addViewMenu() {
    QMenu* menu = m_viewMenu = menuBar()->addMenu(tr("&View"));
    QAction* back = menu->addAction(widgets::icon(widgets::Glyph::Back), tr("&Back"), Qt::ALT | Qt::Key_Left,
                                    &m_workspace, &Workspace::goBack);
    QAction* forward = menu->addAction(widgets::icon(widgets::Glyph::Forward), tr("&Forward"),
                                       Qt::ALT | Qt::Key_Right, &m_workspace, &Workspace::goForward);
    QAction* start = needingJob(menu->addAction(
        widgets::icon(widgets::Glyph::Home), tr("Start Page and &Stages"), Qt::ALT | Qt::Key_Home, this,
        [this] { shownArea() ? showStart() : showJob(m_workspace.job()); }));
    const auto followHistory = [this, back, forward] {
        back->setEnabled(m_workspace.canGoBack());
        forward->setEnabled(m_workspace.canGoForward());
    };
    followHistory();
    connect(&m_workspace, &Workspace::historyChanged, this, followHistory);
    connect(m_pages, &QStackedWidget::currentChanged, this,
            [this] { m_workspace.noteInFront("start", !shownArea()); });
    connect(&m_workspace, &Workspace::frontRestored, this, [this](const std::set<QString>& ids) {
        if (ids.contains("start"))
            showStart();
        else if (!shownArea())
            showJob(m_workspace.job());
    });
    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(2, 0, 2, 1);
    cornerLayout->setSpacing(0);
    cornerLayout->addWidget(widgets::toolButton(start));
    cornerLayout->addWidget(widgets::toolButton(back));
    cornerLayout->addWidget(widgets::toolButton(forward));
    menuBar()->setCornerWidget(corner, Qt::TopLeftCorner);

    menu->addSeparator();
    m_afterViews = menu->addSeparator();
    listViews(*m_docks);
    needingArea(menu->addAction(tr("Show or Hide the Tables"), Qt::Key_Q, this,
                                [this] { shownArea()->toggleTables(); }));
    needingArea(menu->addAction(tr("&Reset the Layout"), this, [this] { shownArea()->resetLayout(); }));
    addThemeMenu(*menu);
}

// Only the views of the area that is shown are listed, so the areas can share keys.
void MainWindow::listViews(const DockArea& area) {
    const std::map<QString, QString> keys{
        {"overview", "Shift+O"}, {"timeline", "1"},       {"memory", "Shift+M"},
        {"flame", "Shift+F"},    {"details", "2"},        {"project", "3"},
        {"operators", "4"},      {"idle", "Shift+I"},     {"allocations", "Shift+A"},
        {"area", "5"},           {"search", "6"},         {"markers", "7"},
        {"recorded", "Shift+T"}, {"messages", "8"},       {"accuracy", "1"},
        {"tensor", "Shift+T"},   {"overflow", "Shift+N"}, {"call", "2"},
        {"calls", "4"},          {"causes", "5"},         {"graph", "G"},
        {"nodes", "6"},          {"cluster", "Shift+C"},  {"communication", "Shift+L"},
        {"ranks", "9"},          {"links", "Shift+K"},    {"advice", "Shift+V"},
        {"path", "Shift+H"},     {"compare", "Shift+D"},  {"changes", "Shift+G"},
        {"twin", "Shift+W"}};
    const bool numbered = &area != m_docks && &area != m_dumpDocks;
    int number = 0;
    auto* group = new QActionGroup(this);
    for (View* view : area.views()) {
        // A stage has few views, so they are numbered.
        const QString key = view->objectName() == "query" ? "Shift+Q"
                            : numbered                    ? QString::number(++number)
                                                          : keys.at(view->objectName());
        if (!numbered && (key == "2" || key == "4"))
            group->addAction(m_viewMenu->insertSeparator(m_afterViews));
        QAction* action = group->addAction(view->windowTitle());
        action->setShortcut(QKeySequence("Ctrl+" + key));
        m_viewMenu->insertAction(m_afterViews, action);
        connect(action, &QAction::triggered, view, &View::bringToFront);
    }
    group->setVisible(false);
    connect(m_pages, &QStackedWidget::currentChanged, group,
            [this, group, &area] { group->setVisible(shownArea() == &area); });
}

void MainWindow::addThemeMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("&Theme"));
    auto* group = new QActionGroup(menu);
    for (const widgets::ThemeMode mode : {widgets::ThemeMode::Light, widgets::ThemeMode::Dark}) {
        QAction* action = menu->addAction(
            mode == widgets::ThemeMode::Dark ? tr("&Dark") : tr("&Light"), this, [this, mode] {
                widgets::applyTheme(mode);
                m_project.storage().changeSettings([mode](Settings& settings) { settings.theme = mode; });
            });
        action->setCheckable(true);
        action->setChecked(mode == widgets::theme().mode);
        group->addAction(action);
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keys and Gestures"), this,
                    [this] { showKeySheet(*menuBar(), m_dumpMenu->menuAction()->isVisible()); })
        ->setShortcuts({Qt::Key_Question, Qt::Key_F1});
    menu->addAction(tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this] { showCommandPicker(*menuBar()); });
    menu->addAction(tr("&About Stepscope"), this, [this] {
        QMessageBox::about(this, tr("About Stepscope"),
                           tr("Stepscope %1\n\nFree software under the GNU General Public License, version 3 "
                              "or later. It comes with no warranty.")
                               .arg(QApplication::applicationVersion()));
    });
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
