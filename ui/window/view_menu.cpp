#include "ui/window/view_menu.h"

#include "ui/window/dock_area.h"
#include "ui/window/main_window.h"
#include "widgets/controls.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QStackedWidget>
#include <QToolButton>

namespace ui {
namespace {

// Beside Ctrl. Empty for a view that has none.
QString keyOfView(const QString& id) {
    static const QHash<QString, QString> keys{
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
        {"twin", "Shift+W"},     {"query", "Shift+Q"},    {"dispatch", "Shift+U"}};
    return keys.value(id);
}

} // namespace

ViewMenu::ViewMenu(MainWindow& window, Workspace& workspace, QStackedWidget& pages)
    : QMenu(tr("&View"), window.menuBar()), m_window(window), m_workspace(workspace), m_pages(pages) {
    window.menuBar()->addMenu(this);
    addHistory();
    addSeparator();
    m_afterPages = addSeparator();
    m_tables = addMenu(tr("T&ables"));
    m_afterPanes = addSeparator();
    m_needingArea = {
        m_tables->menuAction(),
        addAction(tr("Show or Hide the Tables"), Qt::Key_Q, this,
                  [this] { m_window.shownArea()->toggleTables(); }),
        addAction(tr("&Reset the Layout"), this, [this] { m_window.shownArea()->resetLayout(); })};
    addThemes();
    enable();
    connect(&workspace, &Workspace::jobChanged, this, &ViewMenu::enable);
    connect(&pages, &QStackedWidget::currentChanged, this, &ViewMenu::enable);
}

void ViewMenu::enable() {
    m_start->setEnabled(m_workspace.job() != nullptr);
    for (QAction* action : std::as_const(m_needingArea))
        action->setEnabled(m_window.shownArea() != nullptr);
}

void ViewMenu::addHistory() {
    QAction* back = addAction(widgets::icon(widgets::Glyph::Back), tr("&Back"), Qt::ALT | Qt::Key_Left,
                              &m_workspace, &Workspace::goBack);
    QAction* forward = addAction(widgets::icon(widgets::Glyph::Forward), tr("&Forward"),
                                 Qt::ALT | Qt::Key_Right, &m_workspace, &Workspace::goForward);
    m_start = addAction(
        widgets::icon(widgets::Glyph::Home), tr("Start Page and &Stages"), Qt::ALT | Qt::Key_Home, this,
        [this] { m_window.shownArea() ? m_window.showStart() : m_window.showJob(m_workspace.job()); });
    const auto followHistory = [this, back, forward] {
        back->setEnabled(m_workspace.canGoBack());
        forward->setEnabled(m_workspace.canGoForward());
    };
    followHistory();
    connect(&m_workspace, &Workspace::historyChanged, this, followHistory);
    connect(&m_pages, &QStackedWidget::currentChanged, this,
            [this] { m_workspace.noteInFront("start", !m_window.shownArea()); });
    connect(&m_workspace, &Workspace::frontRestored, this, [this](const std::set<QString>& ids) {
        if (ids.contains("start"))
            m_window.showStart();
        else if (!m_window.shownArea())
            m_window.showJob(m_workspace.job());
    });
    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(2, 0, 2, 1);
    cornerLayout->setSpacing(0);
    for (QAction* action : {m_start, back, forward})
        cornerLayout->addWidget(widgets::toolButton(action));
    m_window.menuBar()->setCornerWidget(corner, Qt::TopLeftCorner);
}

void ViewMenu::addViewsOf(const DockArea& area) {
    // A stage has few views, so they are numbered. Query has one key in every area.
    const bool numbered = keyOfView(area.pages().front()->objectName()).isEmpty();
    int number = 0;
    auto* group = new QActionGroup(this);
    for (View* view : area.views()) {
        QAction* action = group->addAction(view->windowTitle());
        const QString id = view->objectName();
        if (const QString key = numbered && id != "query" ? QString::number(++number) : keyOfView(id);
            !key.isEmpty())
            action->setShortcut(QKeySequence("Ctrl+" + key));
        if (std::ranges::count(area.tables(), view) > 0)
            m_tables->addAction(action);
        else
            insertAction(area.isPage(id) ? m_afterPages : m_afterPanes, action);
        connect(action, &QAction::triggered, view, &View::bringToFront);
    }
    group->setVisible(false);
    connect(&m_pages, &QStackedWidget::currentChanged, group,
            [this, group, &area] { group->setVisible(m_window.shownArea() == &area); });
}

void ViewMenu::addThemes() {
    QMenu* menu = addMenu(tr("&Theme"));
    auto* group = new QActionGroup(menu);
    for (const widgets::ThemeMode mode : {widgets::ThemeMode::Light, widgets::ThemeMode::Dark}) {
        QAction* action = menu->addAction(mode == widgets::ThemeMode::Dark ? tr("&Dark") : tr("&Light"), this,
                                          [this, mode] {
                                              widgets::applyTheme(mode);
                                              m_workspace.project().storage().changeSettings(
                                                  [mode](Settings& settings) { settings.theme = mode; });
                                          });
        action->setCheckable(true);
        group->addAction(action);
        connect(menu, &QMenu::aboutToShow, action,
                [action, mode] { action->setChecked(mode == widgets::theme().mode); });
    }
}

} // namespace ui
