#include "ui/views/messages_view.h"

namespace ui {

MessagesView::MessagesView(Workspace& workspace) : TableView(workspace, "messages", tr("Messages")) {
    addSpace();
    addFilterAndExport();
    connect(&workspace, &Workspace::diagnosticsChanged, this, &MessagesView::refresh);
    refresh();
}

void MessagesView::refresh() {
    using model::Diagnostic;
    using model::Unit;
    const std::array severities{tr("Note").toStdString(), tr("Warning").toStdString(),
                                tr("Error").toStdString()};
    model::TableOf<Diagnostic> of("diagnostics", m_workspace.diagnostics());
    of.add("message", tr("Message").toStdString(), Unit::Text, &Diagnostic::message);
    of.add("severity", tr("Kind").toStdString(), Unit::Text, [severities](const Diagnostic& row) {
        return severities[static_cast<std::size_t>(row.severity)];
    });
    of.add("count", tr("Times").toStdString(), Unit::Count, &Diagnostic::count);
    of.add("position", tr("First at byte").toStdString(), Unit::Count, &Diagnostic::position);
    of.add("file", tr("File").toStdString(), Unit::Text, &Diagnostic::file);
    const JobPtr& job = m_workspace.job();
    const bool whole = job && !job->isLoading() && job->ranks().size() == job->members.size();
    showTable(std::move(of.table), whole ? tr("Everything was read as it was written.")
                                         : tr("Nothing so far, but not every rank has been read."));
}

} // namespace ui
