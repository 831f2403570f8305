#include "ui/query/schema_list.h"

#include "analysis/query/query.h"
#include "widgets/text.h"

#include <QKeyEvent>

namespace ui {
namespace {

constexpr int nameInSqlRole = Qt::UserRole;

QTreeWidgetItem* namedSchemaItem(const std::string& name, const QString& tip) {
    auto* item = new QTreeWidgetItem({widgets::qt(name)});
    item->setData(0, nameInSqlRole, widgets::qt(analysis::query::nameInSql(name)));
    item->setToolTip(0, widgets::toolTipText(tip));
    return item;
}

} // namespace

SchemaList::SchemaList() {
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setIndentation(14);
    setAccessibleName(tr("Tables and columns"));
    connect(this, &QTreeWidget::itemDoubleClicked, this, &SchemaList::choose);
    connect(this, &QTreeWidget::itemExpanded, this, &SchemaList::listColumns);
}

void SchemaList::setTables(analysis::query::CataloguePtr catalogue,
                           const std::vector<analysis::query::ListedTable>& tables) {
    m_tasks.clear();
    m_catalogue = std::move(catalogue);
    clear();
    QFont bold = font();
    bold.setBold(true);
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const analysis::query::ListedTable& table = tables[i];
        if (!table.command.empty() && (i == 0 || table.command != tables[i - 1].command)) {
            auto* heading = new QTreeWidgetItem(this, {widgets::qt(table.command)});
            heading->setFont(0, bold);
            heading->setFlags(Qt::ItemIsEnabled);
        }
        QTreeWidgetItem* item =
            namedSchemaItem(table.name, tr("Double-click to insert %1").arg(widgets::qt(table.name)));
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        addTopLevelItem(item);
    }
}

void SchemaList::listColumns(QTreeWidgetItem* table) {
    if (table->childCount() > 0)
        return;
    auto* note = new QTreeWidgetItem(table, {"…"});
    note->setFlags(Qt::NoItemFlags);
    m_tasks[table].run(
        [catalogue = m_catalogue,
         name = table->data(0, nameInSqlRole).toString().toStdString()](const std::stop_token& stop) {
            return analysis::query::run(*catalogue, "PRAGMA table_info(" + name + ')', {}, stop);
        },
        [table, note](const analysis::query::Outcome& found) {
            if (found.fault)
                return note->setText(0, tr("Not in this data"));
            delete note;
            for (std::size_t row = 0; row < found.table.rowCount; ++row) {
                const auto text = [&](const char* id) {
                    return model::exactText(found.table.column(id)->value(row));
                };
                table->addChild(
                    namedSchemaItem(text("name"), widgets::qt(text("name") + ": " + text("type"))));
            }
        });
}

void SchemaList::choose(const QTreeWidgetItem* item) {
    if (item && item->data(0, nameInSqlRole).isValid())
        Q_EMIT nameChosen(item->data(0, nameInSqlRole).toString());
}

void SchemaList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return choose(currentItem());
    QTreeWidget::keyPressEvent(event);
}

} // namespace ui
