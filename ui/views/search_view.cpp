#include "ui/views/search_view.h"

#include "analysis/slices/slice_table.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QLabel>

namespace ui {

SearchView::SearchView(Workspace& workspace)
    : TableView(workspace, "search", tr("Search")), m_summary(widgets::plainLabel({}, true)) {
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addControl(m_summary, 1);
    addFilterAndExport();
    connect(&workspace, &Workspace::searchChanged, this, &SearchView::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (const std::optional<std::size_t> hit = m_workspace.currentHit())
            m_table->showRow(*hit);
    });
    connect(m_table, &widgets::TableWidget::clearFilterRequested, this, [this] {
        if (m_table->table().rowCount == 0)
            m_workspace.clearSearch();
    });
    refresh();
}

void SearchView::refresh() {
    const std::shared_ptr<const model::SearchResult>& result = m_workspace.search();
    if (!result) {
        m_summary->clear();
        m_table->offerClearing(false);
        return showTable(
            {}, tr("Press / to search all ranks by name. Add filters such as dur>1ms or arg:float16."));
    }
    const QString error = widgets::qt(result->error);
    m_summary->setText(tr("Hits: %1").arg(widgets::countText(std::ssize(result->list.hits))) + "   " + error);
    showTable(analysis::sliceTable({result, &result->list}),
              error.isEmpty() ? tr("No slice matches.") : error);
    m_table->offerClearing(true);
    Q_EMIT wantsAttention();
}

} // namespace ui
