#include "ui/window/translated_window.h"

#include "translations/language.h"
#include "ui/window/dock_area.h"

#include <QApplication>

namespace ui {

TranslatedWindow::TranslatedWindow(Workspace& workspace)
    : m_workspace(workspace), m_language(translations::currentLanguage()),
      m_window(std::make_unique<MainWindow>(workspace)) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &TranslatedWindow::followLanguage);
    m_window->installEventFilter(this);
}

bool TranslatedWindow::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        m_soon.start(0);
    return false;
}

void TranslatedWindow::followLanguage() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return m_soon.start(100); // the window's own code is waiting for it
    if (std::exchange(m_language, translations::currentLanguage()) == translations::currentLanguage())
        return;
    const bool onStart = !m_window->shownArea();
    const std::set<QString> inFront = m_workspace.selection().inFront;
    const std::optional<int> step = m_workspace.selection().step;
    const bool quits = QApplication::quitOnLastWindowClosed();
    QApplication::setQuitOnLastWindowClosed(false);
    m_window->rememberLayout();
    m_window.reset();

    JobPtr job = m_workspace.job();
    m_workspace.showJob(nullptr); // or closing one job would start the next
    job = m_workspace.project().readAgain(job);
    m_window = std::make_unique<MainWindow>(m_workspace);
    m_window->installEventFilter(this);
    m_window->show();
    QApplication::setQuitOnLastWindowClosed(quits);
    m_workspace.showJob(job);
    if (onStart)
        return m_window->showStart();
    m_workspace.narrow(nullptr, step);
    const DockArea& area = *m_window->shownArea();
    for (const QString& id : inFront) {
        if (View* view = area.view(id))
            area.isPage(id) ? view->bringToFront() : view->raise();
    }
}

} // namespace ui
