#include "ui/dumps/chosen_tensor.h"

namespace ui {
namespace {

std::shared_ptr<const TensorSides> readSides(const analysis::Comparison& comparison,
                                             const analysis::ComparedRow& row, int threads,
                                             const std::stop_token& stop) {
    const auto open = [](const model::Dump& dump, const model::DumpValue& value) {
        return value.file != 0 ? dump.openTensor(dump, value) : model::OpenedTensor{};
    };
    const model::OpenedTensor target = open(comparison.dumpOf(row), comparison.sourceOf(row));
    const bool paired = row.target != model::noIndex && row.golden != model::noIndex;
    const model::OpenedTensor golden =
        paired ? open(*comparison.pair->golden, comparison.pair->golden->values[row.golden])
               : model::OpenedTensor{};
    if (!target.tensor)
        return std::make_shared<const TensorSides>(TensorSides{.problem = target.error});
    TensorSides sides{target.tensor, golden.tensor,
                      analysis::summariseTensor(*target.tensor, golden.tensor.get(), threads, stop),
                      golden.error};
    return std::make_shared<const TensorSides>(
        sides.summary.error.empty() ? std::move(sides) : TensorSides{.problem = sides.summary.error});
}

} // namespace

ChosenTensor::ChosenTensor(DumpState& state) : m_state(state) {
    connect(&state, &DumpState::choiceChanged, this, &ChosenTensor::follow);
    follow();
}

void ChosenTensor::follow() {
    const analysis::ComparisonPtr comparison = m_state.comparison();
    m_task.cancel();
    m_sides.reset();
    m_reading =
        m_state.row() != model::noIndex && comparison->sourceOf(comparison->rows[m_state.row()]).file != 0;
    if (m_reading) {
        m_task.run(
            [comparison, row = m_state.row(),
             threads = m_state.workspace().project().threads()](const std::stop_token& stop) {
                return readSides(*comparison, comparison->rows[row], threads, stop);
            },
            [this](std::shared_ptr<const TensorSides> sides) {
                m_sides = std::move(sides);
                m_reading = false;
                Q_EMIT changed();
            });
    }
    Q_EMIT changed();
}

} // namespace ui
