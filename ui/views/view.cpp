#include "ui/views/view.h"

#include "exporters/exporters.h"
#include "ui/views/exports.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QToolButton>

namespace ui {

View::View(Workspace& workspace, const QString& id, const QString& title)
    : QDockWidget(title), m_workspace(workspace), m_name(widgets::plainLabel(title)),
      m_controls(new QHBoxLayout) {
    setObjectName(id);
    auto* header = new QFrame;
    header->setObjectName("viewHeader");
    m_name->setObjectName("viewName");
    m_name->setFixedHeight(fontMetrics().height() + 8);
    auto* closeAction = new QAction(widgets::icon(widgets::Glyph::Close), tr("Close %1").arg(title), this);
    connect(closeAction, &QAction::triggered, this, &QWidget::close);
    QToolButton* closeButton = widgets::toolButton(closeAction);
    closeButton->setFocusPolicy(Qt::NoFocus);
    connect(this, &QDockWidget::featuresChanged, closeButton, [closeButton](DockWidgetFeatures now) {
        closeButton->setVisible(now.testFlag(DockWidgetClosable));
    });

    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(8, 2, 2, 3);
    layout->setSpacing(0);
    m_name->setContentsMargins(0, 0, 10, 0);
    layout->addWidget(m_name);
    layout->addLayout(m_controls, 1);
    layout->addStretch(0);
    layout->addWidget(closeButton);
    m_controls->setSpacing(3);
    setTitleBarWidget(header);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        m_workspace.noteInFront(objectName(), m_inFront = visible);
        if (visible && std::exchange(m_stale, false))
            refresh();
    });
}

View::~View() {
    disconnect(this, &QDockWidget::visibilityChanged, this, nullptr); // it is hidden once more on the way out
}

void View::showNameUnlessTabbed() {
    const auto* area = qobject_cast<QMainWindow*>(parentWidget());
    m_name->setHidden(area && !std::ranges::all_of(area->tabifiedDockWidgets(this), &QWidget::isHidden));
}

void View::invalidate() {
    m_stale = !m_inFront;
    m_task.cancel();
    m_inFront ? refresh() : drop();
}

Exports& View::exports() {
    return *(m_exports = m_exports ? m_exports : new Exports(m_workspace, this));
}

void View::offerCopyAndExport(widgets::TableWidget* table) {
    table->setAccessibleName(windowTitle());
    connect(table, &widgets::TableWidget::copyRequested, this,
            [this, table](const std::vector<std::uint32_t>& rows) {
                m_copyTask.run(
                    [whole = table->table(), rows](const std::stop_token&) {
                        return widgets::qt(exporters::clipboardText(whole, rows));
                    },
                    [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
            });
    connect(table, &widgets::TableWidget::exportRequested, this,
            [this, table] { exports().saveTables({table->shownTable()}); });
}

QString View::whyNoRank() const {
    const JobPtr& job = m_workspace.job();
    if (!job || job->isLoading())
        return job ? tr("Reading %1…").arg(job->sources.name) : QString();
    if (job->cluster)
        return tr("This view needs a rank's timeline. Click a rank under Project to load one, if its capture "
                  "is at hand.");
    const auto error =
        std::ranges::find(job->diagnostics, model::Severity::Error, &model::Diagnostic::severity);
    return error != job->diagnostics.end() ? widgets::qt(error->message) + "\n\n" + widgets::qt(error->file)
                                           : tr("Loading was cancelled. Press F5 to start it again.");
}

void View::paintEvent(QPaintEvent* event) {
    QDockWidget::paintEvent(event);
    if (isFloating()) // with a title bar of its own it gets no frame from the system
        QPainter(this).fillRect(rect(), widgets::theme().quietText);
}

void View::addControl(QWidget* control, int stretch) {
    control->setMaximumHeight(fontMetrics().height() + 8);
    m_controls->addWidget(control, stretch);
}

void View::addSpace() {
    m_controls->addStretch(1);
}

void View::bringToFront() {
    show();
    raise();
    widget()->setFocus();
}

} // namespace ui
