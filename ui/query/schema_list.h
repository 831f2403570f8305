// The tables that a query can name, under their commands. A table is worked out when it is unfolded.
#pragma once

#include "analysis/query/catalogue.h"
#include "widgets/latest_task.h"

#include <QTreeWidget>

namespace ui {

class SchemaList final : public QTreeWidget {
    Q_OBJECT
public:
    SchemaList();

    void setTables(analysis::query::CataloguePtr catalogue,
                   const std::vector<analysis::query::ListedTable>& tables);

Q_SIGNALS:
    // As SQL needs it written.
    void nameChosen(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QTreeWidgetItem* item);
    void listColumns(QTreeWidgetItem* table);

    analysis::query::CataloguePtr m_catalogue;
    std::map<const QTreeWidgetItem*, widgets::LatestTask> m_tasks;
};

} // namespace ui
