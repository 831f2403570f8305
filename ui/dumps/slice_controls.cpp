#include "ui/dumps/slice_controls.h"

#include "ui/views/scope_controls.h"

#include <QHBoxLayout>
#include <QSpinBox>

namespace ui {

SliceControls::SliceControls()
    : m_quantity(choiceBox(tr("What the slice shows"), 12,
                           {tr("Absolute error"), tr("Relative error"), tr("Target"), tr("Golden")})),
      m_rows(choiceBox(tr("The axis that runs down"), 11)),
      m_columns(choiceBox(tr("The axis that runs across"), 12)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(3);
    for (QComboBox* box : {m_quantity, m_rows, m_columns})
        row->addWidget(box);
    m_rows->setObjectName("sliceRows");
    connect(m_quantity, &QComboBox::activated, this, &SliceControls::changed);
    connect(m_rows, &QComboBox::activated, this, [this] { chooseAxis(m_rows, m_columns); });
    connect(m_columns, &QComboBox::activated, this, [this] { chooseAxis(m_columns, m_rows); });
}

void SliceControls::setTensor(const model::Tensor& tensor, bool paired) {
    if (paired != m_quantity->isEnabled())
        m_quantity->setCurrentIndex(static_cast<int>(paired ? analysis::SliceQuantity::AbsoluteError
                                                            : analysis::SliceQuantity::Target));
    m_quantity->setEnabled(paired);
    if (std::exchange(m_shape, tensor.shape) == tensor.shape)
        return;
    qDeleteAll(std::exchange(m_indexes, {}));
    m_rows->clear();
    m_columns->clear();
    m_rows->addItem(tr("One row"));
    m_columns->addItem(tr("One column"));
    for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
        m_rows->addItem(tr("Down: axis %1").arg(axis));
        m_columns->addItem(tr("Across: axis %1").arg(axis));
        QSpinBox* index = m_indexes.emplace_back(new QSpinBox);
        index->setPrefix(tr("axis %1 = ").arg(axis));
        index->setAccessibleName(tr("Index on axis %1").arg(axis));
        index->setMaximum(static_cast<int>(
            std::clamp<std::int64_t>(tensor.shape[axis] - 1, 0, std::numeric_limits<int>::max())));
        layout()->addWidget(index);
        connect(index, &QSpinBox::valueChanged, this, &SliceControls::changed);
    }
    const analysis::TensorSliceQuery usual = analysis::defaultSlice(tensor);
    m_rows->setCurrentIndex(usual.rowAxis + 1);
    m_columns->setCurrentIndex(usual.columnAxis + 1);
    showIndexes();
}

void SliceControls::moveTo(const std::vector<std::int64_t>& index) {
    const QSignalBlocker quiet(this);
    for (std::size_t axis = 0; axis < std::min(index.size(), m_indexes.size()); ++axis)
        m_indexes[axis]->setValue(static_cast<int>(index[axis]));
}

analysis::TensorSliceQuery SliceControls::query() const {
    analysis::TensorSliceQuery query{static_cast<analysis::SliceQuantity>(m_quantity->currentIndex()),
                                     m_rows->currentIndex() - 1, m_columns->currentIndex() - 1};
    for (const QSpinBox* index : m_indexes)
        query.index.push_back(index->value());
    return query;
}

void SliceControls::chooseAxis(QComboBox* chosen, QComboBox* other) {
    if (chosen->currentIndex() == other->currentIndex() && chosen->currentIndex() > 0)
        other->setCurrentIndex(other->count() - (chosen->currentIndex() == other->count() - 1 ? 2 : 1));
    showIndexes();
    Q_EMIT changed();
}

void SliceControls::showIndexes() {
    for (int axis = 0; axis < std::ssize(m_indexes); ++axis) {
        QSpinBox* index = m_indexes[static_cast<std::size_t>(axis)];
        index->setVisible(index->maximum() > 0 && axis + 1 != m_rows->currentIndex() &&
                          axis + 1 != m_columns->currentIndex());
    }
}

} // namespace ui
