// The elements of the chosen value: histograms, target against golden, any 2-D slice, and the worst of them.
#pragma once

#include "ui/dumps/chosen_tensor.h"
#include "ui/views/page_view.h"

namespace widgets {
class HeatMap;
class ValueHistogram;
class ValueScatter;
} // namespace widgets

namespace ui {

class AnswerText;
class SliceControls;

class TensorView final : public PageView {
    Q_OBJECT
public:
    TensorView(DumpState& state, const ChosenTensor& tensor);

protected:
    void refresh() override;

private:
    QWidget* buildPage();
    QString whyNoTensor() const;
    void describe();
    void readSlice();
    void showSlice(const analysis::TensorSliceQuery& query,
                   const std::shared_ptr<const analysis::TensorSlice>& slice);

    DumpState& m_state;
    const ChosenTensor& m_tensor;
    std::shared_ptr<const TensorSides> m_sides;
    std::vector<std::int64_t> m_element; // the index that is marked
    SliceControls* m_controls;
    AnswerText* m_title;
    widgets::ValueHistogram* m_histogram;
    widgets::ValueScatter* m_scatter;
    widgets::HeatMap* m_slice;
    widgets::TableWidget* m_worst;
    std::array<QLabel*, 4> m_headings{};
};

} // namespace ui
