#include "ui/views/view.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace ui {

View::View(Workspace& workspace, const QString& id, const QString& title)
    : QDockWidget(title), m_workspace(workspace), m_controls(new QHBoxLayout) {
    setObjectName(id);
    auto* header = new QFrame;
    header->setObjectName("viewHeader");
    QLabel* name = widgets::plainLabel(title);
    name->setStyleSheet("font-weight: bold");
    name->setFixedHeight(fontMetrics().height() + 8);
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
    layout->addWidget(name);
    layout->addSpacing(10);
    layout->addLayout(m_controls, 1);
    layout->addStretch(0);
    layout->addWidget(closeButton);
    m_controls->setSpacing(3);
    setTitleBarWidget(header);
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
