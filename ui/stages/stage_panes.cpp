#include "ui/stages/stage_panes.h"

#include "exporters/table_title.h"
#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QTextBrowser>
#include <QToolButton>

namespace ui {

TextPane::TextPane(Workspace& workspace, const QString& id, std::function<QString()> html)
    : View(workspace, id, tr("Details")), m_text(new QTextBrowser), m_html(std::move(html)) {
    m_text->setObjectName(id + "Text");
    m_text->setOpenLinks(false);
    m_text->setMinimumWidth(14 * fontMetrics().height());
    m_text->setAccessibleName(tr("Details of the selection"));
    m_text->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_text->document()->setDocumentMargin(8);
    setWidget(m_text);
    auto* copy = new QAction(widgets::icon(widgets::Glyph::Copy), tr("Copy the Details"), this);
    addSpace();
    addControl(widgets::toolButton(copy));
    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &TextPane::linkFollowed);
    invalidate();
}

void TextPane::refresh() {
    m_text->setHtml(m_html());
}

void TextPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && widget())
        invalidate();
    View::changeEvent(event);
}

TablesPane::TablesPane(Workspace& workspace, const QString& id, const QString& title)
    : TableView(workspace, id, title), m_choice(choiceBox(tr("The table to show"), 24)) {
    m_choice->setObjectName(id + "Choice");
    addControl(m_choice);
    addSpace();
    addFilterAndExport();
    connect(m_choice, &QComboBox::activated, this, &TablesPane::invalidate);
    connect(m_table, &widgets::TableWidget::rowActivated, this, [this](std::size_t row) {
        if (m_table->table().evidence)
            Q_EMIT evidenceWanted(m_table->table().evidence(row));
    });
}

void TablesPane::setTables(std::vector<model::Table> tables, const QString& emptyText) {
    const QVariant chosen = m_choice->currentData();
    m_tables = std::move(tables);
    m_emptyText = emptyText;
    m_choice->clear();
    for (const model::Table& table : m_tables) {
        m_choice->addItem(
            tr("%1 (%2)").arg(exporters::tableTitle(table), widgets::countText(std::int64_t(table.rowCount))),
            widgets::qt(table.name));
    }
    m_choice->setCurrentIndex(std::max(m_choice->findData(chosen), 0));
    m_choice->setEnabled(m_tables.size() > 1);
    invalidate();
}

void TablesPane::refresh() {
    const auto index = static_cast<std::size_t>(m_choice->currentIndex());
    showTable(index < m_tables.size() ? m_tables[index] : model::Table(), m_emptyText);
}

} // namespace ui
