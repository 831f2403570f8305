// Chooses a 2-D slice of a tensor: what to show, along which two axes, and where on the others.
#pragma once

#include "analysis/tensors/tensor_views.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace ui {

class SliceControls final : public QWidget {
    Q_OBJECT
public:
    SliceControls();

    // Neither signals. The axes stay as they are for a tensor of the same shape.
    void setTensor(const model::Tensor& tensor, bool paired);
    void moveTo(const std::vector<std::int64_t>& index);
    analysis::TensorSliceQuery query() const;

Q_SIGNALS:
    void changed();

private:
    void chooseAxis(QComboBox* chosen, QComboBox* other);
    void showIndexes();

    QComboBox* m_quantity;
    QComboBox* m_rows;
    QComboBox* m_columns;
    std::vector<QSpinBox*> m_indexes;
    std::optional<std::vector<std::int64_t>> m_shape;
};

} // namespace ui
