#include "widgets/table/table_model.h"

#include "widgets/text.h"

namespace widgets {
namespace {

QVariant alignmentOf(const model::Column& column) {
    return QVariant::fromValue(Qt::AlignVCenter |
                               (column.unit == model::Unit::Text ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void TableModel::show(model::Table table, RowOrder order) {
    beginResetModel();
    m_table = std::move(table);
    m_order = std::move(order);
    m_columns.clear();
    for (std::size_t i = 0; i < m_table.columns.size(); ++i) {
        if (!m_table.columns[i].title.empty())
            m_columns.push_back(i);
    }
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_order.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const model::Column& column = m_table.columns[tableColumn(index.column())];
    const std::size_t row = m_order.rows[static_cast<std::size_t>(index.row())];
    const auto cell = [&] { return column.value(row); };
    const double largest = m_order.largest[tableColumn(index.column())];
    switch (role) {
    case Qt::DisplayRole:
        return shortened(wordFor(column, model::shownText(column, row)), 600).replace('\n', ' ');
    case Qt::ToolTipRole:
        return toolTipText(qt(model::exactText(cell())) + (column.id.ends_with("_ns")          ? " ns"
                                                           : column.unit == model::Unit::Bytes ? " B"
                                                                                               : ""));
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case shareRole: return largest > 0 ? QVariant(numberIn(cell()).value_or(0) / largest) : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const model::Column& column = m_table.columns[tableColumn(section)];
    const QString arrow = m_order.sortColumn != tableColumn(section) ? "" : m_order.descending ? "↓ " : "↑ ";
    return role == Qt::DisplayRole         ? arrow + qt(column.title)
           : role == Qt::TextAlignmentRole ? alignmentOf(column)
                                           : QVariant();
}

} // namespace widgets
