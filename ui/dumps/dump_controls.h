// The controls that the pages of a dump share.
#pragma once

#include "ui/dumps/dump_state.h"
#include "ui/views/page_parts.h"

#include <QWidget>

class QComboBox;

namespace ui {

// The step and the rank, where there is more than one.
class UnitControls final : public QWidget {
    Q_OBJECT
public:
    explicit UnitControls(DumpState& state);

private:
    void follow();
    void choose();

    DumpState& m_state;
    QComboBox* m_step;
    QComboBox* m_rank;
};

} // namespace ui
