#include "ui/window/main_window.h"

#include "ui/views/timeline_view.h"
#include "ui/window/command_help.h"
#include "ui/window/dock_area.h"
#include "ui/window/import_dialog.h"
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
      m_start(new StartPage(m_project)), m_docks(new DockArea(workspace)) {
    setWindowIcon(widgets::icon(widgets::Glyph::Application));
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
    addViewMenu();
    QMenu* timelineMenu = menuBar()->addMenu(tr("&Timeline"));
    m_docks->timeline().fillMenu(*timelineMenu);
    needingJob(timelineMenu->menuAction());
    addHelpMenu();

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
    connect(banner, &DamageBanner::listRequested, m_docks->view("messages"), &View::bringToFront);
    connect(&workspace, &Workspace::jobChanged, this, &MainWindow::showJobOrStart);
    connect(&m_project, &Project::savingFailed, this,
            [this](const QString& why) { statusBar()->showMessage(why); });
}

QAction* MainWindow::needingJob(QAction* action) {
    action->setEnabled(m_workspace.job() != nullptr);
    connect(&m_workspace, &Workspace::jobChanged, action,
            [this, action] { action->setEnabled(m_workspace.job() != nullptr); });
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

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    QAction* back = menu->addAction(widgets::icon(widgets::Glyph::Back), tr("&Back"), Qt::ALT | Qt::Key_Left,
                                    &m_workspace, &Workspace::goBack);
    QAction* forward = menu->addAction(widgets::icon(widgets::Glyph::Forward), tr("&Forward"),
                                       Qt::ALT | Qt::Key_Right, &m_workspace, &Workspace::goForward);
    const auto followHistory = [this, back, forward] {
        back->setEnabled(m_workspace.canGoBack());
        forward->setEnabled(m_workspace.canGoForward());
    };
    followHistory();
    connect(&m_workspace, &Workspace::historyChanged, this, followHistory);
    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(2, 0, 2, 1);
    cornerLayout->setSpacing(0);
    cornerLayout->addWidget(widgets::toolButton(back));
    cornerLayout->addWidget(widgets::toolButton(forward));
    menuBar()->setCornerWidget(corner, Qt::TopLeftCorner);

    menu->addSeparator();
    const std::map<QString, QString> keys{
        {"overview", "Shift+O"},    {"timeline", "1"}, {"memory", "Shift+M"}, {"flame", "Shift+F"},
        {"details", "2"},           {"project", "3"},  {"operators", "4"},    {"idle", "Shift+I"},
        {"allocations", "Shift+A"}, {"area", "5"},     {"search", "6"},       {"markers", "7"},
        {"recorded", "Shift+T"},    {"messages", "8"}};
    for (View* view : m_docks->views()) {
        if (view->objectName() == "details" || view->objectName() == "operators")
            menu->addSeparator();
        needingJob(menu->addAction(view->windowTitle(), QKeySequence("Ctrl+" + keys.at(view->objectName())),
                                   view, &View::bringToFront));
    }
    menu->addSeparator();
    needingJob(menu->addAction(tr("Show or Hide the Tables"), Qt::Key_Q, m_docks, &DockArea::toggleTables));
    needingJob(menu->addAction(tr("&Reset the Layout"), m_docks, &DockArea::resetLayout));
    addThemeMenu(*menu);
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
    menu->addAction(tr("&Keys and Gestures"), this, [this] { showKeySheet(*menuBar()); })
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

void MainWindow::askWhatToImport() {
    const QString last = m_project.storage().settings().recentPaths.value(0);
    auto* dialog = new ImportDialog(last.isEmpty() ? QDir::homePath() : QFileInfo(last).path(), this);
    connect(dialog, &ImportDialog::chosen, this, [this](const QStringList& paths) { m_project.open(paths); });
    dialog->open();
}

void MainWindow::showJobOrStart() {
    const JobPtr& job = m_workspace.job();
    QWidget* page = job ? static_cast<QWidget*>(m_docks) : m_start;
    setWindowTitle(job ? tr("%1 - Stepscope").arg(job->sources.name) : tr("Stepscope"));
    m_pages->setCurrentWidget(page);
    job ? m_docks->showFirstPage() : page->setFocus();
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
    });
    m_project.cancel();
    QMainWindow::closeEvent(event);
}

} // namespace ui
