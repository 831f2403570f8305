#include "widgets/table/table_widget.h"

#include "widgets/table/table_grid.h"
#include "widgets/table/table_model.h"
#include "widgets/text.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

namespace widgets {

TableWidget::TableWidget(QWidget* parent) : QWidget(parent), m_model(new TableModel(this)) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
}

void TableWidget::focusInEvent(QFocusEvent* event) {
    grid().setFocus(event->reason());
}

QTableView& TableWidget::grid() {
    if (m_grid)
        return *m_grid;
    m_grid = new TableGrid(m_model, this);
    m_grid->setAccessibleName(accessibleName());
    m_clearFilter = new QPushButton;
    layout()->addWidget(m_grid);
    auto* overlay = new QVBoxLayout(m_grid->viewport());
    overlay->setContentsMargins(0, 60, 0, 0);
    overlay->addWidget(m_clearFilter, 0, Qt::AlignCenter);
    m_clearFilter->setObjectName("clearFilter");
    m_clearFilter->hide();
    m_grid->installEventFilter(this);
    m_grid->viewport()->installEventFilter(this);
    addMenuActions();

    connect(m_clearFilter, &QPushButton::clicked, this, &TableWidget::clearFilterRequested);
    connect(m_grid->horizontalHeader(), &QHeaderView::sectionClicked, this, &TableWidget::sortBy);
    connect(m_grid, &QTableView::clicked, this, [this](const QModelIndex& index) { choose(index, false); });
    connect(m_grid, &QTableView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT rowActivated(m_model->rows()[static_cast<std::size_t>(index.row())]);
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QItemSelection selection = m_grid->selectionModel()->selection();
        if (!m_quiet && QGuiApplication::mouseButtons() == Qt::NoButton && selection.size() == 1 &&
            selection.front().height() == 1)
            choose(selection.front().topLeft(), true);
    });
    m_grid->show();
    layout()->activate(); // columns are fitted to its width
    setFocusProxy(m_grid);
    return *m_grid;
}

void TableWidget::addMenuActions() {
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_grid->addAction(tr("Copy Rows"), this, [this] { Q_EMIT copyRequested(selectedRows()); });
    m_grid->addAction(tr("Copy Cell"), this, [this] {
        if (const QModelIndex index = m_grid->currentIndex(); index.isValid()) {
            const model::Column& column = table().columns[m_model->tableColumn(index.column())];
            QGuiApplication::clipboard()->setText(
                qt(model::exactText(column.value(m_model->rows()[static_cast<std::size_t>(index.row())]))));
        }
    });
    m_grid->addAction(tr("Sort by This Column"), this,
                      [this] { sortBy(std::max(0, m_grid->currentIndex().column())); });
    m_grid->addAction(tr("Export…"), this, &TableWidget::exportRequested);
    m_grid->addActions(m_rowActions);
}

void TableWidget::addRowAction(QAction* action) {
    m_rowActions.append(action);
    if (m_grid)
        m_grid->addAction(action);
}

bool TableWidget::foldOn(const QEvent& event) {
    using Fold = model::RowLook::Fold;
    const bool byMouse =
        event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    if (!byMouse && event.type() != QEvent::KeyPress)
        return false;
    const QPoint point = byMouse ? static_cast<const QMouseEvent&>(event).pos() : QPoint();
    const int key = byMouse ? 0 : static_cast<const QKeyEvent&>(event).key();
    const QModelIndex index = byMouse ? m_grid->indexAt(point) : m_grid->currentIndex();
    const std::optional<model::RowLook> look = index.isValid() ? m_model->lookAt(index.row()) : std::nullopt;
    if (!look || (byMouse ? look->fold == Fold::None || index.column() > 0 ||
                                point.x() > (look->depth + 1) * TableGrid::indentWidth + 8
                          : key != Qt::Key_Left && key != Qt::Key_Right))
        return false;
    Q_EMIT foldRequested(m_model->rows()[static_cast<std::size_t>(index.row())],
                         byMouse ? look->fold == Fold::Closed : key == Qt::Key_Right);
    return true;
}

bool TableWidget::eventFilter(QObject* watched, QEvent* event) {
    if ((watched == m_grid) == (event->type() == QEvent::KeyPress) && !m_newTable && foldOn(*event))
        return true;
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->matches(QKeySequence::Copy)) {
        Q_EMIT copyRequested(selectedRows());
        return true;
    }
    // Qt's search by typing would read every row.
    return !key->text().isEmpty() && key->text().front().isPrint() && key->key() != Qt::Key_Space &&
           !key->modifiers().testFlag(Qt::ControlModifier);
}

void TableWidget::choose(const QModelIndex& index, bool byKey) {
    if (index.isValid())
        Q_EMIT rowChosen(m_model->rows()[static_cast<std::size_t>(index.row())], byKey);
}

void TableWidget::setTable(model::Table table, const QString& emptyText) {
    if (!std::ranges::equal(table.columns, m_next.columns, {}, &model::Column::id, &model::Column::id))
        m_request.sortColumn.reset();
    m_next = std::move(table);
    m_emptyText = emptyText;
    m_newTable = true;
    m_keepsPlace = false;
    m_wantedRow.reset();
    reorder();
}

void TableWidget::updateTable(model::Table table, const QString& emptyText) {
    const bool keepsPlace = m_keepsPlace || !m_newTable;
    setTable(std::move(table), emptyText);
    m_keepsPlace = keepsPlace;
}

void TableWidget::setFilter(const QString& filter) {
    m_request.filter = filter;
    reorder();
}

void TableWidget::sortBy(int column) {
    if (column >= m_model->columnCount() || m_newTable || table().look)
        return;
    const std::size_t chosen = m_model->tableColumn(column);
    const model::Unit unit = table().columns[chosen].unit;
    const bool amount = unit != model::Unit::Text && unit != model::Unit::Id && unit != model::Unit::AxisTime;
    m_request.descending = m_model->order().sortColumn == chosen ? !m_model->order().descending : amount;
    m_request.sortColumn = chosen;
    reorder();
}

void TableWidget::reorder() {
    m_task.run([table = m_next,
                request = m_request](const std::stop_token& stop) { return orderRows(table, request, stop); },
               [this](RowOrder order) { present(m_next, std::move(order)); });
}

void TableWidget::present(const model::Table& table, RowOrder order) {
    if (!m_grid && table.columns.empty() && m_emptyText.isEmpty()) {
        m_newTable = false;
        return;
    }
    const QScopedValueRollback quiet(m_quiet, true);
    const bool filteredOut = order.rows.empty() && table.rowCount > 0;
    const bool keepsPlace = std::exchange(m_keepsPlace, false);
    const int place = grid().verticalScrollBar()->value();
    const QByteArray widths = keepsPlace ? m_grid->horizontalHeader()->saveState() : QByteArray();
    m_model->show(table, std::move(order));
    if (std::exchange(m_newTable, false) && !keepsPlace)
        m_grid->fitColumns();
    if (keepsPlace) {
        m_grid->horizontalHeader()->restoreState(widths);
        m_grid->doItemsLayout();
    }
    m_grid->verticalScrollBar()->setValue(keepsPlace ? place : 0);
    if (m_grid->hasFocus()) // as if the focus had come after the rows
        m_grid->selectionModel()->setCurrentIndex(m_model->index(0, 0), QItemSelectionModel::NoUpdate);
    m_grid->setEmptyText(filteredOut ? tr("No row matches the filter. It takes words, and limits on a column "
                                          "such as total>2ms or size>10MB.")
                                     : m_emptyText);
    m_clearFilter->setText(filteredOut ? tr("Clear the Filter") : tr("Clear the Search"));
    m_clearFilter->setVisible(filteredOut || (m_offersClearing && table.rowCount == 0));
    if (const std::optional<std::size_t> row = std::exchange(m_wantedRow, std::nullopt)) {
        showRow(*row);
        if (table.look && !keepsPlace) // what led up to it, and what it holds
            m_grid->verticalScrollBar()->setValue(m_grid->currentIndex().row() - 2);
    }
}

void TableWidget::showRow(std::size_t row) {
    if (m_newTable) {
        m_wantedRow = row;
        return;
    }
    const QScopedValueRollback quiet(m_quiet, true);
    const auto found = std::ranges::find(m_model->rows(), row);
    if (found != m_model->rows().end())
        m_grid->setCurrentIndex(m_model->index(static_cast<int>(found - m_model->rows().begin()), 0));
}

const model::Table& TableWidget::table() const {
    return m_model->table();
}

model::Table TableWidget::shownTable() const {
    const auto rows = std::make_shared<const std::vector<std::uint32_t>>(m_model->rows());
    model::Table shown{table().name, rows->size(), table().columns};
    for (model::Column& column : shown.columns)
        column.value = [rows, value = column.value](std::size_t row) { return value((*rows)[row]); };
    return shown;
}

std::vector<std::uint32_t> TableWidget::selectedRows() const {
    QItemSelection ranges = m_grid->selectionModel()->selection();
    std::sort(ranges.begin(), ranges.end(), [](const auto& a, const auto& b) { return a.top() < b.top(); });
    std::vector<std::uint32_t> rows;
    for (const QItemSelectionRange& range : ranges)
        rows.insert(rows.end(), m_model->rows().begin() + range.top(),
                    m_model->rows().begin() + range.bottom() + 1);
    return rows;
}

} // namespace widgets
