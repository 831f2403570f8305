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

    // Of the two timelines: its text comes first, until something else is selected. `own` is its slice in
    // this job, if it has one. Without a text there is no pair.
    void showPair(const model::SliceRef& own, const std::function<QString()>& html);

protected:
    void changeEvent(QEvent* event) override;

private:
    void followSelection();
    void showSlice(const model::SliceRef& slice);
    void present();
    void presentPeers();

    QTextBrowser* m_text;
    QWidget* m_peers;
    QLabel* m_verdict;
    widgets::Histogram* m_histogram;
    model::SliceRef m_slice;
    std::optional<analysis::SliceDetails> m_details;
    std::function<QString()> m_pairHtml;
};

} // namespace ui
