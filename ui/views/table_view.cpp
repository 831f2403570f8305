#include "ui/views/table_view.h"

#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace ui {

using widgets::TableWidget;

TableView::TableView(Workspace& workspace, const QString& id, const QString& title)
    : View(workspace, id, title), m_table(new TableWidget), m_childPane(new QFrame),
      m_childTitle(widgets::plainLabel({}, true)), m_children(new TableWidget) {
    m_table->setObjectName(id + "Table");
    m_children->setObjectName(id + "Instances");
    m_childTitle->setContentsMargins(6, 2, 6, 2);
    m_childTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(m_childPane);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto* closeChildren = new QAction(widgets::icon(widgets::Glyph::Close), tr("Close the Instances"), this);
    QToolButton* closeButton = widgets::toolButton(closeChildren);
    closeButton->setFixedHeight(fontMetrics().height() + 4);
    auto* titleRow = new QHBoxLayout;
    titleRow->addWidget(m_childTitle, 1);
    titleRow->addWidget(closeButton);
    layout->addLayout(titleRow);
    layout->addWidget(m_children);
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(m_table);
    splitter->addWidget(m_childPane);
    splitter->setSizes({6400, 3600});
    m_childPane->hide();
    auto* body = new QWidget;
    auto* bodyLayout = new QVBoxLayout(body);
    bodyLayout->setContentsMargins(0, 0, 0, 0);
    bodyLayout->setSpacing(0);
    bodyLayout->addWidget(splitter, 1);
    body->setFocusProxy(m_table);
    setWidget(body);

    connect(closeChildren, &QAction::triggered, this, &TableView::hideChildren);
    offerCopyAndExport(m_table);
    offerCopyAndExport(m_children);
    m_children->setAccessibleName(tr("Parts of the chosen row"));
    connect(m_table, &TableWidget::rowChosen, this, &TableView::chooseRow);
    connect(m_table, &TableWidget::rowActivated, this, &TableView::followRow);
    const auto jumpToChild = [this](std::size_t row) {
        if (m_children->table().evidence)
            m_workspace.jumpTo(m_children->table().evidence(row), m_spotlight.value_or(Spotlight::None));
    };
    connect(m_children, &TableWidget::rowChosen, this, jumpToChild);
    connect(m_children, &TableWidget::rowActivated, this, jumpToChild);
}

void TableView::addFilterAndExport() {
    QLineEdit* filter = widgets::textField(widgets::Glyph::Filter, tr("Filter rows"));
    filter->setObjectName(objectName() + "Filter");
    filter->setMinimumWidth(110);
    filter->setMaximumWidth(170);
    filter->setToolTip(tr("Words that a row must hold, and limits such as size>10MB or total>=2ms"));
    auto* exportAction = new QAction(widgets::icon(widgets::Glyph::Export), tr("Export the Table…"), this);
    addControl(filter);
    addControl(widgets::toolButton(exportAction));
    connect(filter, &QLineEdit::textChanged, m_table, &TableWidget::setFilter);
    connect(filter, &QLineEdit::textChanged, this, &TableView::hideChildren);
    connect(filter, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_table, &TableWidget::clearFilterRequested, filter, &QLineEdit::clear);
    connect(&m_workspace, &Workspace::jobChanged, filter, &QLineEdit::clear);
    connect(&m_workspace, &Workspace::viewWanted, filter, [this, filter](const QString& id) {
        if (id == objectName()) // the answer to a new question is not to be hidden
            filter->clear();
    });
    connect(exportAction, &QAction::triggered, m_table, &TableWidget::exportRequested);
}

void TableView::hideChildren() {
    m_childTask.cancel();
    m_childPane->hide();
    m_children->setTable({});
}

void TableView::showTable(model::Table table, const QString& emptyText) {
    hideChildren();
    m_table->setTable(std::move(table), emptyText);
}

void TableView::followRow(std::size_t row) {
    if (m_table->table().evidence)
        m_workspace.jumpTo(m_table->table().evidence(row), m_spotlight.value_or(Spotlight::None));
}

void TableView::listChildrenOf(const model::Table& parent, std::size_t row) {
    const QString name = widgets::qt(model::exactText(parent.columns.front().value(row)));
    m_childTask.run([children = parent.children, row](const std::stop_token&) { return children(row); },
                    [this, name](model::Table table) {
                        const QString count = widgets::countText(static_cast<std::int64_t>(table.rowCount));
                        m_childTitle->setText((table.children ? tr("%2, in %1 groups") : tr("%1 × %2"))
                                                  .arg(count, widgets::shortened(name, 60)));
                        m_children->setTable(std::move(table));
                        m_childPane->setVisible(count != "0");
                    });
}

void TableView::showChildren(const QString& title, model::Table table) {
    const bool opens = table.rowCount > 0 && m_childPane->isHidden();
    m_childTitle->setText(title);
    m_childPane->setVisible(table.rowCount > 0);
    m_children->setTable(std::move(table));
    if (opens)
        static_cast<QSplitter*>(m_childPane->parentWidget())->setSizes({5300, 4700});
}

void TableView::chooseRow(std::size_t row, bool byKey) {
    if (row >= m_table->table().rowCount)
        return;

    if (m_table->table().children)
        listChildrenOf(m_table->table(), row);
    // The arrow keys browse, and do not take another page away.
    if (m_spotlight ? !byKey || m_workspace.selection().inFront.contains("timeline")
                    : !m_table->table().children)
        followRow(row);
}

void TableView::addAbove(QWidget* above) {
    auto* layout = static_cast<QVBoxLayout*>(widget()->layout());
    layout->insertWidget(layout->count() - 1, above);
}

} // namespace ui
