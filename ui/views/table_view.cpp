#include "ui/views/table_view.h"

#include "exporters/exporters.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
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
    splitter->setFocusProxy(m_table);
    m_childPane->hide();
    setWidget(splitter);

    connect(closeChildren, &QAction::triggered, this, &TableView::hideChildren);
    offerCopyAndExport(m_table);
    offerCopyAndExport(m_children);
    connect(m_table, &TableWidget::rowChosen, this, [this](std::size_t row) {
        if (m_table->table().children)
            listChildren(row);
        else
            followRow(row);
    });
    connect(m_table, &TableWidget::rowActivated, this, &TableView::followRow);
    const auto jumpToChild = [this](std::size_t row) {
        m_workspace.jumpTo(m_children->table().evidence(row));
    };
    connect(m_children, &TableWidget::rowChosen, this, jumpToChild);
    connect(m_children, &TableWidget::rowActivated, this, jumpToChild);
}

void TableView::addFilterAndExport() {
    QLineEdit* filter = widgets::textField(widgets::Glyph::Filter, tr("Filter rows"));
    filter->setObjectName(objectName() + "Filter");
    filter->setFixedWidth(170);
    auto* exportAction = new QAction(widgets::icon(widgets::Glyph::Export), tr("Export the Table…"), this);
    addControl(filter);
    addControl(widgets::toolButton(exportAction));
    connect(filter, &QLineEdit::textChanged, m_table, &TableWidget::setFilter);
    connect(filter, &QLineEdit::textChanged, this, &TableView::hideChildren);
    connect(filter, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_table, &TableWidget::clearFilterRequested, filter, &QLineEdit::clear);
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
        m_workspace.jumpTo(m_table->table().evidence(row));
}

void TableView::listChildren(std::size_t row) {
    const QString name = widgets::qt(model::exactText(m_table->table().columns.front().value(row)));
    m_childTask.run(
        [children = m_table->table().children, row](const std::stop_token&) { return children(row); },
        [this, name](model::Table table) {
            const QString count = widgets::countText(static_cast<std::int64_t>(table.rowCount));
            m_childTitle->setText(tr("%1 × %2").arg(count, widgets::shortened(name, 60)));
            m_children->setTable(std::move(table));
            m_childPane->show();
        });
}

void TableView::offerCopyAndExport(TableWidget* table) {
    connect(table, &TableWidget::copyRequested, this, [this, table](const std::vector<std::uint32_t>& rows) {
        m_copyTask.run(
            [whole = table->table(), rows](const std::stop_token&) {
                return widgets::qt(exporters::clipboardText(whole, rows));
            },
            [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
    });
    connect(table, &TableWidget::exportRequested, this, [this, table] { exportTable(table->shownTable()); });
}

void TableView::exportTable(const model::Table& table) {
    QString format;
    QString path = QFileDialog::getSaveFileName(this, tr("Export the Table"),
                                                QDir::home().filePath(widgets::qt(table.name) + ".csv"),
                                                tr("CSV (*.csv);;JSON (*.json)"), &format);
    if (path.isEmpty())
        return;
    if (!exporters::canExportTo(path))
        path += format.contains("json") ? ".json" : ".csv";
    const auto complain = [this](const QString& error) {
        if (!error.isEmpty())
            QMessageBox::warning(this, tr("Export the Table"), widgets::toolTipText(error));
    };
    if (std::ranges::any_of(m_workspace.project().jobs(),
                            [&](const JobPtr& job) { return importers::isSourceOf(job->sources, path); }))
        return complain(tr("That is one of the open traces, which is never overwritten."));
    m_exportTask.run(
        [path, table](const std::stop_token&) { return exporters::exportReport(path, {{table}}); }, complain);
}

} // namespace ui
