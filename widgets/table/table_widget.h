// The one widget for every Table. Sorting and filtering run off the GUI thread.
#pragma once

#include "widgets/latest_task.h"
#include "widgets/table/row_order.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace widgets {

class TableGrid;
class TableModel;

class TableWidget final : public QWidget {
    Q_OBJECT
public:
    explicit TableWidget(QWidget* parent = nullptr);

    // The sort order stays if the columns are the same. `emptyText` says why there may be no rows.
    void setTable(model::Table table, const QString& emptyText = {});
    // For a tree whose rows have been folded or unfolded: the columns and the scroll position stay.
    void updateTable(model::Table table, const QString& emptyText = {});
    void setFilter(const QString& filter);
    // For a table that is itself the result of a search: when it is empty, a button asks to clear that.
    void offerClearing(bool offer) { m_offersClearing = offer; }

    const model::Table& table() const;
    // The rows as they are filtered and sorted now.
    model::Table shownTable() const;
    // Moves to that row of the table, without any signal.
    void showRow(std::size_t row);
    void addRowAction(QAction* action);
    // It is made when there is something to show, as a window has dozens and each is twenty widgets.
    QTableView& grid();

Q_SIGNALS:
    // By click or arrow key. Rows are those of the table, whatever the order.
    void rowChosen(std::size_t row, bool byKey);
    // By double-click or Enter.
    void rowActivated(std::size_t row);
    // By its arrow, or by Left or Right.
    void foldRequested(std::size_t row, bool open);
    void copyRequested(const std::vector<std::uint32_t>& rows);
    void exportRequested();
    void clearFilterRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void addMenuActions();
    void sortBy(int column);
    void reorder();
    void present(const model::Table& table, RowOrder order);
    void choose(const QModelIndex& index, bool byKey);
    bool foldOn(const QEvent& event);
    std::vector<std::uint32_t> selectedRows() const;

    TableModel* m_model;
    TableGrid* m_grid = nullptr;
    QPushButton* m_clearFilter = nullptr;
    QList<QAction*> m_rowActions;
    model::Table m_next; // what the model will show once it is ordered
    RowRequest m_request;
    QString m_emptyText;
    std::optional<std::size_t> m_wantedRow;
    bool m_newTable = false;
    bool m_keepsPlace = false;
    bool m_quiet = false;
    bool m_offersClearing = false;
    LatestTask m_task;
};

} // namespace widgets
