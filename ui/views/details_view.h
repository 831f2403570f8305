// Everything about the selected slice; with nothing selected, what was recognised in the job.
#pragma once

#include "analysis/slices/slice_details.h"
#include "ui/views/view.h"

class QLabel;
class QTextBrowser;

namespace widgets {
class Histogram;
}

namespace ui {

class DetailsView final : public View {
    Q_OBJECT
public:
    explicit DetailsView(Workspace& workspace);

protected:
    void changeEvent(QEvent* event) override;

private:
    void followSelection();
    void present();
    void presentPeers();

    QTextBrowser* m_text;
    QWidget* m_peers;
    QLabel* m_verdict;
    widgets::Histogram* m_histogram;
    model::SliceRef m_slice;
    std::optional<analysis::SliceDetails> m_details;
};

} // namespace ui
