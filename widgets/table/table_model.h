// Shows a Table to Qt's views. Cells are formatted only when they are on the screen.
#pragma once

#include "widgets/table/row_order.h"

#include <QAbstractTableModel>

namespace widgets {

class TableModel final : public QAbstractTableModel {
public:
    static constexpr int shareRole = Qt::UserRole; // 0 to 1, in columns with bars

    using QAbstractTableModel::QAbstractTableModel;

    void show(model::Table table, RowOrder order);
    const model::Table& table() const { return m_table; }
    const RowOrder& order() const { return m_order; }
    const std::vector<std::uint32_t>& rows() const { return m_order.rows; }
    std::optional<model::RowLook> lookAt(int row) const {
        return m_table.look ? std::optional(m_table.look(m_order.rows[static_cast<std::size_t>(row)]))
                            : std::nullopt;
    }
    // The index into Table::columns; columns without a title are not shown.
    std::size_t tableColumn(int column) const { return m_columns[static_cast<std::size_t>(column)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    model::Table m_table;
    RowOrder m_order;
    std::vector<std::size_t> m_columns;
};

} // namespace widgets
