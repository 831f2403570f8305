#include "widgets/table/table_grid.h"

#include "widgets/table/table_model.h"
#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/tones.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace widgets {
namespace {

constexpr int cellPadding = 6;

// Returns where the text starts.
int paintLook(QPainter& painter, const QRect& box, const model::RowLook& look) {
    using Fold = model::RowLook::Fold;
    QRectF place(box.left() + look.depth * TableGrid::indentWidth, box.center().y() - 6, 14, 14);
    if (look.fold != Fold::None)
        drawGlyph(painter, look.fold == Fold::Open ? Glyph::Down : Glyph::Right, place, theme().quietText);
    place.translate(TableGrid::indentWidth, 0);
    drawTone(painter, look.tone, place);
    return static_cast<int>(place.right()) + 5;
}

class CellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto* model = static_cast<const TableModel*>(index.model());
        const std::optional<model::RowLook> look = model->lookAt(index.row());
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().selection);
        else if (look && look->tone >= model::RowLook::Tone::Warning)
            painter->fillRect(option.rect, toneGround(look->tone));
        if (const double share = index.data(TableModel::shareRole).toDouble(); share > 0) {
            QRectF bar = option.rect.adjusted(cellPadding, 4, -2, -4);
            bar.setWidth(std::max(1.0, bar.width() * share));
            QColor colour = theme().accent;
            colour.setAlpha(theme().mode == ThemeMode::Dark ? 85 : 60);
            painter->fillRect(bar, colour);
        }
        QRect box = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        if (look && index.column() == 0)
            box.setLeft(paintLook(*painter, box, *look));
        const model::Column& column = model->table().columns[model->tableColumn(index.column())];
        const QString text = index.data().toString();
        painter->setPen(look && look->tone == model::RowLook::Tone::Quiet     ? theme().quietText
                        : model::holdsChanges(column) && text.startsWith('+') ? theme().error
                                                                              : theme().text);
        painter->drawText(box, static_cast<int>(index.data(Qt::TextAlignmentRole).value<Qt::Alignment>()),
                          column.wide ? option.fontMetrics.elidedText(text, Qt::ElideRight, box.width())
                                      : elidedName(option.fontMetrics, text, box.width()));
        if (const auto* view = static_cast<const QTableView*>(option.widget);
            view->hasFocus() && view->currentIndex().row() == index.row() && index.column() == 0)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme().accent);
    }
};

void makeCompact(QTableView& view, TableModel* model) {
    view.setModel(model);
    view.setItemDelegate(new CellDelegate(&view));
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setAlternatingRowColors(true);
    view.setTabKeyNavigation(false);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(1);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 8);
    view.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view.horizontalHeader()->setHighlightSections(false);
}

} // namespace

TableGrid::TableGrid(TableModel* model, QWidget* parent) : QTableView(parent), m_model(model) {
    makeCompact(*this, model);
    // A click on a title sorts. It must not also select a column of a million cells.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, [this] { updateGeometries(); });
}

void TableGrid::makeFrozenColumn() {
    m_frozen = new QTableView(this);
    makeCompact(*m_frozen, m_model);
    m_frozen->setSelectionModel(selectionModel());
    m_frozen->setFocusProxy(this);
    m_frozen->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_frozen->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_frozen->horizontalHeader()->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_frozen->setAutoScroll(false);
    connect(m_frozen, &QTableView::clicked, this, &QTableView::clicked);
    connect(m_frozen, &QTableView::activated, this, &QTableView::activated);
    connect(m_frozen->verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { verticalScrollBar()->setValue(m_frozen->verticalScrollBar()->sliderPosition()); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, m_frozen->verticalScrollBar(),
            &QScrollBar::setValue);
}

bool TableGrid::hasNameColumn() const {
    return m_model->columnCount() > 0 &&
           m_model->table().columns[m_model->tableColumn(0)].unit == model::Unit::Text;
}

void TableGrid::fitColumns() {
    constexpr int sampledRows = 40;
    constexpr int sortArrowWidth = 14;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const model::Column& own = m_model->table().columns[m_model->tableColumn(column)];
        int width = fontMetrics().horizontalAdvance(
                        m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                    sortArrowWidth;
        if (own.unit == model::Unit::Duration || own.unit == model::Unit::AxisTime)
            width = std::max(width, fontMetrics().horizontalAdvance(
                                        own.unit == model::Unit::Duration ? "000.0 ms" : "000.000 000 ms"));
        width = std::max(width, fontMetrics().horizontalAdvance(qt(own.widest)));
        for (int row = 0; row < std::min(sampledRows, m_model->rowCount()); ++row)
            width = std::max(width,
                             fontMetrics().horizontalAdvance(m_model->index(row, column).data().toString()));
        setColumnWidth(column, std::min(width, 320) + 2 * cellPadding + 2 + (own.bar ? 36 : 0));
    }
    if (m_model->table().look) { // a tree's rows come and go, so only its widest text can tell
        const bool told =
            hasNameColumn() && !m_model->table().columns[m_model->tableColumn(0)].widest.empty();
        setColumnWidth(0, told ? columnWidth(0) + 4 * indentWidth : fontMetrics().height() * 27);
    }
    m_naturalWidth = m_model->columnCount() > 0 ? columnWidth(0) : 0;
    stretchNameColumn();
}

void TableGrid::stretchNameColumn() {
    int stretched = hasNameColumn() ? 0 : -1;
    for (int column = 0; column < m_model->columnCount(); ++column)
        stretched = m_model->table().columns[m_model->tableColumn(column)].wide ? column : stretched;
    if (stretched > 0 && hasNameColumn() &&
        !m_model->table().look) // in a narrow pane, the figures come first
        setColumnWidth(0, std::min(m_naturalWidth, viewport()->width() * 9 / 20));
    if (stretched >= 0) {
        const int room = viewport()->width() - (horizontalHeader()->length() - columnWidth(stretched));
        const int wanted =
            std::min({stretched == 0 ? m_naturalWidth : 240, 240, viewport()->width() * 2 / 5});
        // A somewhat narrower column is better than a scroll bar.
        setColumnWidth(stretched, room >= wanted * 2 / 3 ? room : wanted);
    }
}

void TableGrid::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void TableGrid::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int sideways = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    if (index.column() == 0 && hasNameColumn()) // it is in view already
        horizontalScrollBar()->setValue(sideways);
}

void TableGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    stretchNameColumn();
}

void TableGrid::updateGeometries() {
    QTableView::updateGeometries();
    const bool needed = hasNameColumn() && horizontalScrollBar()->value() > 0;
    if (needed && !m_frozen)
        makeFrozenColumn();
    if (m_frozen)
        m_frozen->setVisible(needed);
    if (!needed)
        return;
    m_frozen->setColumnWidth(0, columnWidth(0));
    m_frozen->setGeometry(frameWidth(), frameWidth(), columnWidth(0),
                          horizontalHeader()->height() + viewport()->height());
    m_frozen->doItemsLayout();
    m_frozen->verticalScrollBar()->setValue(verticalScrollBar()->value());
}

void TableGrid::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().quietText);
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace widgets
