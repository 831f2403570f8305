#include "ui/views/area_view.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace ui {

AreaView::AreaView(Workspace& workspace)
    : TableView(workspace, "area", tr("Area")), m_what(new QComboBox),
      m_clip(new QCheckBox(tr("Clipped to the area"))), m_summary(widgets::plainLabel({}, true)) {
    m_what->addItems({tr("Slices"), tr("Counters")});
    m_what->setAccessibleName(tr("What to list"));
    m_clip->setChecked(true);
    m_clip->setToolTip(tr("Count only the part of a slice that lies inside the area."));
    m_summary->setObjectName("areaSummary");
    m_summary->setIndent(10);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setToolTip(
        tr("Busy is the time in which any slice runs. The sum counts nested and parallel slices each."));
    addControl(m_what);
    addControl(m_clip);
    addControl(m_summary, 1);
    addFilterAndExport();

    connect(m_what, &QComboBox::activated, this, &AreaView::present);
    connect(m_clip, &QCheckBox::toggled, this, &AreaView::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (m_area == m_workspace.selection().area)
            return;
        m_area = m_workspace.selection().area;
        refresh();
        if (m_area)
            Q_EMIT wantsAttention();
    });
    refresh();
}

void AreaView::refresh() {
    if (!m_area) {
        m_task.cancel();
        m_statistics = {};
        m_summary->clear();
        return showTable({}, tr("Drag across the timeline to select an area, or press Ctrl+A there."));
    }
    const analysis::Edges edges = m_clip->isChecked() ? analysis::Edges::Clip : analysis::Edges::Whole;
    m_task.run([area = *m_area, edges, threads = m_workspace.project().threads()](
                   const std::stop_token&) { return analysis::areaStatistics(area, edges, threads); },
               [this, widthNs = m_area->time.durationNs()](analysis::AreaStatistics statistics) {
                   m_statistics = std::move(statistics);
                   m_summary->setText(tr("%1 wide · busy %2 · sum %3 · %4 slices")
                                          .arg(widgets::durationText(widthNs),
                                               widgets::durationText(m_statistics.busyNs),
                                               widgets::durationText(m_statistics.sumNs),
                                               widgets::countText(m_statistics.count)));
                   if (m_statistics.slices.rowCount == 0 || m_statistics.counters.rowCount == 0)
                       m_what->setCurrentIndex(m_statistics.counters.rowCount > 0 ? 1 : 0);
                   present();
               });
}

void AreaView::present() {
    if (!m_area)
        return;
    if (m_what->currentIndex() == 0)
        showTable(m_statistics.slices, tr("No slice lies in the area. Tick more tracks, or widen it."));
    else
        showTable(m_statistics.counters, tr("No counter lies in the area. Tick a counter's track."));
}

} // namespace ui
