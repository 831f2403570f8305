#include "ui/views/page_view.h"

#include "ui/views/exports.h"
#include "widgets/charts/chart.h"
#include "widgets/controls.h"

#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace ui {

PageView::PageView(Workspace& workspace, const QString& id, const QString& title)
    : View(workspace, id, title), m_stack(new QStackedWidget), m_message(widgets::plainLabel({}, true)),
      m_exportMenu(new QMenu(tr("Export"), this)) {
    m_message->setObjectName(id + "Message");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    m_message->setMargin(24);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_stack->setObjectName("page");
    m_stack->addWidget(m_message);
    setWidget(m_stack);
    setFeatures(DockWidgetMovable | DockWidgetFloatable);
    connect(&workspace.project(), &Project::progressed, this, [this] {
        if (m_explainsNoRank)
            explainNoRank();
    });
}

std::vector<model::Table> PageView::tables() const {
    return m_tables && m_stack->currentIndex() > 0 ? m_tables() : std::vector<model::Table>();
}

std::vector<widgets::Chart*> PageView::charts() const {
    std::vector<widgets::Chart*> shown;
    std::ranges::copy_if(m_charts, std::back_inserter(shown),
                         [this](const QWidget* chart) { return chart->isVisibleTo(this); });
    return shown;
}

QString PageView::message() const {
    return m_stack->currentIndex() == 0 ? m_message->text() : QString();
}

void PageView::setPage(QWidget* page) {
    m_stack->addWidget(page);
    m_stack->setFocusPolicy(Qt::ClickFocus);
}

void PageView::showPage() {
    m_explainsNoRank = false;
    m_stack->setCurrentIndex(1);
    m_stack->setFocusProxy(nullptr);
    const bool hadFocus = m_stack->hasFocus();
    m_stack->setFocusProxy(m_stack->currentWidget());
    if (hadFocus)
        m_stack->setFocus();
    m_exportMenu->setEnabled(true);
}

void PageView::showMessage(const QString& text) {
    m_explainsNoRank = false;
    const bool hadFocus = m_stack->isAncestorOf(window()->focusWidget());
    m_message->setText(text);
    m_stack->setFocusProxy(nullptr);
    if (hadFocus) // or it would go to some other view
        m_stack->setFocus();
    m_stack->setCurrentIndex(0);
    m_exportMenu->setEnabled(false);
}

void PageView::explainNoRank() {
    showMessage(whyNoRank());
    m_explainsNoRank = true;
}

void PageView::addExportButton(const std::function<std::vector<model::Table>()>& tables) {
    m_tables = tables;
    m_exportMenu->addAction(tr("Export the Numbers…"), this,
                            [this, tables] { exports().saveTables(tables()); });
    addControl(widgets::menuButton(m_exportMenu));
}

void PageView::offerChart(widgets::Chart* chart, const QString& id, const QString& title) {
    chart->setObjectName(id);
    m_charts.push_back(chart);
    exports().offer(chart);
    m_exportMenu->addAction(title, this, [this, chart] { exports().saveChart(*chart); });
}

} // namespace ui
