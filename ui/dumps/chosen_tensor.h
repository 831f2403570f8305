// The files of the chosen value, opened and summed up once for all the views that show them.
#pragma once

#include "analysis/tensors/tensor_views.h"
#include "ui/dumps/dump_state.h"

namespace ui {

struct TensorSides {
    std::shared_ptr<const model::Tensor> target; // the golden's, if only that has the value
    std::shared_ptr<const model::Tensor> golden;
    analysis::TensorSummary summary;
    std::string problem; // with a target, it is about the golden
};

class ChosenTensor final : public QObject {
    Q_OBJECT
public:
    explicit ChosenTensor(DumpState& state);

    // Null while it is being read, and for a value without a file.
    const std::shared_ptr<const TensorSides>& sides() const { return m_sides; }
    bool isReading() const { return m_reading; }

Q_SIGNALS:
    void changed();

private:
    void follow();

    DumpState& m_state;
    std::shared_ptr<const TensorSides> m_sides;
    bool m_reading = false;
    widgets::LatestTask m_task;
};

} // namespace ui
