// A view of one table. A row leads to its children, listed beside it, or straight to its evidence.
#pragma once

#include "model/table.h"
#include "ui/views/view.h"

class QLabel;

namespace widgets {
class TableWidget;
}

namespace ui {

class TableView : public View {
    Q_OBJECT
public:
    TableView(Workspace& workspace, const QString& id, const QString& title);

protected:
    // Call after the view's own controls have been added.
    void addFilterAndExport();
    void showTable(model::Table table, const QString& emptyText);

    widgets::TableWidget* m_table;

private:
    void offerCopyAndExport(widgets::TableWidget* table);
    void followRow(std::size_t row);
    void hideChildren();
    void listChildren(std::size_t row);
    void exportTable(const model::Table& table);

    QWidget* m_childPane;
    QLabel* m_childTitle;
    widgets::TableWidget* m_children;
    widgets::LatestTask m_childTask;
    widgets::LatestTask m_copyTask;
    widgets::LatestTask m_exportTask;
};

} // namespace ui
