// A view of one table. A row leads to its children, listed beside it, or straight to its evidence.
#pragma once

#include "model/table.h"
#include "ui/views/view.h"

class QLabel;

namespace ui {

class TableView : public View {
    Q_OBJECT
public:
    TableView(Workspace& workspace, const QString& id, const QString& title);

protected:
    // Call after the view's own controls have been added.
    void addFilterAndExport();
    void showTable(model::Table table, const QString& emptyText);
    void drop() override { showTable({}, {}); }
    // A row that is chosen then also jumps to its evidence, even if it has children.
    void jumpOnChoice(Spotlight spotlight) { m_spotlight = spotlight; }
    void chooseRow(std::size_t row, bool byKey);
    // Between the title bar and the table.
    void addAbove(QWidget* above);

    // It may be a table that is not shown yet.
    void listChildrenOf(const model::Table& parent, std::size_t row);
    // For a view that follows the choice of rows itself: lists these beside the table, on nearly half the
    // width.
    void showChildren(const QString& title, model::Table table);
    widgets::TableWidget* childTable() const { return m_children; }

    widgets::TableWidget* m_table;

private:
    void followRow(std::size_t row);
    void hideChildren();

    QWidget* m_childPane;
    QLabel* m_childTitle;
    widgets::TableWidget* m_children;
    widgets::LatestTask m_childTask;
    std::optional<Spotlight> m_spotlight;
};

} // namespace ui
