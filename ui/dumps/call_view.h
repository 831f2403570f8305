// The chosen call: both sides' statistics, the user's own line, the stack, and a histogram of its tensor.
#pragma once

#include "ui/dumps/chosen_tensor.h"
#include "ui/views/view.h"

class QTextBrowser;

namespace widgets {
class ValueHistogram;
}

namespace ui {

class CallView final : public View {
    Q_OBJECT
public:
    CallView(DumpState& state, const ChosenTensor& tensor);

protected:
    void changeEvent(QEvent* event) override;

private:
    void present();
    void presentTensor();

    DumpState& m_state;
    const ChosenTensor& m_tensor;
    QTextBrowser* m_text;
    QWidget* m_footer;
    widgets::ValueHistogram* m_histogram;
};

} // namespace ui
